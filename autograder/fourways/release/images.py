"""The image files that an instructor's own handout shows."""

import re
from pathlib import Path
from urllib.parse import unquote

from fourways.errors import UserError

# Grading ignores the checker's folder. Elsewhere, an image that students hand back with their work
# would be taken for a photo of their answers.
IMAGES = "pathcheck/images"
SHOWN = re.compile(
    r"""(?P<before> \]\(<? | ^\[\w.*\]:[ ]*<? | \bsrc=["']? )  # inline, by reference, or in HTML
    (?!\w+:|//)  # not a URL
    (?P<path> (?![ '])([^"<>()\[\]\n]|\(\d+\))+? \.(png|jpe?g|gif|webp|svg) )
    (?=[\s"')>]|$)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def gather_images(handout: str, folder: Path) -> tuple[str, dict[str, bytes]]:
    """The handout, pointing at copies of its images, and those by path in a student's folder."""
    copies: dict[Path, str] = {}

    def moved(found: re.Match[str]) -> str:
        file = folder / unquote(found["path"])
        if not file.is_file():
            raise UserError(
                f"The term's handout shows {found['path']}, but there is no {file}. "
                "Give the image's path from the handout's own folder, or its URL."
            )
        name = copies.setdefault(file, f"{IMAGES}/{len(copies) + 1}{file.suffix.lower()}")
        return found["before"] + name

    return SHOWN.sub(moved, handout), {name: file.read_bytes() for file, name in copies.items()}
