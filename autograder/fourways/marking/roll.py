"""The class as a marker meets it: for each question, who gave which answer."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from fourways.marking.scores import fingerprint, needs_marking
from fourways.results.folder import Results, read_results
from fourways.term.model import Question
from fourways.written import Written


@dataclass(frozen=True)
class Author:
    id: str
    name: str
    written: Written


@dataclass(frozen=True)
class Roll:
    results: Results
    questions: dict[int, Question]
    authors: dict[str, Author]  # by alias
    to_mark: dict[int, dict[str, str]]  # each answer's fingerprint, by question and student id


def alias_of(student: str) -> str:
    """Stands for the student in addresses, where a marker would otherwise read their id."""
    return sha256(student.encode()).hexdigest()[:16]


def read_roll(path: Path) -> Roll:
    results = read_results(path)
    authors = [
        Author(record.student.id, record.student.name, record.written)
        for record in results.records()
        if record.written is not None
    ]
    questions = {question.number: question for question in results.term.questions}
    to_mark = {
        number: {
            author.id: fingerprint(author.written, question)
            for author in authors
            if needs_marking(author.written, question)
        }
        for number, question in questions.items()
    }
    return Roll(results, questions, {alias_of(author.id): author for author in authors}, to_mark)
