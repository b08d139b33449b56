"""Marks and comments in marks.sqlite.

Every row carries its history: a random id for each time that it was written, newest first. That
tells a browser tab whether it saw the latest version, and a merge which of two rows is the later.
"""

import secrets
from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple


class Mark(NamedTuple):
    student: str
    question: int
    answer: str  # the fingerprint of what was marked
    points: float | None  # None: not marked, though it may have comments
    out_of: float
    comments: str  # their ids, separated by spaces
    history: str


class Comment(NamedTuple):
    id: str
    question: int
    text: str  # empty once it is withdrawn
    history: str


def new_id() -> str:
    return secrets.token_hex(6)


def version(row: Mark | Comment | None) -> str:
    return row.history.partition(" ")[0] if row else ""


def history_after(*rows: Mark | Comment | None) -> str:
    """The history of a new version that replaces these."""
    earlier = (step for row in rows if row for step in row.history.split())
    return " ".join(dict.fromkeys([new_id(), *earlier]))


def read_marks(connection: Connection, question: int | None = None) -> dict[tuple[str, int], Mark]:
    rows = connection.execute(
        f"SELECT {', '.join(Mark._fields)} FROM written_marks WHERE ?1 IS NULL OR question = ?1",
        (question,),
    )
    return {(row[0], row[1]): Mark(*row) for row in rows}


def read_mark(connection: Connection, student: str, question: int) -> Mark | None:
    row = connection.execute(
        f"SELECT {', '.join(Mark._fields)} FROM written_marks WHERE student = ? AND question = ?",
        (student, question),
    ).fetchone()
    return Mark(*row) if row else None


def read_comments(connection: Connection) -> dict[str, Comment]:
    """Oldest first, so that each keeps its key on the marking page."""
    rows = connection.execute(
        f"SELECT {', '.join(Comment._fields)} FROM written_comments ORDER BY rowid"
    )
    return {row[0]: Comment(*row) for row in rows}


def write_marks(connection: Connection, marks: Iterable[Mark]) -> None:
    connection.executemany(
        f"REPLACE INTO written_marks ({', '.join(Mark._fields)}) VALUES (?, ?, ?, ?, ?, ?, ?)",
        marks,
    )


def write_comments(connection: Connection, comments: Iterable[Comment]) -> None:
    connection.executemany(
        f"INSERT INTO written_comments ({', '.join(Comment._fields)}) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (id) DO UPDATE SET text = excluded.text, history = excluded.history",
        comments,
    )
