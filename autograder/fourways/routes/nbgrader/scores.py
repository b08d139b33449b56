"""Our marks in nbgrader's gradebook, with the files that its feedback pages are made from."""

import re
from collections.abc import Iterator, Sequence
from datetime import timezone
from pathlib import Path

from fourways.errors import UserError
from fourways.files import write_file
from fourways.intake.names import digest, listed, printable, safe_name
from fourways.results.folder import Results
from fourways.results.row import Row
from fourways.results.totals import Totals
from fourways.routes.nbgrader.gradebook import Course, Mark, open_course
from fourways.routes.nbgrader.graded import graded_notebook
from fourways.routes.nbgrader.ipynb import ASSIGNMENT, NOTEBOOK, cell_points, question_id, test_id
from fourways.term.model import Term
from fourways.wording import counted
from pathcheck.text import number

TIMESTAMP, SECRET = "timestamp.txt", "submission_secret.txt"
NEEDS_QUOTING = re.compile(r"[,;]|^[=+@-]")


def export_scores(results: Results, rows: Sequence[Row], path: Path) -> list[str]:
    """Returns the lines to print, which name every mark that is left out or cannot stand yet."""
    marked = [r for r in rows if r.totals.score is not None and r.totals.status != "absent"]
    with open_course(path) as course:
        _require_same_points(course, results.term, path)
        remarks = [remark for row in marked for remark in _export(course, results, row)]

    students = counted(len(marked), "student")
    lines = [f"Put the marks of {students} in nbgrader's gradebook.", *remarks]
    lines += [
        f"{row.student.id} has no mark and was left out ({row.totals.status}). "
        "`nbgrader export` shows such a student with 0, or with any earlier mark."
        for row in rows
        if row.totals.score is None
    ]
    if unfinished := [row.student.id for row in marked if not row.totals.complete]:
        lines.append(
            f"Not final yet, as report.html explains: {', '.join(unfinished)}. Formgrader shows "
            "what is unmarked as needing a grade, but `nbgrader export` counts it as 0."
        )
    lines.append(f"For pages with these marks: nbgrader generate_feedback {ASSIGNMENT} --force")
    return [printable(line) for line in lines]


def _require_same_points(course: Course, term: Term, path: Path) -> None:
    ours = {test_id(name): points for name, points in term.points.items()}
    ours |= {question_id(question.number): cell_points(question) for question in term.questions}
    if different := sorted({name for name, _ in ours.items() ^ course.points().items()}):
        raise UserError(
            f"The notebook in {path.absolute()} is not of the term that was graded: they differ in "
            f"{listed(different)}. Nothing was changed. Grade with that release's --term."
        )


def _export(course: Course, results: Results, row: Row) -> Iterator[str]:
    student, totals = _student_id(course, row), row.totals
    time = row.delivery.time if row.delivery else None
    time = time and time.astimezone(timezone.utc).replace(tzinfo=None)
    total = course.record(student, time, _marks(totals, results.term), totals.penalty)

    folder = course.autograded(student)
    record = results.record(row.student.id)
    write_file(folder / NOTEBOOK, graded_notebook(results, record, totals))
    if time:
        write_file(folder / TIMESTAMP, f"{time:%Y-%m-%d %H:%M:%S.%f} UTC")
    handed_in = course.time_submitted(student)
    if handed_in == time:
        # By these, `nbgrader release_feedback` finds the student that a page belongs to.
        for file in (course.submitted(student) / name for name in (TIMESTAMP, SECRET)):
            if file.is_file() and not file.is_symlink():
                write_file(folder / file.name, file.read_bytes())
    elif handed_in and time and handed_in > time:
        yield f"{student} has handed in newer work than was graded. Grade again, then export."
    if abs(total - (totals.score or 0)) > 0.005:
        yield (
            f"{student} has {number(total)} in nbgrader and {number(totals.score or 0)} here, "
            "because marks given in Formgrader are kept and count first."
        )


def _student_id(course: Course, row: Row) -> str:
    """The course's own id if it has one. Otherwise one that is safe in nbgrader's unquoted CSV."""
    name = row.student.ids.get("folder", row.student.id)
    safe = NEEDS_QUOTING.sub("_", safe_name(name))
    if safe == name or course.submitted(name).is_dir():
        return name
    return f"{safe}-{digest(name)}"


def _marks(totals: Totals, term: Term) -> dict[str, Mark]:
    marks = {test_id(name): Mark(0) for name in term.points}
    for name, result in totals.functions.items():
        marks[test_id(name)] = Mark(result.score, result.status != "held" or totals.complete)
    marks |= {question_id(question.number): Mark(0) for question in term.questions}
    for question, (points, comments, _) in totals.written.questions.items():
        settled = question not in totals.unmarked
        marks[question_id(question)] = Mark(points, settled, "\n\n".join(comments) or None)

    # nbgrader has no total to set. When staff have set ours, the first cell carries the difference.
    added_up = sum(mark.score or 0 for mark in marks.values()) - totals.penalty
    first = next(iter(marks))
    score = (marks[first].score or 0) + (totals.score or 0) - added_up
    marks[first] = Mark(round(score, 2), marks[first].settled and not _flagged(totals))
    return marks


def _flagged(totals: Totals) -> bool:
    """Whether a person must look at the submission for a reason that no one cell shows."""
    held = sum(result.status == "held" for result in totals.functions.values())
    return len(totals.undecided) > held
