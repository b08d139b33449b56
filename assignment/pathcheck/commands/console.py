"""Prints to whatever console the student has, and words commands for their shell."""

import os
import re
import shlex
import shutil
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

from pathcheck.render.report import Line
from pathcheck.render.text import PLAIN_ARROWS, WIDTH, printable, wrap

NARROWEST = 30
COLOURS = {"heading": "1", "passing": "32", "failing": "31", "held": "33", "not_started": "2"}
SPELLINGS = PLAIN_ARROWS | str.maketrans(
    {"√": "sqrt ", "×": "x", "…": "...", "“": '"', "”": '"', "’": "'", "–": "-", "—": "-"}
)


def is_plain() -> bool:
    """Whether the console cannot show emoji."""
    if sys.stdout.isatty():
        # These two accept UTF-8, but draw boxes: Windows' old console window, and Linux's own.
        modern = "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ
        if (os.name == "nt" and not modern) or os.environ.get("TERM") == "linux":
            return True
    return not _encodes("🌿")


def text_width() -> int:
    """Room for indented text. A line that fills the window would add a blank one on Windows."""
    columns = shutil.get_terminal_size((WIDTH + 3, 0)).columns
    return max(NARROWEST, min(WIDTH, columns - 3))


def say(text: str = "", style: str = "") -> None:
    text = printable(text)
    if is_plain():
        text = re.sub(r"[^\0-~]", lambda found: _spell(found[0]), text.translate(SPELLINGS))
    elif style and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        text = f"\x1b[{COLOURS[style]}m{text}\x1b[0m"
    print(text, flush=True)


def say_wrapped(text: str) -> None:
    say(wrap(text, text_width() + 2))


def show(lines: list[Line]) -> None:
    for line in lines:
        say(*line)


def command_for(script: Path) -> str:
    """How to run the test file again from the present working directory."""
    return f"{_quote(_python())} {_quote(short_path(script))}"


def short_path(path: Path) -> str:
    with suppress(ValueError):  # on Windows, it may be on another drive
        return min(os.path.relpath(path), str(path), key=len)
    return str(path)


def _python() -> str:
    for name in ("python", "python3"):
        found = shutil.which(name)
        if found and os.path.realpath(found) == os.path.realpath(sys.executable):
            return name
    return "py" if os.name == "nt" and shutil.which("py") else sys.executable


def _quote(word: str) -> str:
    if os.name == "nt":
        return word if re.fullmatch(r"[\w.:\\-]+", word) else f'"{word}"'
    return shlex.quote(word)


def _spell(letter: str) -> str:
    if letter.isalpha() and _encodes(letter):
        return letter
    return f"[{unicodedata.name(letter, f'U+{ord(letter):X}').lower()}]"


def _encodes(text: str) -> bool:
    return text.encode(sys.stdout.encoding or "ascii", "ignore") != b""
