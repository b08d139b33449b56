"""Sort a submission's files into answers, maps and what only a person can read."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import PurePath

from fourways.term.model import Term
from fourways.written.formats import MAX_TEXT, READABLE_SUFFIXES, Unreadable, read_document
from fourways.written.maps import check_map, looks_like_map
from fourways.written.record import OwnMap, Written
from pathcheck.answers import ANSWER_FILE, TEXT_SUFFIXES, Answers, named_as_answers
from pathcheck.text import decode

MAX_DOCUMENTS = 50  # they share MAX_TEXT; the rest are linked for a person to open
MAP_SUFFIXES = {*TEXT_SUFFIXES, ".map"}
FOR_PEOPLE_ONLY = {
    *(".pdf", ".doc", ".odt", ".pages", ".tex", ".pptx", ".xlsx"),
    *(".jpg", ".jpeg", ".png", ".heic", ".gif", ".webp", ".tif", ".tiff", ".bmp"),
}
NOT_ANSWERS = re.compile(
    r"\..*|~\$.*|(requirements.*|licen[cs]e|makefile|timestamp|submission_secret)(\.txt|\.md)?"
    r"|(replay|handout)[^.]*\.html|.*\.py\.txt",
    re.IGNORECASE,
)


def read_written(files: Mapping[str, bytes], term: Term) -> Written:
    prompts = {question.number: question.prompt for question in term.questions}
    documents: dict[str, Answers] = {}
    unreadable: dict[str, str] = {}
    maps, room = [], MAX_TEXT
    for name in sorted(files, key=lambda name: (not named_as_answers(name), name)):
        path, data = PurePath(name), files[name]
        suffix = path.suffix.lower()
        if not data or NOT_ANSWERS.fullmatch(path.name):
            continue
        if suffix in MAP_SUFFIXES and looks_like_map(path.name, decode(data[:8000]), term.tiles):
            if path.name != "terrain.txt" or tuple(decode(data).split()) != term.map:
                maps.append(OwnMap(name, _digest(data), *check_map(data, term)))
        elif suffix in READABLE_SUFFIXES and room > 0:
            try:
                documents[name], for_people = read_document(name, data, prompts)
                room -= _length(documents[name])
            except Unreadable:
                for_people = True
            room -= MAX_TEXT // MAX_DOCUMENTS
            if for_people:
                unreadable[name] = _digest(data)
        elif suffix in READABLE_SUFFIXES | FOR_PEOPLE_ONLY or (
            named_as_answers(path.name) and suffix != ".zip"
        ):
            unreadable[name] = _digest(data)
    return _combine(documents, unreadable, tuple(maps))


def _combine(
    documents: dict[str, Answers], unreadable: dict[str, str], maps: tuple[OwnMap, ...]
) -> Written:
    """The fullest file comes first. The others fill its gaps, and the marker sees the rest."""

    def fullness(name: str) -> tuple[int, bool, int]:
        count = len(documents[name].by_number)
        likely = count and named_as_answers(name)
        return count * (3 if likely else 1), name == ANSWER_FILE, count

    names = sorted(documents, key=fullness, reverse=True)
    names = [name for name in names if any(documents[name])]
    answers: dict[int, str] = {}
    copied: dict[int, str] = {}
    unplaced = []
    for name in names:
        document = documents[name]
        # A numbered list in some notes is no set of answers, when the real ones are beside it.
        trusted = not answers or named_as_answers(name)
        left = [document.unplaced]
        for number in sorted({*document.by_number, *document.copied}):
            question, text = document.copied.get(number, ""), document.by_number.get(number, "")
            if trusted and number not in answers:
                answers |= {number: text} if text else {}
                copied |= {number: question} if question else {}
            elif text and text.split() != answers.get(number, "").split():
                left.append(f"{number}. " + f"{question}\n{text}".strip())
        if text := "\n\n".join(filter(None, left)):
            unplaced.append(f"From {name}:\n{text}" if len(names) > 1 else text)
    doubtful = {number for name in names for number in documents[name].doubtful}
    return Written(
        answered=tuple(sorted(answers)),
        answers=dict(sorted(answers.items())),
        files=tuple(names),
        heading="\n".join(filter(None, (documents[name].heading for name in names))),
        unplaced="\n\n".join(unplaced),
        doubtful=tuple(sorted(doubtful.difference(answers))),
        unreadable=unreadable,
        maps=maps,
        copied=copied,
    )


def _length(document: Answers) -> int:
    return len(document.unplaced) + sum(map(len, document.by_number.values()))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
