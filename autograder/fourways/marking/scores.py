"""What the stored marks are worth today, after any regrade or change of term."""

import hashlib
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from fourways.marking.store import Mark, comment_texts, read_marks
from fourways.term.model import Question, Term
from fourways.written import Written


class QuestionScore(NamedTuple):
    points: float | None  # None: not marked yet
    comments: tuple[str, ...] = ()
    changed: bool = False  # it was marked, but the answer has changed since


@dataclass(frozen=True)
class WrittenScore:
    questions: dict[int, QuestionScore]

    @property
    def score(self) -> float:
        return round(sum(score.points or 0 for score in self.questions.values()), 2)

    @property
    def unmarked(self) -> tuple[int, ...]:
        return tuple(number for number, score in self.questions.items() if score.points is None)

    @property
    def changed(self) -> tuple[int, ...]:
        return tuple(number for number, score in self.questions.items() if score.changed)


def written_score(
    connection: Connection, term: Term, student: str, written: Written
) -> WrittenScore:
    marks = {mark.question: mark for mark in read_marks(connection, student=student)}
    return WrittenScore(
        {
            question.number: _score(connection, written, question, marks.get(question.number))
            for question in term.questions
        }
    )


def needs_marking(written: Written, question: Question) -> bool:
    if not question.points:
        return False
    if question.extra_credit:
        number = question.number
        return bool(written.under(number) or written.maps or written.may_hide(number))
    return not written.nothing_handed_in


def fingerprint(written: Written, question: Question) -> str:
    """Of all that a mark rests on. Answers that share one are marked together."""
    evidence = written.under(question.number).split()
    if question.extra_credit:
        evidence += sorted(own.digest for own in written.maps)
    evidence += sorted(written.unreadable.values())
    if question.number not in written.answers and written.may_hide(question.number):
        evidence += " ".join([written.unplaced, *written.answers.values()]).split()
    return hashlib.sha256(" ".join(evidence).encode()).hexdigest()[:16]


def worth(mark: Mark, question: Question) -> float | None:
    """Its points. If the question's have changed, extra credit is capped and the rest scaled."""
    if mark.points is None:
        return None
    if question.extra_credit or not mark.out_of:
        return min(mark.points, question.points)
    return round(mark.points * question.points / mark.out_of, 2)


def _score(
    connection: Connection, written: Written, question: Question, mark: Mark | None
) -> QuestionScore:
    if not needs_marking(written, question):
        return QuestionScore(0)
    if mark is None:
        return QuestionScore(None)
    if mark.answer != fingerprint(written, question):
        return QuestionScore(None, changed=mark.points is not None)
    return QuestionScore(worth(mark, question), comment_texts(connection, mark))
