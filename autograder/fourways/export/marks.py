"""Fill in a gradebook's column, and account for every student on either side."""

from collections import defaultdict
from dataclasses import dataclass

from fourways.errors import UserError
from fourways.export.gradebooks import Gradebook
from fourways.export.matching import rows_by_student
from fourways.intake.matching import name_keys
from fourways.intake.model import Student
from fourways.intake.names import words
from fourways.intake.roster import Person
from fourways.results.row import Row
from pathcheck.text import number

NO_MARK = {
    "incomplete": "Not filled in, as the mark is not final (--incomplete writes it as it stands)",
    "absent": "Not filled in, as nothing was handed in (--absent-as-zero writes 0)",
    "excused": "Excused, which you must enter on the platform by hand",
    "refused": "Not filled in, as the submission was refused",
    "fault": "Not filled in, as the grader failed",
}
NAMESAKES = "Not matched, as the name fits more than one student (grade again with a roster of ids)"
MAYBE_THEIRS = "Not given 0, as work under a like name matched no row"


@dataclass(frozen=True)
class Policy:
    scale: bool | None = None  # None: refuse a gradebook whose maximum is not ours
    incomplete: bool = False
    absent_as_zero: bool = False


class Filling:
    """The new cells, and remarks: who is affected, under each thing that the user must know."""

    def __init__(self, book: Gradebook, rows: list[Row], out_of: float, policy: Policy) -> None:
        self.cells: dict[int, str] = {}  # by line
        self.remarks: dict[str, list[str]] = defaultdict(list)
        self._book, self._policy = book, policy
        self._decimal_mark = book.decimal_mark
        self._locked = book.table.column("gradecanbechanged")  # Moodle's
        self.factor = _factor(book, out_of, policy.scale)

        matches = rows_by_student(rows, book.people)
        matched = {person.row.line for people in matches.values() for person in people}
        left = [person for person in book.people if person.row.line not in matched]
        unmatched = [row for at, row in enumerate(rows) if at not in matches]
        self._report_unmatched(unmatched, left)
        self._unclaimed = {
            word for row in unmatched if row.delivery for word in _name_words(row.student)
        }
        for at in sorted(matches):
            self._fill(rows[at], matches[at])

    def data(self) -> bytes:
        column = self._book.column.position
        return self._book.table.rewritten(
            {line: {column: cell} for line, cell in self.cells.items()}
        )

    def _fill(self, row: Row, people: list[Person]) -> None:
        cell, who = self._cell(row), label(row.student)
        for person in people:
            before = person.row.cell(self._book.column.position)
            if cell is None:
                if before:
                    self.remarks["The gradebook's earlier entry stays"].append(f"{who}: {before}")
                continue
            self.cells[person.row.line] = cell
            if person.row.cell(self._locked).lower() == "no":
                self.remarks["Locked, so the upload will skip it"].append(who)
            if _is_another_mark(before, cell):
                self.remarks["An earlier mark was replaced"].append(f"{who}: {before} by {cell}")

    def _cell(self, row: Row) -> str | None:
        totals, who = row.totals, label(row.student)
        if totals.status == "excused" and self._book.platform.excused:
            self.remarks["Entered as excused"].append(who)
            return self._book.platform.excused
        allowed = {
            "final": True,
            "incomplete": self._policy.incomplete,
            "absent": self._policy.absent_as_zero,
        }
        why = f"{who}: {' '.join(totals.pending)}" if totals.pending else who
        if totals.score is None or not allowed.get(totals.status):
            self.remarks[NO_MARK[totals.status]].append(why)
            return None
        if totals.status == "incomplete":
            self.remarks["Filled in, though the mark is not final"].append(why)
        elif totals.status == "absent":
            if self._unclaimed & _name_words(row.student):
                self.remarks[MAYBE_THEIRS].append(who)
                return None
            self.remarks["Given 0, as nothing was handed in"].append(who)
        return number(self._within_maximum(totals.score * self.factor, who)).replace(
            ".", self._decimal_mark
        )

    def _within_maximum(self, score: float, who: str) -> float:
        platform, maximum = self._book.platform, self._book.maximum
        if maximum is None or round(score, 2) <= maximum or platform.above_maximum is None:
            return score
        if platform.above_maximum == "caps":
            remark = f"Above the maximum, which {platform.name} caps unless the item may exceed it"
        else:
            remark = f"Cut to the maximum, as {platform.name} skips any mark above it"
        self.remarks[remark].append(f"{who}: {number(score)}")
        return score if platform.above_maximum == "caps" else maximum

    def _report_unmatched(self, rows: list[Row], people: list[Person]) -> None:
        names = {key for person in people for key in name_keys(person.student)}
        for row in rows:
            if "anonymous" in row.student.ids:
                remark = (
                    "Not matched, as the download was anonymous (post grades, and download again)"
                )
            elif names.isdisjoint(name_keys(row.student)):
                remark = "In the results, but not found in the gradebook"
            else:
                remark = NAMESAKES
            self.remarks[remark].append(label(row.student))
        for person in people:
            who = person.student.name or next(iter(person.student.ids.values()))
            remark = "In the gradebook, but not found in the results"
            self.remarks[remark].append(f"{who} (line {person.row.line})")


def label(student: Student) -> str:
    return f"{student.id} ({student.name})" if student.name else student.id


def _name_words(student: Student) -> set[str]:
    """Bo Wu may be the Robert Wu of the gradebook."""
    return {word for word in words(student.name or student.id) if len(word) > 1}


def _is_another_mark(before: str, cell: str) -> bool:
    """Words such as "Needs Grading" are no mark."""
    try:
        return float(before.replace(",", ".")) != float(cell.replace(",", "."))
    except ValueError:
        return before != cell and (before == "EX" or before[:1].isdigit())


def _factor(book: Gradebook, out_of: float, scale: bool | None) -> float:
    maximum, title = book.maximum, book.column.title
    if scale is False or maximum == out_of or (maximum is None and not scale):
        return 1
    if not maximum or not out_of:
        raise UserError(
            f'There is no maximum above 0 to scale by for "{title}". Set its points in '
            f"{book.platform.name} and export it again, or give --no-scale."
        )
    if not scale:
        raise UserError(
            f'"{title}" is out of {number(maximum)} in the gradebook, but our marks are out of '
            f"{number(out_of)}. Give --scale to convert them, or --no-scale to leave them."
        )
    return maximum / out_of
