"""What a handout is made of. A notebook gives each piece a cell."""

import re
from dataclasses import dataclass

from fourways.term.model import Question, Term
from pathcheck.parts import PART_OF, PARTS
from pathcheck.text import number


@dataclass(frozen=True)
class Prose:
    text: str


@dataclass(frozen=True)
class Ask:
    question: Question

    @property
    def text(self) -> str:
        question = self.question
        worth = f"{number(question.points)} point{'' if question.points == 1 else 's'}"
        worth = f"extra credit, up to {worth}" if question.extra_credit else worth
        return f"**Question {question.number}** ({worth}). {question.prompt}"


@dataclass(frozen=True)
class Given:
    """Where a notebook has the code that comes ready with a part."""

    part: str


@dataclass(frozen=True)
class Write:
    """Where a notebook has the cell for a function."""

    function: str


Piece = Prose | Ask | Given | Write


class Places:
    """What a template calls to place a piece. Each call leaves a mark to cut the text at."""

    MARK = "\0"

    def __init__(self, term: Term) -> None:
        self._term = term
        self._placed: list[Piece] = []

    def ask(self, section: str | None = None) -> str:
        questions = [q for q in self.unasked() if section in (None, q.section)]
        return self._place(*map(Ask, questions))

    def given(self, part: str) -> str:
        return self._place(Given(part)) if PARTS[part].name in self._term.parts else ""

    def write(self, function: str) -> str:
        part = PART_OF[function].name
        return self.given(part) + self._place(Write(function)) if part in self._term.parts else ""

    def unasked(self) -> list[Question]:
        return [question for question in self._term.questions if Ask(question) not in self._placed]

    def unwritten(self) -> list[str]:
        tasks = (task.name for part in self._term.parts for task in PARTS[part].tasks)
        return [name for name in tasks if Write(name) not in self._placed]

    def cut(self, text: str) -> list[Piece]:
        cut: list[Piece] = []
        for prose, piece in zip(text.split(self.MARK), [*self._placed, None], strict=True):
            if prose.strip():
                cut.append(Prose(re.sub(r"\n{3,}", "\n\n", prose).strip("\n")))
            if piece:
                cut.append(piece)
        return cut

    def _place(self, *pieces: Piece) -> str:
        new = [piece for piece in pieces if piece not in self._placed]
        self._placed += new
        return self.MARK * len(new)
