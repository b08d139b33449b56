"""Save what the page sends, unless it was decided on a view that is out of date."""

from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct
from werkzeug.exceptions import BadRequest, Conflict

from fourways.marking import store
from fourways.marking.roll import Roll
from fourways.term.model import Question
from pathcheck.text import number

MAX_COMMENT = 5000


class MarkChange(Struct):
    question: int
    answer: str  # the fingerprint of what the marker saw
    versions: dict[str, str]  # of the marks that the marker saw, by alias
    points: float | None
    comments: list[str]


class CommentChange(Struct):
    question: int
    text: Annotated[str, Meta(max_length=MAX_COMMENT)]
    id: str | None = None  # None: a new one
    version: str = ""


def save_marks(roll: Roll, connection: Connection, change: MarkChange) -> dict[str, str]:
    """Mark all of the students or none. Returns their new versions."""
    question = _asked(roll, change.question)
    if change.points is not None and not 0 <= change.points <= question.points:
        raise BadRequest(f"Give a mark from 0 to {number(question.points)}.")

    connection.execute("BEGIN IMMEDIATE")
    if change.comments and not set(change.comments) <= store.read_comments(connection).keys():
        raise BadRequest("There is no such comment. Reload the page.")
    marks = {}
    for alias, seen in change.versions.items():
        author = roll.authors.get(alias)
        if author is None or roll.to_mark[question.number].get(author.id) != change.answer:
            raise Conflict("This answer has changed in a regrade.")
        stored = store.read_marks(connection, student=author.id, question=question.number)
        old = stored[0] if stored else None
        if store.version(old) != seen:
            raise Conflict("This answer has been marked in another tab, or by a merge.")
        marks[alias] = store.Mark(
            student=author.id,
            question=question.number,
            answer=change.answer,
            points=None if change.points is None else round(change.points, 2),
            out_of=question.points,
            comments=" ".join(change.comments),
            history=store.history_after(old),
        )
    store.write_marks(connection, marks.values())
    return {alias: store.version(mark) for alias, mark in marks.items()}


def save_comment(roll: Roll, connection: Connection, change: CommentChange) -> str:
    """Returns its id. A new comment with the words of an old one is the old one."""
    _asked(roll, change.question)
    connection.execute("BEGIN IMMEDIATE")
    comments = store.read_comments(connection)
    text = change.text.strip()
    if change.id is None:
        for comment in comments.values():
            if (comment.question, comment.text) == (change.question, text):
                return comment.id
        old, key = None, store.new_id()
    else:
        old, key = comments.get(change.id), change.id
        if old is None or store.version(old) != change.version:
            raise Conflict("This comment has been changed in another tab, or by a merge.")
    new = store.Comment(key, change.question, text, store.history_after(old))
    store.write_comments(connection, [new])
    return key


def _asked(roll: Roll, question: int) -> Question:
    if question not in roll.questions:
        raise Conflict("This question is no longer asked.")
    return roll.questions[question]
