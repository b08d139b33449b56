"""How odd it would be for a numbered line to be each of the things that it might be.

The unit is one skipped question. Only how the charges compare matters, and
tests/reflections/test_reader.py holds the files that they have to tell apart.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from pathcheck.answers.labels import Label

HOPELESS = 9.0  # a reading this much odder than the best is dropped

SKIPPING = 1.0
GOING_BACK = 2.0
ANSWERING_TWICE = 3.5
CUTTING_IN = 2.0  # to add to an earlier answer, with no blank line above
NOT_ASKED = 2.0
IN_CODE = 3.0
OTHER_STYLE = 1.5
INDENTED = 1.5
OTHER_SPACING = 2.2
NOT_QUOTED_NOW = 1.0
QUOTED_LATER = 1.5
FAINT_START = 1.5  # "3 February"

PLAIN_ITEM = 0.3
ITEM_LIKE_QUESTION = 1.7
STRAY = 5.0  # "12." at the start of a line, as part of a sentence
EXCUSED_STRAY = 3.0
NAMED_STRAY = 8.0  # "Question 12:"

RESTART_UNDER_HEADING = 0.5
RESTART_TO_THE_END = 3.0
RESTART_UNDER_TITLE = 5.0
RESTART_UNANNOUNCED = 8.0

ASSIGNMENT_HEADING = re.compile(
    r"\W{0,12}(?:(?:[\w-]+ ){0,3}(?:assignment|homework|hw|project|lab|problem set|pset)(?![a-z])"
    r"|(?:part|week|unit) (?:[0-9]+|[ivx]+|two|b)\b)(?:.{0,60}[^.:]|.{0,4}:)?",
    re.IGNORECASE,
)
TITLE = re.compile(r"\n\n[^\n]{0,60}[^\s.:?!]\Z|\n[-=_*#]{3,}\Z")
FIRST_ITEM = re.compile(r"\s1[.):] ")


class Place(NamedTuple):
    """A label, and what is around it."""

    label: Label
    above: str  # the text since the label before
    has_text: bool  # before the next label
    second_item: Label | None  # if it is a 1, the 2 that follows it
    highest_to_come: int
    quoted_later: bool  # its question is copied further down, or most questions are

    @property
    def opens_list(self) -> bool:
        """The first item may also stand in mid-line: "Answer: 1. ..."."""
        return bool(self.second_item or (self.label.number == 2 and FIRST_ITEM.search(self.above)))


def of_question(
    label: Label,
    before: Label | None,
    answered: Collection[int],
    left_at: int,
    asked: Collection[int],
) -> float:
    charge = NOT_ASKED * (label.number not in asked) + IN_CODE * label.fenced
    if before is None:
        return charge + SKIPPING * (label.number != 1) + FAINT_START * label.faint
    if label.number == before.number:
        if label.subpart or before.number not in answered or label.style.word.startswith("a"):
            return charge + SKIPPING  # "10b." after "10a.", or "A10" after "Q10"
        charge += ANSWERING_TWICE
    elif label.number in answered:
        charge += ANSWERING_TWICE + CUTTING_IN * (not label.spaced)
    elif label.number < before.last:
        charge += GOING_BACK
    elif any(number in asked for number in range(before.last + 1, label.number)):
        # To pick up where the last run stopped shows that this run was only a list.
        charge += 2 * HOPELESS if label.number > left_at > before.last else SKIPPING
    if label.quoted:
        return charge
    return (
        charge
        + OTHER_STYLE * (label.style != before.style and not (label.subpart or before.subpart))
        + INDENTED * (label.indent > before.indent + 1)
        + OTHER_SPACING * (before.spaced and not label.spaced)
        + NOT_QUOTED_NOW * before.quoted
    )


def of_restart(place: Place, question: Label, answered: Collection[int]) -> float:
    label = place.label
    if label.quoted:
        return 0
    if label.fenced or label.faint > question.faint:
        return 2 * HOPELESS
    if any(map(ASSIGNMENT_HEADING.fullmatch, place.above.split("\n")[1:][-4:])):
        return RESTART_UNDER_HEADING
    titled = TITLE.search(place.above[-70:])
    set_apart = _passes_for_question(place, question) and (titled or label.spaced)
    if not (set_apart or label.style.word):
        return 2 * HOPELESS
    if 1 in answered and place.highest_to_come <= question.last:
        return RESTART_TO_THE_END
    return RESTART_UNDER_TITLE if titled else RESTART_UNANNOUNCED


def of_each_item(place: Place, question: Label, answered: Collection[int]) -> float:
    """For a list that opens here."""
    if place.label.style.word:
        return STRAY
    below_blank_template = question.quoted and question.number > 4 and not answered
    like_question = below_blank_template or _passes_for_question(place, question)
    return ITEM_LIKE_QUESTION if like_question else PLAIN_ITEM


def of_gap(label: Label, item: Label) -> float:
    """A list keeps its spacing. That of its first item says nothing."""
    return OTHER_SPACING * (item.number > 1 and label.spaced != item.spaced)


def of_stray(place: Place, question: Label | None) -> float:
    label = place.label
    if label.fenced:
        return 0
    if label.faint:
        return EXCUSED_STRAY if question is None or question.faint else 0
    if question is None:
        return NAMED_STRAY
    mid_sentence = place.above[-1:].isalpha() and not label.spaced
    if label.style.word:
        mention = mid_sentence and label.number <= question.number and label.style != question.style
        return EXCUSED_STRAY if mention and not label.style.word.startswith("a") else NAMED_STRAY
    excused = (mid_sentence and question.spaced) or label.indent > question.indent + 1
    return EXCUSED_STRAY if excused else STRAY


def _passes_for_question(place: Place, question: Label) -> bool:
    """Whether a list that opens here is laid out as the questions are, with no lead-in."""
    label = place.label
    return (
        label.style == question.style
        and label.indent <= question.indent + 1
        and min(label.spaced, (place.second_item or label).spaced) >= question.spaced
        and bool(place.above)
        and not place.above.endswith(":")
        and not FIRST_ITEM.search(place.above)
    )
