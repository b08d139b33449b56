"""Read one file of a submission for answers, whatever its format."""

import json
import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import NamedTuple

from fourways.decoding import decode_prose
from pathcheck.answers import TEXT_SUFFIXES, Answers, read_answers
from pathcheck.text import decode

MAX_TEXT = 500_000  # characters; a long set of answers has 20,000
READABLE_SUFFIXES = {*TEXT_SUFFIXES, ".docx", ".rtf", ".html", ".htm", ".ipynb"}
ANSWER_CELL = re.compile(r"question_([0-9]{1,3})")


class Unreadable(Exception):
    pass


class Document(NamedTuple):
    answers: Answers
    has_pictures: bool = False


def read_document(name: str, data: bytes, prompts: Mapping[int, str]) -> Document:
    suffix = PurePath(name).suffix.lower()
    has_pictures = False
    try:
        if suffix == ".ipynb":
            return _notebook(data, prompts)
        if data.startswith(b"PK\3\4"):
            from fourways.written.word import word_text

            text, has_pictures = word_text(data)
        else:
            text = _text(data, suffix)
    except Exception as error:  # the libraries raise all sorts on a damaged file
        raise Unreadable from error
    return Document(_read(text, prompts), has_pictures)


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
    answers: dict[int, str] = {}
    prose, current, has_pictures = [], None, False
    for cell in cells:
        source = "".join(cell.get("source", ""))
        marked = cell.get("metadata", {}).get("nbgrader", {})
        has_pictures |= bool(cell.get("attachments"))
        if match := ANSWER_CELL.fullmatch(marked.get("grade_id") or cell.get("id", "")):
            current = int(match[1])
            answers[current] = answers.get(current, "") + "\n\n" + source
        elif cell["cell_type"] != "code":
            prose.append(source)
    if not answers:
        return Document(_read("\n\n".join(prose), prompts), has_pictures)
    return Document(_cell_answers(answers, prompts), has_pictures)


def _cell_answers(cells: dict[int, str], prompts: Mapping[int, str]) -> Answers:
    if sum(map(len, cells.values())) > MAX_TEXT:
        raise Unreadable
    typed = {
        number: text.replace("YOUR ANSWER HERE", "").strip().encode(errors="replace").decode()
        for number, text in cells.items()
    }
    return Answers(
        {number: typed[number] for number in prompts if typed.get(number)},
        unplaced="\n\n".join(
            f"{number}. {text}" for number, text in typed.items() if text and number not in prompts
        ),
    )
