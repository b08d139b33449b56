"""Decide which numbered lines begin answers, and which are lists or figures inside an answer.

No rule about one line can do it: "3." after question 2 may be the next question or the third item
of a list, and often only later lines tell. So each line is read every way, each reading is charged
for how odd it is, and the least odd reading of the whole file wins.
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from pathcheck.answers.labels import Label

READINGS_KEPT = 8
HOPELESS = 7  # a reading this much odder than the best is dropped

NEW_ASSIGNMENT = re.compile(
    r"^\W{0,12}(?:[\w-]+ ){0,3}(?:assignment|homework|hw|project|lab|problem set|pset)(?![a-z])"
    r".{0,60}$|^\W{0,12}(?:part|week|unit) (?:[0-9]+|[ivx]+|two|b)\b.{0,60}$",
    re.IGNORECASE | re.MULTILINE,
)
TITLE = re.compile(r"\n\n[^\n]{0,60}[^\s.:?!]\Z|\n[-=_*#]{3,}\Z")
FIRST_ITEM = re.compile(r"\s1[.)] ")


class Start(NamedTuple):
    """A label that begins an answer, in a chain back to the file's first."""

    label: Label
    run: int  # goes up each time that the numbering starts again, for another assignment
    previous: "Start | None"


class Reading(NamedTuple):
    oddness: float = 0
    latest: Start | None = None
    used: frozenset[int] = frozenset()
    item: Label | None = None  # the latest item of a list in the current answer
    item_oddness: float = 0  # what each item of that list costs
    left_at: int = 0  # the number at which the run before this one stopped


def outline(text: str, labels: list[Label], asked: Collection[int]) -> list[Start]:
    if _plainly_in_order(labels, asked):
        return [Start(label, 0, None) for label in labels]
    readings = [Reading()]
    position = 0
    for label in labels:
        above = text[position : label.start].rstrip()
        options = [way for reading in readings for way in _ways(reading, label, above, asked)]
        options.sort(key=lambda reading: reading.oddness)
        limit = options[0].oddness + HOPELESS
        distinct: dict[object, Reading] = {}
        for option in options:
            if option.oddness < limit and len(distinct) < READINGS_KEPT:
                latest = option.latest and (option.latest.label.start, option.latest.run)
                distinct.setdefault((latest, option.item is label), option)
        readings, position = list(distinct.values()), label.end

    starts = []
    start = readings[0].latest
    while start:
        starts.append(start)
        start = start.previous
    return starts[::-1]


def _plainly_in_order(labels: list[Label], asked: Collection[int]) -> bool:
    """The usual file leaves nothing to weigh."""
    layouts = {(label.style, label.indent, label.faint, label.fenced) for label in labels}
    numbers = [label.number for label in labels]
    return len(layouts) == 1 and not labels[0].fenced and numbers == list(asked)[: len(labels)]


def _ways(reading: Reading, label: Label, above: str, asked: Collection[int]) -> Iterator[Reading]:
    """Each thing that `label` could be. `above` is the text since the label before it."""
    oddness, latest, used, item, item_oddness, left_at = reading
    question, run = (latest.label, latest.run) if latest else (None, 0)

    if question and label.number == 1 and max(used) > 1:
        cost = 0 if label.quoted else _restart_oddness(label, question, above)
        yield Reading(
            oddness + cost, Start(label, run + 1, latest), frozenset([1]), left_at=question.last
        )
    cost = _question_oddness(reading, label, asked)
    yield Reading(
        oddness + cost, Start(label, run, latest), used | {label.number}, None, 0, left_at
    )
    if label.quoted:
        return

    stray = _stray_oddness(label, question, above)
    if label.number <= 1 or (label.number == 2 and not item and FIRST_ITEM.search(above)):
        each = 1.5 if question and _passes_for_question(label, question, above) else 0.3
        cost = stray if label.number <= 1 else 1
        yield Reading(oddness + cost, latest, used, label, each, left_at)
    elif item and label.number == item.number + 1 and label.style == item.style:
        cost = item_oddness + 2 * (abs(label.indent - item.indent) > 1)
        if item.number == 1:  # the first item was charged as a stray, in case none followed it
            cost -= min(stray, 3) - item_oddness
        else:
            cost += 1.5 * (label.spaced != item.spaced)
        yield Reading(oddness + cost, latest, used, label, item_oddness, left_at)
    else:
        yield Reading(oddness + stray, latest, used, item, item_oddness, left_at)


def _question_oddness(reading: Reading, label: Label, asked: Collection[int]) -> float:
    oddness = 2.0 * (label.number not in asked) + 3 * label.fenced
    if reading.latest is None:
        return oddness + 0.4 * (label.number != 1) + label.faint * (label.number != 1)
    before = reading.latest.label
    if label.number == before.number and (label.subpart or label.style[1].startswith("a")):
        return oddness  # "10b." after "10a.", or "A10" after "Q10"

    if label.number in reading.used:
        oddness += 3.5
    elif label.number < before.last:
        oddness += 2
    elif any(number in asked for number in range(before.last + 1, label.number)):
        # To pick up where the last run stopped shows that this run was only a list.
        oddness += 12 if label.number > reading.left_at > before.last else 1
    if not label.quoted:
        oddness += 1.5 * (label.style != before.style and not (label.subpart or before.subpart))
        oddness += 1.5 * (label.indent > before.indent + 1)
        oddness += 1.8 * (before.spaced and not label.spaced)
        oddness += 1 * before.quoted
    return oddness


def _stray_oddness(label: Label, question: Label | None, above: str) -> float:
    """How odd it is for a line inside an answer to begin like this."""
    if label.fenced:
        return 0
    if question is None:
        return 0.5 if label.faint else 6
    if label.faint:
        return 3 if question.faint else 0
    if label.style[1]:
        return 8
    mid_sentence = above[-1:].isalpha() and question.spaced and not label.spaced
    return 3 if mid_sentence or label.indent > question.indent + 1 else 5


def _passes_for_question(label: Label, question: Label, above: str) -> bool:
    """Whether a list that begins here is laid out as the questions are, with no lead-in."""
    return (
        label.style == question.style
        and label.indent <= question.indent + 1
        and label.spaced >= question.spaced
        and bool(above)
        and not above.endswith(":")
    )


def _restart_oddness(label: Label, question: Label, above: str) -> float:
    if label.fenced or label.faint > question.faint:
        return 2 * HOPELESS
    last_lines = above.split("\n")[1:][-4:]
    if any(NEW_ASSIGNMENT.match(line) and not line.endswith(".") for line in last_lines):
        return 0.5
    if not _passes_for_question(label, question, above):
        return 2 * HOPELESS
    if TITLE.search(above[-70:]):
        return 4.5
    return 8 if label.spaced else 2 * HOPELESS
