"""Reads the student's folder, and notices files that were saved wrongly."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pathcheck.commands.inputs import BadInput, read_bytes
from pathcheck.parts import PARTS, Part
from pathcheck.suite import Suite
from pathcheck.syntax import imported_modules
from pathcheck.text import decode
from pathcheck.watch.trace import Code, Problem

NOTEBOOK = re.compile(r'\s*\{\s*"(cells|metadata|nbformat)"')
OUT_OF_NOTEBOOK = "Copy the code out of its cells into a plain Python file named {}."


@contextmanager
def inside(folder: Path) -> Iterator[None]:
    """Work from this folder, so that student code finds terrain.txt."""
    before = os.getcwd()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(before)


def read_folder(folder: Path, suite: Suite) -> tuple[Code, tuple[Problem, ...]]:
    """Every Python file but the tests, since any may be a helper module."""
    marked = {PARTS[name].file for name in suite.parts}
    sources, problems = {}, []
    for path in sorted(folder.glob("*.py")):
        if path.name in marked and path.is_file():
            data = read_bytes(path)
            sources[path.name] = decode(data)
            problems += _badly_saved(path.name, data, sources[path.name])
        elif not path.name.startswith((".", "test_")):
            with suppress(BadInput):
                sources[path.name] = decode(read_bytes(path))
    return Code(sources, {}), tuple(problems)


def misplaced_work(folder: Path, part: Part) -> Problem | None:
    """Another file that defines the part's functions. For when its own is missing or blank."""
    defines = re.compile(rf"def\s+({'|'.join(task.name for task in part.tasks)})\s*\(")
    found = []
    for path in sorted([*folder.glob("*"), *folder.glob("*/*")]):
        name = path.relative_to(folder).as_posix()
        is_code = {".py", ".ipynb"} & {suffix.lower() for suffix in path.suffixes}
        if is_code and name != part.file and not name.startswith((".", "pathcheck/")):
            with suppress(BadInput):
                if defines.search(decode(read_bytes(path))):
                    found.append(name)
    if not found:
        return None
    advice = f"Rename it to {part.file}, exactly, beside test_path_planning.py."
    if all(name.endswith(".ipynb") for name in found):
        advice = OUT_OF_NOTEBOOK.format(part.file)
    message = f"Only {part.file} is checked. Is your work in {' or '.join(found[:3])}? {advice}"
    return Problem("misplaced_work", message, part.file, stops_python=False)


def helper_modules(code: Code, files: list[str]) -> list[str]:
    """The student's other files that these import, directly or not."""
    needed = [file for file in files if file in code.sources]
    for file in needed:
        imported = {f"{name}.py" for name in imported_modules(code.sources[file])}
        needed += sorted(imported & code.sources.keys() - set(needed))
    return [file for file in needed if file not in files]


def _badly_saved(name: str, data: bytes, text: str) -> list[Problem]:
    if NOTEBOOK.match(text):
        message = f"This is a notebook under another name. {OUT_OF_NOTEBOOK.format(name)}"
        return [Problem("notebook", message, name)]
    if text.encode(errors="replace") != data.removeprefix(codecs.BOM_UTF8):
        saved_as = "as UTF-16 or UTF-32" if b"\0" in data else "in an older encoding"
        message = (
            f"The file is saved {saved_as}, which Python cannot read. Save it as UTF-8: in VS "
            'Code, click the encoding at the bottom right and choose "Save with Encoding".'
        )
        return [Problem("encoding", message, name)]
    return []
