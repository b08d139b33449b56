"""Where things are in a RESULTS folder, and how it is opened."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from fourways.errors import UserError
from fourways.files import check_output_folder, clear_partials, from_disk, to_disk, write_file
from fourways.intake.model import Unassigned
from fourways.results.database import FORMAT, newer_version, open_database, read_setting
from fourways.results.record import Record, TermStamp, stamp, to_json
from fourways.term.model import Term

DATABASE = "marks.sqlite"
SUBFOLDERS = ("records", "results", "feedback", "submissions")
LOCK, GRADING_LOCK = ".lock", ".grading.lock"
LOCK_SECONDS = 60  # long enough for another command to bring the pages up to date


class _Versioned(msgspec.Struct):
    format: int = FORMAT


@dataclass(frozen=True)
class Results:
    path: Path
    term: Term  # as last graded, with its secret seed

    @cached_property
    def stamp(self) -> TermStamp:
        return stamp(self.term)

    def database(self) -> AbstractContextManager[sqlite3.Connection]:
        return open_database(self.path / DATABASE)

    def students(self) -> list[str]:
        return sorted(from_disk(file.stem) for file in (self.path / "records").glob("*.json"))

    def record(self, student: str) -> Record:
        path = self._record_path(student)
        data = path.read_bytes()
        _check_version(path, data)
        try:
            return msgspec.json.decode(data, type=Record)
        except ValueError as error:
            raise UserError(
                f"{path} is damaged ({error}). Delete it and grade that student's work again. "
                "Marks that staff gave are kept."
            ) from error

    def records(self) -> Iterator[Record]:
        return map(self.record, self.students())

    def save(self, record: Record) -> Record:
        """The record as it will read back, so that a page is the same whenever it is made."""
        data = to_json(record)
        stored = msgspec.json.decode(data, type=Record)
        write_file(self._record_path(record.student.id), data)
        return stored

    def kept_files(self, record: Record) -> dict[str, bytes]:
        """The student's files as they are now. Of those that staff added, only code counts."""
        folder = self.kept_path(record.student.id)
        names = [*record.files, *sorted(from_disk(path.name) for path in folder.glob("[!.]*.py"))]
        paths = {name: folder / to_disk(name) for name in names}
        return {name: path.read_bytes() for name, path in paths.items() if path.is_file()}

    def unassigned(self) -> dict[str, list[Unassigned]]:
        """What could not be given to any student, by the name of its download."""
        with self.database() as database:
            data = read_setting(database, "unassigned") or b"{}"
        return msgspec.json.decode(data, type=dict[str, list[Unassigned]])

    def kept_path(self, student: str) -> Path:
        return self.path / "submissions" / to_disk(student)

    def result_path(self, student: str) -> Path:
        return self.path / "results" / to_disk(f"{student}.json")

    def feedback_path(self, student: str) -> Path:
        return self.path / "feedback" / to_disk(f"{student}.html")

    def _record_path(self, student: str) -> Path:
        return self.path / "records" / to_disk(f"{student}.json")


def read_results(path: Path) -> Results:
    """For reading, and for writing to the database. To publish, use `open_results`."""
    if not (path / DATABASE).is_file():
        raise UserError(
            f"{path} holds no results: it has no {DATABASE}. "
            "Give the folder that you gave to `fourways grade` as --out."
        )
    term = read_term(path)
    with open_database(path / DATABASE) as database:
        unfinished = read_setting(database, "unfinished")
    if term is None or unfinished:
        raise UserError(
            f"The grading into {path} has not finished. Wait for it or, if it was stopped, "
            "run the same `fourways grade` command again."
        )
    return Results(path, term)


@contextmanager
def open_results(path: Path) -> Iterator[Results]:
    """The results, which no other command can change until they are closed."""
    read_results(path)  # leave no lock file in a folder that is not ours
    with _locked(path / LOCK, LOCK_SECONDS):
        _check_results(path)
        yield read_results(path)


@contextmanager
def claim_folder(path: Path) -> Iterator[None]:
    """Make a RESULTS folder, or take over one that is there, to grade into."""
    check_output_folder(path, DATABASE)
    new_folder, new_results = not path.exists(), not (path / DATABASE).exists()
    path.mkdir(parents=True, exist_ok=True)
    if new_results:
        (path / DATABASE).touch()  # first, so that whatever a kill leaves is known to be ours
    with _locked(path / GRADING_LOCK, 0), _locked(path / LOCK, LOCK_SECONDS):
        with open_database(path / DATABASE, create=True):
            _check_results(path)
        try:
            yield
        except UserError:
            if new_results and read_term(path) is None:  # such as a download that cannot be read
                for name in (DATABASE, LOCK, GRADING_LOCK):
                    (path / name).unlink()
                if new_folder:
                    path.rmdir()
            raise
        finally:  # what a killed worker left, in this run or an earlier one
            for name in ("", *SUBFOLDERS):
                clear_partials(path / name)


def read_term(path: Path) -> Term | None:
    with open_database(path / DATABASE) as database:
        data = read_setting(database, "term")
    return msgspec.json.decode(data, type=Term) if data else None


@contextmanager
def _locked(lock: Path, seconds: float) -> Iterator[None]:
    """The system frees the lock when its holder ends, however it ends."""
    from filelock import FileLock, Timeout

    try:
        held = FileLock(lock).acquire(timeout=seconds)
    except Timeout as error:
        raise UserError(
            f"Another `fourways` command is already working in {lock.parent}. "
            "Wait for it to finish, then run this one again."
        ) from error
    with held:
        yield


def _check_results(path: Path) -> None:
    for file in (path / "results").glob("*.json"):
        _check_version(file, file.read_bytes())


def _check_version(path: Path, data: bytes) -> None:
    with suppress(ValueError):  # damage is for the file's reader to report, or to mend
        if (found := msgspec.json.decode(data, type=_Versioned).format) > FORMAT:
            raise newer_version(path, found)
