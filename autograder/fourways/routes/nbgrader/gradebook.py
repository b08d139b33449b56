"""Opens a course's gradebook as nbgrader's own commands would, and writes a submission to it."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from fourways.errors import UserError
from fourways.routes.nbgrader.ipynb import ASSIGNMENT
from pathcheck.commands.folder import inside

SQLITE = "sqlite:///"


class Mark(NamedTuple):
    score: float | None
    settled: bool = True  # otherwise nbgrader lists it as needing a person
    comment: str | None = None


class Course:
    def __init__(self, folders: Any, gradebook: Any) -> None:
        self._folders, self._gradebook = folders, gradebook

    def points(self) -> dict[str, float]:
        """By the id of each graded cell."""
        notebook = self._gradebook.find_notebook(ASSIGNMENT, ASSIGNMENT)
        return {cell.name: cell.max_score for cell in notebook.grade_cells + notebook.task_cells}

    def submitted(self, student: str) -> Path:
        return self._folder(self._folders.submitted_directory, student)

    def autograded(self, student: str) -> Path:
        return self._folder(self._folders.autograded_directory, student)

    def time_submitted(self, student: str) -> datetime | None:
        """In UTC with no zone, as are all of nbgrader's times."""
        time: datetime | None = self._folders.get_existing_timestamp(str(self.submitted(student)))
        return time

    def record(
        self, student: str, time: datetime | None, marks: dict[str, Mark], penalty: float
    ) -> float:
        """Returns nbgrader's total. Ours go in as automatic, so Formgrader's marks outlive them."""
        self._gradebook.update_or_create_student(student)
        submission = self._gradebook.update_or_create_submission(
            ASSIGNMENT, student, timestamp=time
        )
        notebook = next(book for book in submission.notebooks if book.name == ASSIGNMENT)
        for grade in notebook.grades:
            grade.auto_score, settled, _ = marks[grade.name]
            grade.needs_manual_grade = not settled and grade.manual_score is None
        for comment in notebook.comments:
            if comment.name in marks:
                comment.auto_comment = marks[comment.name].comment
        notebook.late_submission_penalty = penalty or None
        self._gradebook.db.commit()
        return float(notebook.score - penalty)

    def _folder(self, step: str, student: str) -> Path:
        return Path(self._folders.format_path(step, student, ASSIGNMENT))


@contextmanager
def open_course(path: Path) -> Iterator[Course]:
    if not find_spec("nbgrader"):
        raise UserError(
            "nbgrader is not installed. In your copy of the kit: pip install '.[jupyter]'"
        )
    if not path.is_dir():
        raise UserError(f"{path} is not a folder. Give --out nbgrader's course folder.")
    from nbgrader.api import Gradebook, MissingEntry
    from sqlalchemy.exc import DatabaseError, SAWarning

    warnings.simplefilter("ignore", SAWarning)  # about nbgrader's own code, and harmless

    not_ready = UserError(
        f"{path.absolute()} has no gradebook with {ASSIGNMENT} in it. Give --out nbgrader's "
        f"course folder, and run `nbgrader generate_assignment {ASSIGNMENT}` there first."
    )
    folders = _folders(path)
    url = folders.db_url
    if url.startswith(SQLITE):
        if not (file := path / url.removeprefix(SQLITE)).is_file():
            raise not_ready
        url = f"{SQLITE}{file}"
    try:
        with Gradebook(url, folders.course_id) as gradebook:
            yield Course(folders, gradebook)
    except MissingEntry:
        raise not_ready from None
    except DatabaseError as error:
        raise UserError(
            f"nbgrader's gradebook cannot be used ({error.orig}). Put that right and export again."
        ) from error


def _folders(path: Path) -> Any:
    """The course's own settings may move its gradebook, or rename its folders."""
    from nbgrader.apps.baseapp import NbGrader
    from nbgrader.coursedir import CourseDirectory

    with inside(path):
        settings = NbGrader()
        settings.load_config_file()
        folders = CourseDirectory(config=settings.config)
        folders.root = str(Path(folders.root).absolute())
    return folders
