"""The little that class-wide files need of each student, so that a whole class fits in memory."""

from dataclasses import dataclass
from typing import NamedTuple

from fourways.intake.model import Delivery, Student
from fourways.results.record import Record
from fourways.results.totals import Totals


class Mistake(NamedTuple):
    function: str
    code: str
    message: str


@dataclass(frozen=True)
class Row:
    student: Student
    delivery: Delivery | None
    totals: Totals
    notes: tuple[str, ...]  # what was wrong with the files, and what was done about it
    mistakes: tuple[Mistake, ...]
    attention: tuple[str, ...]  # why a person should look
    no_answers: bool  # the code came with no written answers at all


def summarise(record: Record, totals: Totals) -> Row:
    written = record.written
    attention = list(totals.undecided)
    if written and totals.unmarked:
        attention += written.flags
        if changed := ", ".join(map(str, totals.written.changed)):
            attention.append(f"Answers changed after marking, and need marking again: {changed}.")
    return Row(
        student=record.student,
        delivery=record.delivery,
        totals=totals,
        notes=(*record.notes, *(problem.message for problem in record.problems)),
        mistakes=tuple(
            Mistake(name, diagnosis.code, diagnosis.message)
            for name, result in record.functions.items()
            for diagnosis in result.diagnoses
            if result.status != "not_started"
        ),
        attention=tuple(attention),
        no_answers=bool(written and written.nothing_handed_in and totals.written.questions),
    )
