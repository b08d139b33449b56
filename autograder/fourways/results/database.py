"""Opening `marks.sqlite`, the one file in a RESULTS folder that cannot be made again."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fourways.errors import UserError

FORMAT = 1
SCHEMA = Path(__file__).with_name("schema.sql")
BUSY_SECONDS = 10


@contextmanager
def open_database(path: Path, *, create: bool = False) -> Iterator[sqlite3.Connection]:
    """A connection whose writes are committed together on leaving, or not at all."""
    address = f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS)) as database:
            _check_format(database, path, create)
            database.execute("PRAGMA foreign_keys = ON")
            with database:
                yield database
    except sqlite3.OperationalError as error:
        raise UserError(
            f"{path}: {error}. Check that the disk has room, that you may write to the folder "
            "and that no other program holds the file, then run the command again."
        ) from error
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:
            raise  # a broken constraint or a bad query is our fault, not the file's
        raise UserError(
            f"{path} is damaged ({error}). Restore it from a copy, or grade into a new folder."
        ) from error


def read_setting(database: sqlite3.Connection, name: str) -> bytes | None:
    row = database.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return bytes(row[0]) if row else None


def write_setting(database: sqlite3.Connection, name: str, value: bytes | None) -> None:
    database.execute("DELETE FROM settings WHERE name = ?", (name,))
    if value is not None:
        database.execute("INSERT INTO settings VALUES (?, ?)", (name, value))


def newer_version(path: Path, found: int) -> UserError:
    return UserError(
        f"{path} was written by a newer version of Fourways (format {found}; this one reads "
        f"format {FORMAT}). Upgrade Fourways, or grade into a new folder."
    )


def _check_format(database: sqlite3.Connection, path: Path, create: bool) -> None:
    (found,) = database.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        raise newer_version(path, found)
    if found == FORMAT:
        return
    if database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise UserError(f"{path} is some other program's database. Use another folder.")
    if not create:
        raise UserError(f"{path} is empty. Restore it from a copy, or run `fourways grade` again.")
    schema = SCHEMA.read_text(encoding="utf-8")
    database.executescript(f"BEGIN; {schema} PRAGMA user_version = {FORMAT}; COMMIT;")
