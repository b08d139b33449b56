"""Bring every file that shows a mark into line with the records and the database."""

import gc
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fourways.files import write_file
from fourways.marking.scores import WrittenScore, written_score
from fourways.pages.feedback import feedback_page
from fourways.pages.report import report_page
from fourways.results.adjustments import read_adjustments
from fourways.results.folder import Results
from fourways.results.grades_file import grades_csv
from fourways.results.record import Record
from fourways.results.result_file import result_json
from fourways.results.row import Row, summarise
from fourways.results.totals import Totals, add_up
from fourways.term.model import Term


@contextmanager
def _no_collection() -> Iterator[None]:
    """Rows pile up and hold no cycles, so Python's searches for garbage would only cost time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def publish(results: Results, done: Iterable[Row] = ()) -> list[Row]:
    """The whole class, in order of id. `done` are students who have just been published."""
    fresh = {row.student.id: row for row in done}
    with _no_collection(), results.database() as database:
        rows = [
            fresh.get(student) or publish_student(results, database, results.record(student))
            for student in results.students()
        ]
    write_file(results.path / "grades.csv", grades_csv(rows, results.term))
    write_file(results.path / "report.html", report_page(rows, results.term, results.unassigned()))
    return rows


def publish_student(
    results: Results, database: sqlite3.Connection, record: Record, *, afresh: bool = False
) -> Row:
    student, term = record.student.id, results.term
    totals = totals_of(record, database, term)
    result, page = results.result_path(student), results.feedback_path(student)
    data = result_json(record, totals)
    if afresh or not _up_to_date(page, result, data):
        write_file(page, feedback_page(record, totals, term))
        write_file(result, data)
    return summarise(record, totals)


def totals_of(record: Record, database: sqlite3.Connection, term: Term) -> Totals:
    student, written = record.student.id, WrittenScore({})
    if record.written is not None:
        written = written_score(database, term, student, record.written)
    return add_up(record, read_adjustments(database, student), written, term)


def _up_to_date(page: Path, result: Path, data: bytes) -> bool:
    """A result holds all that its page shows and is written after it, so it vouches for both."""
    try:
        return page.stat().st_mtime <= result.stat().st_mtime and result.read_bytes() == data
    except FileNotFoundError:
        return False
