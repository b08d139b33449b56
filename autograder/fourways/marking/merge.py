"""Merge other markers' work. A row's history tells a later version from a rival one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from textwrap import shorten
from typing import TypeVar

import msgspec

from fourways.errors import UserError
from fourways.marking import store
from fourways.marking.roll import Roll, read_roll
from fourways.marking.store import Comment, Mark
from fourways.results.adjustments import read_adjustments
from fourways.results.database import open_database, read_setting
from fourways.results.folder import DATABASE
from fourways.term.model import Term
from fourways.wording import counted
from pathcheck.text import number

ALL = "all"
SQLITE_HEADER = b"SQLite format 3"

Row = TypeVar("Row", Mark, Comment)


class Choices:
    """Which side the user has taken in which conflicts."""

    def __init__(self, ours: Sequence[str], theirs: Sequence[str]) -> None:
        if both := set(ours).intersection(theirs):
            raise UserError(f"{both.pop()} is given to both --ours and --theirs. Choose one.")
        self._ours_wins = dict.fromkeys(ours, True) | dict.fromkeys(theirs, False)
        self._met = {ALL}

    def settle(self, name: str, ours: Row, theirs: Row) -> Row | None:
        self._met.add(name)
        ours_wins = self._ours_wins.get(name, self._ours_wins.get(ALL))
        return (
            None if ours_wins is None else _succeeding(ours if ours_wins else theirs, ours, theirs)
        )

    def unused(self) -> list[str]:
        return [name for name in self._ours_wins if name not in self._met]


@dataclass
class Outcome:
    source: Path
    marks: int = 0
    comments: int = 0
    conflicts: list[str] = field(default_factory=list)
    strangers: set[str] = field(default_factory=set)
    outdated: list[str] = field(default_factory=list)
    adjusted: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        merged = f"{counted(self.marks, 'mark')} and {counted(self.comments, 'comment')} merged"
        yield f"{self.source}: {merged}, {counted(len(self.conflicts), 'conflict')}."
        yield from self.conflicts
        for names, note in (
            (self.strangers, "Left out, as they have no work here (grade it, then merge again)"),
            (self.outdated, "Left out, as they marked another version of the answer"),
            (self.adjusted, "Adjusted differently there (repeat `fourways adjust` here if needed)"),
        ):
            if names:
                yield f"  {note}: {', '.join(sorted(names))}"


def merge_into(path: Path, others: Sequence[Path], choices: Choices) -> list[Outcome]:
    """If any of the others cannot be read, nothing is merged."""
    roll = read_roll(path)
    outcomes = []
    with roll.results.database() as ours:
        ours.execute("BEGIN IMMEDIATE")
        for other in others:
            with open_database(_database_of(other, path)) as theirs:
                _check_same_questions(roll, theirs, other)
                outcomes.append(Outcome(other))
                _merge_comments(ours, theirs, choices, outcomes[-1])
                _merge_marks(roll, ours, theirs, choices, outcomes[-1])
                outcomes[-1].adjusted = [
                    student
                    for student in roll.results.students()
                    if read_adjustments(theirs, student).items()
                    - read_adjustments(ours, student).items()
                ]
    return outcomes


def _database_of(other: Path, results: Path) -> Path:
    file = other / DATABASE if other.is_dir() else other
    if not file.is_file():
        raise UserError(f"There is no {file}. Give another marker's results or their {DATABASE}.")
    with file.open("rb") as opened:
        if opened.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
            raise UserError(
                f"{file} is not a database. Give another marker's results, unzipped, or their "
                f"{DATABASE}."
            )
    if file.samefile(results / DATABASE):
        raise UserError(f"{other} is {results} itself. Give another marker's copy.")
    return file


def _check_same_questions(roll: Roll, theirs: Connection, other: Path) -> None:
    def asked(term: Term) -> list[str]:
        return [term.name, *(question.prompt for question in term.questions)]

    stored = read_setting(theirs, "term")
    if not stored or asked(msgspec.json.decode(stored, type=Term)) != asked(roll.results.term):
        raise UserError(
            f"{other} was graded under another term, or with other questions. Nothing was merged. "
            "Grade both with the same term file, then merge again."
        )


def _merge_comments(
    ours: Connection, theirs: Connection, choices: Choices, outcome: Outcome
) -> None:
    own = store.read_comments(ours)
    for their in store.read_comments(theirs).values():
        our = own.get(their.id)
        merged = _later(our, their)
        if our and not merged:
            name = f"comment/{our.id}"
            same = our.text == their.text
            merged = _succeeding(our, our, their) if same else choices.settle(name, our, their)
            if not merged:
                outcome.conflicts.append(_conflict(name, repr(our.text), repr(their.text)))
        if merged and merged is not our:
            store.write_comments(ours, [merged])
            outcome.comments += 1


def _merge_marks(
    roll: Roll, ours: Connection, theirs: Connection, choices: Choices, outcome: Outcome
) -> None:
    own = {(mark.student, mark.question): mark for mark in store.read_marks(ours)}
    authors = {author.id: author for author in roll.authors.values()}
    for their in sorted(store.read_marks(theirs), key=lambda mark: (mark.question, mark.student)):
        our, name = own.get((their.student, their.question)), f"{their.student}/{their.question}"
        merged = _later(our, their)
        answer = roll.to_mark.get(their.question, {}).get(their.student)
        if our and merged is our:
            continue
        if their.student not in authors:
            outcome.strangers.add(their.student)
            continue
        if their.answer != answer:
            outcome.outdated.append(name)
            continue
        if our and not merged:
            merged = _reconciled(our, their) or choices.settle(name, our, their)
        if merged:
            store.write_marks(ours, [merged])
            outcome.marks += 1
        elif our:
            text = authors[our.student].written.answers.get(our.question, "(blank)")
            sides = _described(ours, our), _described(theirs, their)
            outcome.conflicts.append(f"{_conflict(name, *sides)}\n    answer: {shorten(text, 200)}")


def _later(our: Row | None, their: Row) -> Row | None:
    """The one that was made from the other. None if each was made without the other."""
    if our is None:
        return their
    if store.version(their) in our.history.split():
        return our
    return their if store.version(our) in their.history.split() else None


def _reconciled(our: Mark, their: Mark) -> Mark | None:
    """Rival marks that do not disagree, as one with the comments of both."""
    if our.answer != their.answer:  # ours is of an answer that has since changed
        return _succeeding(their, our, their)
    if len({(mark.points, mark.out_of) for mark in (our, their) if mark.points is not None}) > 1:
        return None
    comments = " ".join(dict.fromkeys(f"{our.comments} {their.comments}".split()))
    marked = their if our.points is None else our
    return _succeeding(marked._replace(comments=comments), our, their)


def _succeeding(row: Row, our: Row, their: Row) -> Row:
    """With both histories, so that no later merge, in either direction, raises it again."""
    return row._replace(history=store.history_after(our, their))


def _described(connection: Connection, mark: Mark) -> str:
    points = f"{number(mark.points or 0)} of {number(mark.out_of)}"
    return ", ".join([points, *map(repr, store.comment_texts(connection, mark))])


def _conflict(name: str, ours: str, theirs: str) -> str:
    return f"  {name}\n    ours:   {ours}\n    theirs: {theirs}"
