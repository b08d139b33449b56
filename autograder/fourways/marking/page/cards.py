"""One question across the class, as the page gets it. A card is an answer and all who gave it."""

from collections import Counter
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from markdown_it import MarkdownIt

from fourways.marking import store
from fourways.marking.roll import Author, Roll, alias_of
from fourways.marking.scores import worth
from fourways.term.model import Question
from fourways.written.guide import model_answer

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class State(NamedTuple):
    """Students share a card only if they agree in all this, so no mark hides behind another."""

    answer: str  # its fingerprint
    points: float | None = None
    comments: str = ""
    earlier: float | None = None  # the points that it had before the answer changed


@dataclass(frozen=True)
class Card:
    answer: str
    text: str
    copied: str  # above the text, and taken for a copy of the question
    points: float | None
    comments: list[str]
    earlier: float | None
    versions: dict[str, str]  # of each student's mark, by alias
    names: list[str]
    look_further: bool  # there is more to see than the text: maps, or where a blank may be answered


def question_view(roll: Roll, connection: Connection, number: int | None) -> dict[str, object]:
    """With no number, the question that was last marked."""
    marked = [
        (student, question)
        for student, question, answer in store.marked_answers(connection)
        if roll.to_mark.get(question, {}).get(student) == answer
    ]
    question = roll.questions[number or (marked[-1][1] if marked else min(roll.questions))]
    done = Counter(question for _, question in marked)
    marks = store.read_marks(connection, question=question.number)
    return {
        "number": question.number,
        "points": question.points,
        "prompt": MARKDOWN.renderInline(question.prompt),
        "model": MARKDOWN.render(model_answer(question, roll.results.term)),
        "cards": _cards(roll, question, {mark.student: mark for mark in marks}),
        "latest": alias_of(marks[-1].student) if marks else None,
        "comments": comments_view(connection, question.number),
        "progress": [
            {"number": number, "done": done[number], "total": len(answers)}
            for number, answers in roll.to_mark.items()
        ],
    }


def comments_view(connection: Connection, question: int) -> list[dict[str, str]]:
    return [
        {"id": comment.id, "text": comment.text, "version": store.version(comment)}
        for comment in store.read_comments(connection).values()
        if comment.question == question
    ]


def _cards(roll: Roll, question: Question, marks: dict[str, store.Mark]) -> list[Card]:
    groups: dict[State, dict[str, Author]] = {}
    # A card shows the details of its first student, so those with more to show come first.
    for alias, author in sorted(
        roll.authors.items(),
        key=lambda pair: (not pair[1].written.may_hide(question.number), pair[0]),
    ):
        if answer := roll.to_mark[question.number].get(author.id):
            state = _state(answer, marks.get(author.id), question)
            groups.setdefault(state, {})[alias] = author
    cards = [_card(state, authors, question, marks) for state, authors in groups.items()]
    # Blanks first. Answers that begin alike follow each other, which helps to mark them alike.
    return sorted(cards, key=lambda card: (card.text.lower(), card.look_further, card.answer))


def _state(answer: str, mark: store.Mark | None, question: Question) -> State:
    if mark is None:
        return State(answer)
    if mark.answer != answer:
        return State(answer, earlier=worth(mark, question))
    return State(answer, worth(mark, question), mark.comments)


def _card(
    state: State, authors: dict[str, Author], question: Question, marks: dict[str, store.Mark]
) -> Card:
    written = next(iter(authors.values())).written
    return Card(
        answer=state.answer,
        text=written.answers.get(question.number, ""),
        copied=written.copied.get(question.number, ""),
        points=state.points,
        comments=state.comments.split(),
        earlier=state.earlier,
        versions={alias: store.version(marks.get(author.id)) for alias, author in authors.items()},
        names=[author.name or author.id for author in authors.values()],
        look_further=question.extra_credit or written.may_hide(question.number),
    )
