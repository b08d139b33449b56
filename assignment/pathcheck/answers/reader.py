"""Split a file of written answers by question, dropping nothing that the student wrote."""

import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import NamedTuple

from pathcheck.answers.labels import Label, find_labels
from pathcheck.answers.oddness import ASSIGNMENT_HEADING
from pathcheck.answers.outline import Start, outline
from pathcheck.answers.prompts import Prompts, prepared, words
from pathcheck.answers.template import INSTRUCTIONS
from pathcheck.answers.wording import Body, copied_lengths

LEAD_IN = re.compile(
    r"(?:[*_|]+(?=\s|\Z))?\s*"  # what closes a question in bold
    r"(?:[*_>]{0,2}(?:my |your )?(?:answer|ans|response|a)[*_]{0,2}:[*_]{0,2})?",
    re.IGNORECASE,
)
PLACEHOLDER = re.compile(
    r"[\[(<*_]{0,3}(?:(?:(?:type|write|put) )?(?:your )?answer(?: goes)? here\.?"
    r"|(?:TODO|TBD|(?<=[\[<])(?:your )?answer)(?=\W{0,3}\Z))[\])>*_]{0,3}",
    re.IGNORECASE,
)
SECTION_HEADING = re.compile(r"#{1,6} [A-Z][^\n.]{0,40}")
NAME_LINE = re.compile(r"\W{0,4}(?:(?:student |full )?name|student|id|date|author)\W{0,2}:", re.I)
LEADING_NUMBER = re.compile(r"\n[^\w\n]{0,12}(?:[^\W\d]{1,12} ?)?([0-9]{1,2})[.):]\s")
INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
DECORATION = " \t\n.…-–—_=*#>|`~:"
HEADING_LINES, HEADING_WORDS = 8, 12


class Answers(NamedTuple):
    by_number: dict[int, str]  # only the questions that have an answer
    heading: str = ""  # the name at the top, and titles
    unplaced: str = ""  # all else that belongs to no question
    doubtful: tuple[int, ...] = ()  # these seem unanswered, but may be answered under another
    copied: Mapping[int, str] = {}  # what was taken for the question, though not in our words


class Section(NamedTuple):
    label: Label
    run: int
    whole: str
    body: str  # under the label
    heading: str  # of the section after it


def read_answers(text: str, prompts: Mapping[int, str]) -> Answers:
    text = "\n".join(INVISIBLE.sub("", text).replace("\xa0", " ").splitlines())
    known = prepared(tuple(prompts.items()))
    starts = outline(text, find_labels(text, known), prompts)
    sections = [_section(text, *pair) for pair in zip_longest(starts, starts[1:])]
    top = text[: starts[0].label.start] if starts else text
    headings, unplaced = _split_top(top, numbered=bool(starts))

    run, ours, title = _our_run(sections, known), [], ""
    for section in sections:
        if section.label.number in prompts and (section.run == run or section.label.quoted):
            ours.append(section)
            headings.append(title := section.heading)
        elif _answer(section.body):  # its title is shown too: that may be the end of an answer
            unplaced.append(f"{title}\n{section.whole}".strip())
            title = ""
    found, copied = _by_number(ours, known)

    heading = "\n".join(filter(None, headings))
    doubtful = set(_doubtful(found, prompts))
    if heading and starts and starts[0].label.number == 2 and 1 in prompts and 1 not in found:
        doubtful.add(1)  # what looks like a title may be an answer that lacks its number
    return Answers(
        by_number={number: "\n\n".join(found[number]) for number in prompts if number in found},
        heading=heading,
        unplaced="\n".join(unplaced).strip(),
        doubtful=tuple(sorted(doubtful)),
        copied=copied,
    )


def _section(text: str, start: Start, following: Start | None) -> Section:
    label, end = start.label, following.label.start if following else len(text)
    body, heading = text[label.end : end].rstrip(), ""
    if following:
        body, heading = _split_bottom(body, restarts=following.run != start.run)
    if "|" in label.style.markup:  # a row of a table
        body = body.rstrip("| ")
    return Section(label, start.run, text[label.start : end].strip(), body, heading)


def _by_number(
    sections: list[Section], prompts: Prompts
) -> tuple[dict[int, list[str]], dict[int, str]]:
    """The answers, and the questions in other words that stood above them."""
    bodies = [
        Body("" if label.whole else body, prompts.by_number[label.number], label.quoted)
        for label, _, _, body, _ in sections
    ]
    found: dict[int, list[str]] = {}
    copied: dict[int, str] = {}
    for (label, _, _, body, _), length in zip(sections, copied_lengths(bodies), strict=True):
        if question := body[:length].strip(" \n*_>"):
            copied[label.number] = f"{copied.get(label.number, '')}\n{question}".lstrip()
        if answer := _answer(body[length:]):
            for number in range(label.number, label.last + 1):
                found.setdefault(number, []).append(answer)
    return found, copied


def _answer(body: str) -> str:
    for filler in (LEAD_IN, PLACEHOLDER):
        if match := filler.match(body):
            body = body[match.end() :].lstrip()
    return body if body.strip(DECORATION) else ""


def _split_bottom(body: str, restarts: bool) -> tuple[str, str]:
    """An answer, and any title under it that belongs to what comes next."""
    if "\n\n" not in body and not restarts:
        return body, ""
    rest, _, last = body.rpartition("\n\n")
    title = last.strip(DECORATION)
    if "\n\n" in body and "\n" not in title and not last.endswith("."):
        ruled = not title and "`" not in last
        if ruled or SECTION_HEADING.fullmatch(last) or (restarts and len(title) < 80):
            return rest.rstrip(), title
    rest, _, last = body.rpartition("\n")
    return (rest, last) if restarts and ASSIGNMENT_HEADING.fullmatch(last) else (body, "")


def _split_top(text: str, numbered: bool) -> tuple[list[str], list[str]]:
    """The text above the first question, as its heading and as what might be an answer."""
    headings: list[str] = []
    others = []
    for line in text.split("\n"):
        if line.strip() in INSTRUCTIONS:
            continue
        short = 0 < len(line.split()) <= HEADING_WORDS and len(headings) < HEADING_LINES
        sentence = len(line.split()) > 2 and line.rstrip().endswith(".")
        if short and (NAME_LINE.match(line) or (numbered and not sentence)):
            headings.append(line.strip())
        else:
            others.append(line)
    return headings, others


def _our_run(sections: list[Section], prompts: Prompts) -> int:
    """Of several assignments in one file, the first, unless another is clearly more on topic."""
    if not sections or sections[-1].run == 0:
        return 0
    relevance: dict[int, float] = {}
    for label, run, _, body, _ in sections:
        if (answer := _answer(body)) and (prompt := prompts.by_number.get(label.number)):
            shared = sum(len(word) > 3 for word in prompt.vocabulary.intersection(words(answer)))
            relevance[run] = relevance.get(run, 0) + 0.5 + shared + 10 * label.quoted
    return max(relevance, key=lambda run: relevance[run] * (2 if run == 0 else 1), default=0)


def _doubtful(found: dict[int, list[str]], prompts: Mapping[int, str]) -> Iterator[int]:
    """A needless doubt costs a marker one glance, and a missed one costs a student a mark."""
    everything = "\n".join(map("\n".join, found.values()))
    leading = set(map(int, LEADING_NUMBER.findall(everything)))
    before: list[str] = []
    for number in prompts:
        if number in found:
            before = found[number]
        elif (
            number in leading
            or len(before) > 1
            or (number - 1 in found and LEADING_NUMBER.search(before[0]))  # a mistyped number
            or (before and re.search(rf"(?<!\d)0?{number}(?!\d)", before[0]))
        ):
            yield number
