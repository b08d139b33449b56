"""Write the filled-in gradebook and the feedback zip, and say what is in them."""

from collections.abc import Iterator
from pathlib import Path

from fourways.errors import UserError
from fourways.export import feedback_zip
from fourways.export.gradebooks import PLATFORMS, Gradebook, read_gradebook
from fourways.export.marks import Filling, Policy, label
from fourways.files import write_file
from fourways.intake.layouts import blackboard
from fourways.results.folder import DATABASE, SUBFOLDERS, Results
from fourways.results.row import Row
from pathcheck.text import number


def hand_back(
    results: Results,
    rows: list[Row],
    to: str,
    template: Path,
    out: Path,
    column: str | None,
    policy: Policy,
) -> list[str]:
    """The lines to print."""
    _check_out(out, template, results.path)
    book = read_gradebook(template, PLATFORMS[to], column, _titles(results, rows))
    filling = Filling(book, rows, results.term.max_score, policy)
    lines = [_summary(book, filling, out, results.term.max_score)]
    files = {out: filling.data()}

    if book.platform.name in feedback_zip.LAYOUTS:
        path = out.with_name(f"{out.stem}-feedback.zip")
        data, left_out = feedback_zip.feedback_zip(results, rows, book.platform.name)
        if data is None:
            lines.append(
                f"No feedback zip was written: it needs the names in {book.platform.name}'s own "
                f"download. The pages are in {results.path / 'feedback'}."
            )
        else:
            files[path] = data
            lines.append(f"Wrote {path}, which returns the feedback in one upload.")
            remark = f"Not in the feedback zip, so send the page from {results.path / 'feedback'}"
            filling.remarks[remark] += [label(row.student) for row in left_out]
    for file, contents in files.items():
        write_file(file, contents)
    return [*lines, *_remarks(filling)]


def _check_out(out: Path, template: Path, results: Path) -> None:
    ours = {
        results.resolve() / name for name in (DATABASE, "grades.csv", "report.html", *SUBFOLDERS)
    }
    if out.is_dir():
        raise UserError(f"{out} is a folder. Give --out a file name, such as {out / 'upload.csv'}.")
    if out.exists() and out.samefile(template):
        raise UserError("--out is the template itself. Give it a new name, to keep the original.")
    if not ours.isdisjoint([out.resolve(), *out.resolve().parents]):
        raise UserError(f"{out} is part of the results. Give --out another name.")
    if out.exists() and out.suffix.lower() not in ("", ".csv", ".tsv", template.suffix.lower()):
        raise UserError(f"{out} exists, and is not a gradebook. Give --out another name.")


def _titles(results: Results, rows: list[Row]) -> list[str]:
    """What the gradebook may call the assignment. Blackboard's file names begin with it."""
    names = {
        blackboard.assignment(row.delivery.names[0], row.student.ids.get("username", ""))
        for row in rows
        if row.delivery and row.delivery.layout == blackboard.LAYOUT
    }
    return [results.term.name, *names]


def _summary(book: Gradebook, filling: Filling, out: Path, out_of: float) -> str:
    scaled = f", scaled to a maximum of {number(book.maximum or 0)}" if filling.factor != 1 else ""
    if book.maximum is None:
        scaled = f". The template gives no maximum, so check that it is {number(out_of)}"
    return (
        f'Wrote {out}: "{book.column.title}" is filled in for {len(filling.cells)} of '
        f"{len(book.people)} students{scaled}."
    )


def _remarks(filling: Filling) -> Iterator[str]:
    for remark, students in filling.remarks.items():
        if students:
            yield f"\n{remark}:"
            yield from (f"  {student}" for student in students)
