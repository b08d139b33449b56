"""pytest and nbgrader, run as their users run them: one student after another."""

import csv
import json
import shutil
from collections.abc import Sequence
from pathlib import Path

import click

from benchmarks.classroom import Student, write_class
from benchmarks.commands import BIN, Command
from benchmarks.measure import Cost, peak_megabytes, timed, total
from fourways.corpus.programs import MAIN_BLOCK
from fourways.routes.nbgrader.ipynb import ASSIGNMENT, NOTEBOOK, question_id
from fourways.term.model import Term

PYTEST: Command = [BIN / "pytest", "test_path_planning.py"]
PASSED, FAILED = 0, 1


def pytest_each(
    students: Sequence[Student], term: Term, released: Path, folder: Path
) -> tuple[Cost, float]:
    """The cost and peak megabytes of pytest in each student's folder."""
    timed(PYTEST, released / "student", ok=(FAILED,))  # compiles the checker, once for everyone
    costs, megabytes = [], 0.0
    for student in students:
        own = shutil.copytree(released / "student", folder / student.id)
        write_class([student], term, folder)
        costs.append(timed(PYTEST, own, (PASSED,) if student.kind == "right" else (PASSED, FAILED)))
        megabytes = megabytes or peak_megabytes(PYTEST, own, (PASSED, FAILED))
        shutil.rmtree(own)
    return total(costs), megabytes


def nbgrader_each(
    students: Sequence[Student], class_size: int, term: Term, released: Path, runs: int
) -> tuple[Cost, float]:
    """The cost of autograde, feedback and export for a class, and their peak megabytes.

    Timing one student and then the sample gives the cost of each further student, so that
    scaling up pays for start-up only once.
    """
    course = released / "nbgrader"
    timed([BIN / "nbgrader", "generate_assignment", ASSIGNMENT], course)
    steps: list[Command] = [
        [BIN / "nbgrader", "autograde", ASSIGNMENT, "--force"],
        [BIN / "nbgrader", "generate_feedback", ASSIGNMENT, "--force"],
        [BIN / "nbgrader", "export"],
    ]
    blank = (course / "release" / ASSIGNMENT / NOTEBOOK).read_text(encoding="utf-8")
    first, *others = students

    def fastest() -> Cost:
        """A kernel sometimes stalls for seconds, and scaling up would multiply that."""
        return min(total(timed(step, course) for step in steps) for _ in range(runs))

    _submit(first, blank, course)
    megabytes = max(peak_megabytes(step, course) for step in steps)
    for_one = fastest()
    for student in others:
        _submit(student, blank, course)
    for_all = fastest()
    _check_marks(students, term, course / "grades.csv")
    each_further = total([for_all, for_one.times(-1)]).times(1 / len(others))
    if min(each_further) <= 0:
        raise click.ClickException(
            f"nbgrader took no longer for {len(students)} students than for one. "
            "Try again on a quiet machine, or with a larger --sample."
        )
    return total([for_one, each_further.times(class_size - 1)]), megabytes


def _submit(student: Student, blank: str, course: Path) -> None:
    """The student's whole file goes in the first code cell that is theirs to fill."""
    notebook = json.loads(blank)
    answers = {question_id(number): text for number, text in student.answers.items()}
    code = MAIN_BLOCK.split(student.source)[0]
    for cell in notebook["cells"]:
        about = cell["metadata"].get("nbgrader", {})
        if about.get("solution") and cell["cell_type"] == "code":
            cell["source"], code = code, ""
        elif about.get("grade_id") in answers:
            cell["source"] = answers[about["grade_id"]]
    folder = course / "submitted" / student.id / ASSIGNMENT
    folder.mkdir(parents=True)
    (folder / NOTEBOOK).write_text(json.dumps(notebook), encoding="utf-8")


def _check_marks(students: Sequence[Student], term: Term, export: Path) -> None:
    """A peer that did not really grade would make its time meaningless."""
    with export.open(encoding="utf-8", newline="") as file:
        marks = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    for student in students:
        if student.kind == "right" and marks.get(student.id) != term.code_points:
            raise click.ClickException(f"nbgrader did not give {student.id} full marks for code.")
