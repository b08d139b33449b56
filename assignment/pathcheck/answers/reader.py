"""Split a file of written answers by question, dropping nothing that the student wrote."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pathcheck.answers.labels import Label, find_labels
from pathcheck.answers.outline import NEW_ASSIGNMENT, outline
from pathcheck.answers.prompts import Prompts, prepared, words
from pathcheck.answers.template import INSTRUCTIONS

LEAD_IN = re.compile(
    r"(?:[*_|]+(?=\s|\Z))?\s*(?:[*_>]{0,2}(?:my |your )?(?:answer|ans|response|a)[*_]{0,2}:[*_]{0,2})?",
    re.IGNORECASE,
)
PLACEHOLDER = re.compile(
    r"[\[(<*_]{0,3}(?:(?:(?:type|write|put) )?your answer(?: goes)? here\.?|TODO\Z)[\])>*_]{0,3}",
    re.IGNORECASE,
)
SECTION_HEADING = re.compile(r"#{1,6} [A-Z][^\n.]{0,40}")
NAME_LINE = re.compile(r"\W{0,4}(?:(?:student |full )?name|student|id|date|author)\W{0,2}:", re.I)
DECORATION = " \t\n.…-–—_=*#>|`~:"
HEADING_LINES, HEADING_WORDS = 6, 8


class Answers(NamedTuple):
    by_number: dict[int, str]  # only the questions that have an answer
    heading: str = ""  # the name at the top, and titles
    unplaced: str = ""  # all else that belongs to no question
    doubtful: bool = False  # a question that seems unanswered may be answered under another


class Section(NamedTuple):
    label: Label
    run: int
    whole: str
    answer: str
    heading: str  # of the section after it


def read_answers(text: str, prompts: Mapping[int, str]) -> Answers:
    text = "\n".join(text.replace("\ufeff", "").replace("\xa0", " ").splitlines())
    known = prepared(tuple(prompts.items()))
    starts = outline(text, find_labels(text, known), prompts)
    edges = [start.label.start for start in starts] + [len(text)]
    sections = [
        _section(text, start.label, start.run, end, known)
        for start, end in zip(starts, edges[1:], strict=True)
    ]
    headings, unplaced = _split_top(text[: edges[0]], numbered=bool(sections))

    found: dict[int, list[str]] = {}
    ours = _our_run(sections, known)
    for label, run, whole, answer, heading in sections:
        headings.append(heading)
        if not answer:
            continue
        only_question = label.reworded_to and not answer[label.reworded_to - label.end :].strip()
        if only_question or label.number not in prompts or not (run == ours or label.quoted):
            unplaced.append(whole)
            continue
        for number in range(label.number, label.last + 1):
            found.setdefault(number, []).append(answer)

    by_number = {number: "\n\n".join(found[number]) for number in prompts if number in found}
    return Answers(
        by_number,
        heading="\n".join(filter(None, headings)),
        unplaced="\n".join(unplaced).strip(),
        doubtful=_doubtful(by_number, prompts),
    )


def _section(text: str, label: Label, run: int, end: int, prompts: Prompts) -> Section:
    body, heading = text[label.end : end].rstrip(), ""
    rest, _, last_line = body.rpartition("\n")
    titled = SECTION_HEADING.fullmatch(last_line) or NEW_ASSIGNMENT.match(last_line)
    if titled and rest.endswith("\n") and end < len(text) and not last_line.endswith("."):
        body, heading = rest.rstrip(), last_line

    for filler in (LEAD_IN, PLACEHOLDER):
        if match := filler.match(body):
            body = body[match.end() :].lstrip()
    whole = text[label.start : end].strip()
    return Section(label, run, whole, body if body.strip(DECORATION) else "", heading)


def _split_top(text: str, numbered: bool) -> tuple[list[str], list[str]]:
    """The text above the first question, as its heading and as what might be an answer."""
    headings: list[str] = []
    others = []
    for line in text.split("\n"):
        if line.strip() in INSTRUCTIONS:
            continue
        short = 0 < len(line.split()) <= HEADING_WORDS and len(headings) < HEADING_LINES
        if short and (numbered or NAME_LINE.match(line)):
            headings.append(line.strip())
        else:
            others.append(line)
    return headings, others


def _our_run(sections: list[Section], prompts: Prompts) -> int:
    """Of several assignments in one file, the first, unless another is clearly more on topic."""
    if not sections or sections[-1].run == 0:
        return 0
    relevance: dict[int, float] = {}
    for label, run, _, answer, _ in sections:
        if answer and (prompt := prompts.by_number.get(label.number)):
            shared = sum(len(word) > 3 for word in prompt.vocabulary.intersection(words(answer)))
            relevance[run] = relevance.get(run, 0) + 0.5 + shared + 10 * label.quoted
    return max(relevance, key=lambda run: relevance[run] * (2 if run == 0 else 1), default=0)


def _doubtful(by_number: dict[int, str], prompts: Mapping[int, str]) -> bool:
    """Whether an answer holds a label for itself, or for the unanswered question after it."""
    return any(
        re.search(rf"(?:\n{number}|\s[Qq]?{number + 1})[.):]\s", answer)
        for number, answer in by_number.items()
        if number + 1 in prompts and number + 1 not in by_number
    )
