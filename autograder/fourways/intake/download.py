"""Say who handed in what, without reading the work itself."""

from collections.abc import Sequence
from pathlib import Path

from fourways.errors import UserError
from fourways.files import from_disk
from fourways.intake.attempts import LEFT_BEHIND, latest_attempts, zone_notes
from fourways.intake.layouts import plain, recognise
from fourways.intake.layouts.model import Folder
from fourways.intake.listing import DAMAGE, list_folder, list_zip, shared_zip
from fourways.intake.model import Download, Entry, Student, Submission
from fourways.intake.names import listed, printable
from fourways.intake.programs import is_program
from fourways.intake.roster import read_roster
from fourways.intake.students import join_roster, settle_ids
from fourways.intake.submission import open_handin
from fourways.term.model import Term


def read_download(
    path: Path, term: Term, roster: Path | None = None, known: Sequence[Student] = ()
) -> Download:
    """`known` are the students of earlier runs. They keep their ids, and are never absent."""
    if path.is_file() and path.suffix.lower() != ".zip" and not is_program(path.name):
        raise UserError(
            f"{path} is not a zip, a folder, a Python file or a notebook. "
            "If it is another kind of archive, unpack it and give the folder."
        )
    folder = _folder(path)
    reading = recognise(folder)
    handins = latest_attempts(reading, folder.source, term.late)
    if not handins:
        held = listed(list(folder.children)) or "nothing"
        raise UserError(
            f"No submissions were found in {path}, which holds {held}. "
            "Give the zip from the course platform, or a folder with a folder for each student."
        )
    notes = zone_notes([attempt.time for attempt in reading.attempts], term.late)
    if roster:
        handins, roster_notes = join_roster(handins, read_roster(roster), term.late)
        notes += roster_notes
    handins, id_notes = settle_ids(handins, known)
    notes += [
        f"{handin.student.id}: {note}"
        for handin in handins
        for note in handin.notes
        if note.startswith(LEFT_BEHIND)
    ]
    unassigned = tuple(sorted(reading.unassigned))
    return Download(reading.layout, tuple(handins), unassigned, (*notes, *id_notes))


def open_submission(path: Path, term: Term) -> Submission:
    """Read a file, folder or archive that is known to be one student's."""
    folder = _lone_file(path) if path.is_file() else _folder(path)
    [handin] = latest_attempts(plain.one_submission(folder), folder.source, term.late)
    return open_handin(handin, term)


def _folder(path: Path) -> Folder:
    if not path.exists():
        raise UserError(f"{path} does not exist. Check the path to the submissions.")
    source = path.resolve()
    if path.is_dir():
        return Folder(_shown(source.name), source, list_folder(source))
    if path.suffix.lower() != ".zip":
        return _lone_file(path)
    try:
        return Folder(_shown(path.stem), source, list_zip(shared_zip(source)))
    except PermissionError:
        raise
    except DAMAGE as error:
        raise UserError(f"{path} is damaged or incomplete. Download it again.") from error


def _shown(name: str) -> str:
    return printable(from_disk(name))


def _lone_file(path: Path) -> Folder:
    source = path.resolve()
    status = source.stat()
    entry = Entry(_shown(path.name), "file", status.st_size, str(source), status.st_ctime_ns)
    return Folder(_shown(source.parent.name), source.parent, [entry])
