"""Find the Python among a student's files, whatever it is called and however it was saved."""

import json
import re
from dataclasses import dataclass
from posixpath import basename, dirname, join

from fourways.intake import limits
from fourways.intake.limits import Refusal, megabytes
from fourways.intake.names import words
from fourways.intake.source import defines
from pathcheck.parts import MAIN
from pathcheck.text import decode

# .py, and what editors and uploads make of it: .py.txt, .py.py, .py-1.txt, .py (1)
PYTHON = re.compile(r"\.py[w3]?(?:[ -]*\(?\d+\)?)?(?:\.txt|\.py)*\s*$", re.IGNORECASE)
NOTEBOOK = re.compile(r"\.ipynb(?:\.txt|\.json)?$", re.IGNORECASE)
STARTS_AS_CODE = re.compile(
    r"(?:\s|#.*\n)*(?:\"{3}|'{3}|import \w|from [\w.]+ import |def \w+\()",
)
# What a browser, a desktop or Canvas adds to tell one upload from the last.
COPY_NUMBER = re.compile(r"(?: ?\((\d{1,4})\)|[ -](\d{1,4})|-[0-9a-f-]{36})$")


@dataclass(frozen=True)
class Program:
    path: str
    source: str
    notebook: str | None = None  # the path of the one that it came from
    repairs: tuple[str, ...] = ()

    @property
    def stem(self) -> str:
        return NOTEBOOK.sub("", PYTHON.sub("", basename(self.path)))

    @property
    def module(self) -> str:
        """The name that the student gave it, before any copy number."""
        return COPY_NUMBER.sub("", self.stem)

    @property
    def copy_number(self) -> int:
        found = COPY_NUMBER.search(self.stem)
        return int(found[1] or found[2] or 10_000) if found else 0

    @property
    def letters(self) -> str:
        return "".join(words(self.stem))

    @property
    def is_test(self) -> bool:
        return words(self.stem)[:1] in (["test"], ["tests"], ["conftest"])


def is_program(path: str) -> bool:
    return bool(PYTHON.search(path) or NOTEBOOK.search(path))


def find_programs(files: dict[str, bytes]) -> tuple[list[Program], list[str]]:
    """The programs, and the paths of any notebooks that cannot be read."""
    programs, damaged, size = [], [], 0
    for path, data in files.items():
        found = _read(path, data)
        size += sum(len(program.source) for program in found)
        if size > limits.ALL_CODE_BYTES:
            raise Refusal(f"Its code is over the limit of {megabytes(limits.ALL_CODE_BYTES)}.")
        programs += found
        if not found and NOTEBOOK.search(path):
            damaged.append(path)
    return programs, damaged


def _read(path: str, data: bytes) -> list[Program]:
    """People rename a file to get it past an upload form, so its contents say what it is."""
    is_json = is_program(path) and decode(data[:100]).lstrip().startswith("{")
    if is_json and (cells := _from_notebook(path, data)):
        return cells
    if PYTHON.search(path):
        return [_from_text(path, data)]
    plain = path.lower().endswith((".txt", ".ipynb")) or "." not in basename(path)
    if plain and len(data) <= limits.CODE_BYTES:
        program = _from_text(path, data)
        # Answers that quote code have prose before it.
        if STARTS_AS_CODE.match(program.source) and defines(program.source, MAIN):
            return [program]
    return []


def _from_text(path: str, data: bytes) -> Program:
    _check_size(path, len(data), limits.CODE_BYTES)
    text = decode(data)
    encoding = json.detect_encoding(data)
    repairs = {
        "its byte-order mark was dropped": encoding == "utf-8-sig",
        f"it was converted from {encoding[:6].upper()}": not encoding.startswith("utf-8"),
        "characters that are not UTF-8 were replaced": "\ufffd" in text,
        "its line endings (CRLF or CR) were converted": "\r" in text,
    }
    done = tuple(repair for repair, needed in repairs.items() if needed)
    return Program(path, re.sub(r"\r\n?", "\n", text), repairs=done)


def _from_notebook(path: str, data: bytes) -> list[Program]:
    from fourways.intake.notebook import notebook_code

    _check_size(path, len(data), limits.NOTEBOOK_BYTES)
    return [
        Program(join(dirname(path), name) if name else path, source, notebook=path)
        for name, source in notebook_code(path, data).items()
    ]


def _check_size(path: str, size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(f"{path} is over the limit of {megabytes(limit)} for such a file.")
