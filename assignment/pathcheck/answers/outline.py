"""Decide which numbered lines begin answers, and which are lists or figures inside an answer.

No rule about one line can do it: "3." after question 2 may be the next question or the third item
of a list, and often only later lines tell. So each line is read every way, each reading is charged
for how odd it is (see `oddness`), and the least odd reading of the whole file wins.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from pathcheck.answers import oddness
from pathcheck.answers.labels import Label
from pathcheck.answers.oddness import Place

READINGS_KEPT = 8
LISTS_KEPT = 3
LOOK_AHEAD = 12


class Start(NamedTuple):
    """A label that begins an answer, in a chain back to the file's first."""

    label: Label
    run: int  # goes up each time that the numbering starts again, for another assignment
    previous: "Start | None"


class OpenList(NamedTuple):
    item: Label  # its latest
    charge: float  # for each item


class Reading(NamedTuple):
    charge: float = 0
    latest: Start | None = None
    answered: frozenset[int] = frozenset()  # in this run
    left_at: int = 0  # the number at which the run before this one stopped
    lists: tuple[OpenList, ...] = ()  # in the current answer, innermost first


def outline(text: str, labels: list[Label], asked: Collection[int]) -> list[Start]:
    if _plainly_in_order(labels, asked):
        return [Start(label, 0, None) for label in labels]
    readings = [Reading()]
    for place in _places(text, labels):
        options = [way for reading in readings for way in _ways(reading, place, asked)]
        options.sort(key=lambda reading: reading.charge)
        distinct: dict[object, Reading] = {}
        for option in options:
            if option.charge >= options[0].charge + oddness.HOPELESS:
                break
            latest = option.latest and (option.latest.label.start, option.latest.run)
            distinct.setdefault((latest, option.lists, option.answered), option)
        readings = list(distinct.values())[:READINGS_KEPT]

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


def _places(text: str, labels: list[Label]) -> Iterator[Place]:
    ends = [0, *(label.end for label in labels)]
    starts = [*(label.start for label in labels), len(text)]
    between = [text[end:start].rstrip() for end, start in zip(ends, starts, strict=True)]
    quoted_at = {label.number: label.start for label in labels if label.quoted}
    mostly_quoted_to = max(quoted_at.values()) if 2 * len(quoted_at) > len(labels) else -1
    highest = [0]
    for label in reversed(labels):
        highest.append(max(highest[-1], 0 if label.faint else label.number))
    for index, label in enumerate(labels):
        second = None
        if label.number <= 1:
            ahead = labels[index + 1 : index + LOOK_AHEAD]
            second = next((other for other in ahead if other.lines_up_with(label)), None)
        follows = second and second.number == label.number + 1 and not second.quoted
        quoted_to = max(quoted_at.get(label.number, -1), mostly_quoted_to)
        yield Place(
            label,
            above=between[index],
            has_text=bool(between[index + 1]),
            second_item=second if follows else None,
            highest_to_come=highest.pop(),
            quoted_later=not label.quoted and label.start < quoted_to,
        )


def _ways(reading: Reading, place: Place, asked: Collection[int]) -> Iterator[Reading]:
    """Each thing that a label could be: a question, a new beginning, a list's item, or text."""
    charge, latest, answered, left_at, lists = reading
    label = place.label
    question, run = (latest.label, latest.run) if latest else (None, 0)
    own = frozenset([label.number] if place.has_text else [])

    extra = oddness.of_question(label, question, answered, left_at, asked)
    extra += oddness.QUOTED_LATER * place.quoted_later
    yield Reading(charge + extra, Start(label, run, latest), answered | own, left_at)
    if question and label.number == 1 < question.last:
        extra = oddness.of_restart(place, question, answered)
        yield Reading(charge + extra, Start(label, run + 1, latest), own, question.last)
    if label.quoted:
        return

    for depth, (item, each) in enumerate(lists):
        if label.number == item.number + 1 and label.lines_up_with(item):
            extra = each + oddness.of_gap(label, item)
            lists = (OpenList(label, each), *lists[depth + 1 :])
            yield Reading(charge + extra, latest, answered, left_at, lists)
            return
    extra = oddness.of_stray(place, question)
    if question and place.opens_list:
        each = oddness.of_each_item(place, question, answered)
        extra, lists = min(extra, 1.5 * each), (OpenList(label, each), *lists)[:LISTS_KEPT]
    yield Reading(charge + extra, latest, answered, left_at, lists)
