"""Record, remove and list adjustments, and say what came of it."""

from collections.abc import Sequence
from pathlib import Path

from fourways.results.adjustments import (
    TOTAL,
    read_adjustments,
    remove_adjustment,
    save_adjustment,
)
from fourways.results.folder import open_results, read_results
from fourways.results.publish import publish, totals_of
from fourways.results.requests import Request, adjustments_for, check_removable, find_student
from fourways.wording import mark_words


def apply(
    folder: Path, typed: str, request: Request, reason: str, remove: Sequence[str]
) -> list[str]:
    """All of it is recorded, or none."""
    with open_results(folder) as results:
        record, term = find_student(results, typed), results.term
        student, lines = record.student.id, []
        with results.database() as database:
            before = totals_of(record, database, term)
            decided = read_adjustments(database, student)
            for name in remove:
                check_removable(name, decided, record, term)
                remove_adjustment(database, student, name)
                gone = decided.get(name)
                lines.append(
                    f"Removed: {gone.words}." if gone else f"There is no {name} to remove."
                )
            for change in adjustments_for(request, reason, record, term):
                save_adjustment(database, student, change)
                lines.append(f"Recorded: {change.words}.")
            after = totals_of(record, database, term)
        publish(results)
    lines.append(f"{student}: {mark_words(before.score)} -> {mark_words(after.score)}")
    if after.status == "excused" and not request.excuse:
        lines.append("The student is excused. To give a mark, use --remove excusal.")
    elif TOTAL in after.changed and request.total is None:
        lines.append("The total is set by staff. To have it added up, use --remove total.")
    return lines + [f"Not final: {why}" for why in after.pending]


def listing(folder: Path, typed: str | None) -> list[str]:
    results = read_results(folder)
    students = [find_student(results, typed).student.id] if typed else results.students()
    with results.database() as database:
        rows = [
            (student, name, change.with_reason)
            for student in students
            for name, change in read_adjustments(database, student).items()
        ]
    if not rows:
        return ["No adjustments are recorded."]
    rows.insert(0, ("STUDENT", "NAME", "ADJUSTMENT"))
    left, middle = (max(len(row[column]) for row in rows) for column in (0, 1))
    return [f"{student:{left}}  {name:{middle}}  {words}" for student, name, words in rows]
