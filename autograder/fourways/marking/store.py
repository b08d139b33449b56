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


def read_marks(connection: Connection, **wanted: str | int) -> list[Mark]:
    """All marks, or those of a `student`, a `question` or both. The last written comes last."""
    conditions = " AND ".join(f"{column} = :{column}" for column in wanted) or "1"
    rows = connection.execute(
        f"SELECT {', '.join(Mark._fields)} FROM written_marks WHERE {conditions} ORDER BY rowid",
        wanted,
    )
    return list(map(Mark._make, rows))


def marked_answers(connection: Connection) -> list[tuple[str, int, str]]:
    """The student, question and fingerprint of everything with points, in the order written."""
    return connection.execute(
        "SELECT student, question, answer FROM written_marks WHERE points NOT NULL ORDER BY rowid"
    ).fetchall()


def comment_texts(connection: Connection, mark: Mark) -> tuple[str, ...]:
    query = "SELECT text FROM written_comments WHERE id = ? AND text != ''"
    rows = (row for key in mark.comments.split() for row in connection.execute(query, (key,)))
    return tuple(dict.fromkeys(text for (text,) in rows))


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
