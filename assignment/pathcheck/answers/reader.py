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

LEAD_IN = re.compile(
    r"(?:[*_|]+(?=\s|\Z))?\s*"  # what closes a question in bold
    r"(?:[*_>]{0,2}(?:my |your )?(?:answer|ans|response|a)[*_]{0,2}:[*_]{0,2})?",
    re.IGNORECASE,
)
PLACEHOLDER = re.compile(
    r"[\[(<*_]{0,3}(?:(?:(?:type|write|put) )?your answer(?: goes)? here\.?|TODO\Z)[\])>*_]{0,3}",
    re.IGNORECASE,
)
SECTION_HEADING = re.compile(r"#{1,6} [A-Z][^\n.]{0,40}")
NAME_LINE = re.compile(r"\W{0,4}(?:(?:student |full )?name|student|id|date|author)\W{0,2}:", re.I)
BARE_QUESTION = re.compile(  # in words other than ours, as from another handout
    r"(?:(?:what|which|how|why|where|when|is|are|do|does|should|will|have)\b[^.?]{20,300}\?\s*)+",
    re.IGNORECASE,
)
LEADING_NUMBER = re.compile(r"\n[^\w\n]{0,12}(?:[^\W\d]{1,12} ?)?([0-9]{1,2})[.):]\s")
INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
DECORATION = " \t\n.…-–—_=*#>|`~:"
HEADING_LINES, HEADING_WORDS = 8, 12


class Answers(NamedTuple):
    by_number: dict[int, str]  # only the questions that have an answer
    heading: str = ""  # the name at the top, and titles
    unplaced: str = ""  # all else that belongs to no question
    doubtful: tuple[int, ...] = ()  # these seem unanswered, but may be answered under another


class Section(NamedTuple):
    label: Label
    run: int
    whole: str
    answer: str
    heading: str  # of the section after it


def read_answers(text: str, prompts: Mapping[int, str]) -> Answers:
    text = "\n".join(INVISIBLE.sub("", text).replace("\xa0", " ").splitlines())
    known = prepared(tuple(prompts.items()))
    starts = outline(text, find_labels(text, known), prompts)
    sections = [_section(text, *pair) for pair in zip_longest(starts, starts[1:])]
    top = text[: starts[0].label.start] if starts else text
    headings, unplaced = _split_top(top, numbered=bool(starts))

    found: dict[int, list[str]] = {}
    ours = _our_run(sections, known)
    for label, run, whole, answer, heading in sections:
        headings.append(heading)
        if not answer:
            continue
        only_question = BARE_QUESTION.fullmatch(answer) or (
            label.reworded_to and not answer[label.reworded_to - label.end :].strip()
        )
        if only_question or label.number not in prompts or not (run == ours or label.quoted):
            unplaced.append(whole)
            continue
        for number in range(label.number, label.last + 1):
            found.setdefault(number, []).append(answer)

    by_number = {number: "\n\n".join(found[number]) for number in prompts if number in found}
    heading = "\n".join(filter(None, headings))
    doubtful = set(_doubtful(found, prompts))
    if heading and starts and starts[0].label.number == 2 and 1 in prompts and 1 not in found:
        doubtful.add(1)  # what looks like a title may be an answer that lacks its number
    return Answers(by_number, heading, "\n".join(unplaced).strip(), tuple(sorted(doubtful)))


def _section(text: str, start: Start, following: Start | None) -> Section:
    label, end = start.label, following.label.start if following else len(text)
    body, heading = text[label.end : end].rstrip(), ""
    if following:
        body, heading = _split_bottom(body, restarts=following.run != start.run)
    if "|" in label.style.markup:  # a row of a table
        body = body.rstrip("| ")
    for filler in (LEAD_IN, PLACEHOLDER):
        if match := filler.match(body):
            body = body[match.end() :].lstrip()
    whole = text[label.start : end].strip()
    return Section(label, start.run, whole, body if body.strip(DECORATION) else "", heading)


def _split_bottom(body: str, restarts: bool) -> tuple[str, str]:
    """An answer, and any title under it that belongs to what comes next."""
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
    for label, run, _, answer, _ in sections:
        if answer and (prompt := prompts.by_number.get(label.number)):
            shared = sum(len(word) > 3 for word in prompt.vocabulary.intersection(words(answer)))
            relevance[run] = relevance.get(run, 0) + 0.5 + shared + 10 * label.quoted
    return max(relevance, key=lambda run: relevance[run] * (2 if run == 0 else 1), default=0)


def _doubtful(found: dict[int, list[str]], prompts: Mapping[int, str]) -> Iterator[int]:
    """A needless doubt costs a marker one glance, and a missed one costs a student a mark."""
    everything = "\n".join(answer for answers in found.values() for answer in answers)
    leading = set(map(int, LEADING_NUMBER.findall(everything)))
    before: list[str] = []
    for number in prompts:
        if number in found:
            before = found[number]
        elif (
            number in leading
            or len(before) > 1
            or (before and re.search(rf"(?<!\d)0?{number}(?!\d)|\n{number - 1}[.):]\s", before[0]))
        ):
            yield number
