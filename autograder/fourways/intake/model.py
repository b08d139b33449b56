"""What a download holds, as plain data."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from pathcheck.watch.trace import Code

Kind = Literal["file", "folder", "junk", "link", "outside", "unreadable"]


@dataclass(frozen=True)
class Student:
    id: str  # safe as a file name, unique whatever the letter case, the same in every download
    name: str = ""
    # By kind: canvas, moodle, brightspace, github, username, sis, email; folder, for the name of
    # their folder or file; and id, for a roster's column that does not say which kind it holds.
    ids: dict[str, str] = field(default_factory=dict)
    group: str = ""


@dataclass(frozen=True)
class Delivery:
    """How the work arrived. It is stored with the result, and export reads it back."""

    layout: str
    names: tuple[str, ...] = ()  # of its files or folders at the top of the download
    time: datetime | None = None  # always with a zone; None where the platform gives no time
    late: bool | None = None  # the platform's own verdict, if it gives one
    attempt: int = 1  # counted among those in the download; the last is the one taken
    serial: int | None = None  # grows with each upload, where the platform gives no time
    extended: datetime | None = None  # until when, if the platform granted an extension
    copy: str = ""  # tells one copy of a download from another, but not which is newer
    replaced: tuple[str, ...] = ()  # the copies whose work was graded before this


class Entry(NamedTuple):
    """Something in a folder or an archive. `junk` stands for a whole folder that was skipped."""

    path: str  # with forward slashes
    kind: Kind
    size: int = 0
    place: str | int = 0  # a path on disk, or a position in an archive
    changed: int = 0  # when a file on disk was last touched, which says nothing of lateness


@dataclass(frozen=True)
class Handin:
    """One student's work, not yet read. It is cheap to send to a worker."""

    student: Student
    delivery: Delivery | None = None  # None: on the roster, but not in the download
    source: Path = Path()  # the zip or folder that holds the entries
    entries: tuple[Entry, ...] = ()
    notes: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()


class Unassigned(NamedTuple):
    path: str
    reason: str


@dataclass(frozen=True)
class Download:
    layout: str  # to follow "Layout:", such as "Canvas" or "a folder for each student"
    handins: tuple[Handin, ...]  # in order of id
    unassigned: tuple[Unassigned, ...] = ()
    notes: tuple[str, ...] = ()  # for staff, about the download as a whole


@dataclass(frozen=True)
class Submission:
    """A handin, read. Its notes and flags include the handin's."""

    code: Code
    files: dict[str, bytes]  # the student's work by safe relative path, with the code as graded
    notes: tuple[str, ...] = ()  # what was done to the files, for student and staff
    flags: tuple[str, ...] = ()  # why a person must look before the mark can stand
    refusal: str | None = None  # why nothing was read; there is no mark, not a zero
