"""Read one file of a submission for answers, whatever its format."""

import json
import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any, NamedTuple

from fourways.decoding import decode_prose
from pathcheck.answers import TEXT_SUFFIXES, Answers, read_answers
from pathcheck.text import decode

MAX_TEXT = 500_000  # characters; a long set of answers has 20,000
READABLE_SUFFIXES = {*TEXT_SUFFIXES, ".docx", ".rtf", ".html", ".htm", ".ipynb"}
ANSWER_CELL = re.compile(r"question_([0-9]{1,3})")
HANDOUT_CELL = re.compile(r"cell_[0-9]+")

Cell = dict[str, Any]


class Unreadable(Exception):
    pass


class Document(NamedTuple):
    answers: Answers
    has_more: bool = False  # such as pictures, which only a person can read


def read_document(name: str, data: bytes, prompts: Mapping[int, str]) -> Document:
    suffix = PurePath(name).suffix.lower()
    has_more = False
    try:
        if suffix == ".ipynb":
            return _notebook(data, prompts)
        if data.startswith(b"PK\3\4"):
            from fourways.written.word import word_text

            text, has_more = word_text(data)
        else:
            text = _text(data, suffix)
    except Exception as error:  # the libraries raise all sorts on a damaged file
        raise Unreadable from error
    return Document(_read(text, prompts), has_more)


def _read(text: str, prompts: Mapping[int, str]) -> Answers:
    if len(text) > MAX_TEXT:
        raise Unreadable
    return read_answers(text.encode(errors="replace").decode(), prompts)


def _text(data: bytes, suffix: str) -> str:
    decoded = decode_prose(data) if len(data) <= 4 * MAX_TEXT else None
    if decoded is None or "\0" in decoded.text or data.startswith(b"%PDF"):
        raise Unreadable
    if decoded.text.startswith("{\\rtf"):  # TextEdit saves this, whatever the file is called
        from striprtf.striprtf import rtf_to_text

        return str(rtf_to_text(decoded.text, errors="replace"))  # type: ignore[no-untyped-call]
    if suffix in (".html", ".htm"):
        from fourways.written.web import page_text

        return page_text(decoded.text)
    return decoded.text


def _notebook(data: bytes, prompts: Mapping[int, str]) -> Document:
    """Our notebook has a cell for each answer. In any other, the Markdown is read as one text."""
    cells = json.loads(decode(data))["cells"]
    names = [_cell_name(cell) for cell in cells]
    has_more = any(cell.get("attachments") for cell in cells)
    if not any(map(ANSWER_CELL.fullmatch, names)):
        prose = (_source(cell) for cell in cells if cell["cell_type"] != "code")
        return Document(_read("\n\n".join(prose), prompts), has_more)

    # Some editors drop the ids, and then the handout cannot be told from cells that were added.
    handout_known = any(map(HANDOUT_CELL.fullmatch, names))
    typed: dict[int, list[str]] = {}
    number = 0  # of the answer that the cell above belongs to
    for name, cell in zip(names, cells, strict=True):
        if match := ANSWER_CELL.fullmatch(name):
            number = int(match[1])
        elif not handout_known or HANDOUT_CELL.fullmatch(name) or _nbgrader(cell):
            number = 0
            continue
        elif cell["cell_type"] == "code":
            continue
        if text := _source(cell).replace("YOUR ANSWER HERE", "").strip():
            typed.setdefault(number, []).append(text)
    return Document(_cell_answers(typed, prompts), has_more)


def _nbgrader(cell: Cell) -> dict[str, Any]:
    return dict(cell.get("metadata", {}).get("nbgrader", {}))


def _cell_name(cell: Cell) -> str:
    return str(_nbgrader(cell).get("grade_id") or cell.get("id", ""))


def _source(cell: Cell) -> str:
    return "".join(cell.get("source", "")).encode(errors="replace").decode()


def _cell_answers(cells: dict[int, list[str]], prompts: Mapping[int, str]) -> Answers:
    typed = {number: "\n\n".join(texts) for number, texts in cells.items()}
    if sum(map(len, typed.values())) > MAX_TEXT:
        raise Unreadable
    others = (f"{n}. {text}" if n else text for n, text in typed.items() if n not in prompts)
    return Answers({n: typed[n] for n in prompts if n in typed}, unplaced="\n\n".join(others))
