"""`grades.csv`: a row for each student. An empty cell is no mark, which is not a zero."""

from collections.abc import Sequence

from fourways.results.row import Row
from fourways.tables import csv_bytes
from fourways.term.model import Term


def grades_csv(rows: Sequence[Row], term: Term) -> bytes:
    header = [
        *("student", "name", "score", "max_score", "status", "code", "written", "unmarked"),
        *("days_late", "late_penalty", *term.points, "notes"),
    ]
    return csv_bytes([header, *([_tidy(cell) for cell in _cells(row, term)] for row in rows)])


def _cells(row: Row, term: Term) -> list[str | float | None]:
    totals, late = row.totals, row.totals.lateness
    notes = [
        *(["Nothing was handed in."] if row.delivery is None else []),
        *row.attention,
        *row.notes,
        *(["No written answers were handed in."] if row.no_answers else []),
        *([late.note] if late.status != "on_time" and late.note and not late.undecided else []),
        *(f"Staff: {change.with_reason}." for change in totals.adjustments),
    ]
    return [
        row.student.id,
        row.student.name,
        totals.score,
        totals.max_score,
        totals.status,
        totals.code,
        totals.written_so_far,
        len(totals.unmarked),
        late.days if late.status in ("on_time", "late") else None,
        totals.penalty,
        *(totals.functions[name].score if totals.functions else None for name in term.points),
        " ".join(" ".join(notes).split()),
    ]


def _tidy(cell: str | float | None) -> str | float | None:
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell
