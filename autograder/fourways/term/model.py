"""A term with every default filled in and every file read, so that it can be stored whole."""

from dataclasses import dataclass
from datetime import datetime

from pathcheck.cases import Case


@dataclass(frozen=True)
class Question:
    number: int
    section: str  # where the handout asks it
    prompt: str
    points: float
    extra_credit: bool = False
    # For markers only. Jinja templates: their figures come from the reference on the term's map.
    model_answer: str = ""
    look_for: str = ""


@dataclass(frozen=True)
class LatePolicy:
    due: datetime | None = None  # with its zone
    zone: str | None = None  # the course's IANA zone, for platforms whose times carry none
    grace_minutes: float = 0
    percent_per_day: float = 0  # of the mark earned, for each day or part of one
    max_percent: float = 100


@dataclass(frozen=True)
class Term:
    name: str
    seed: int | None
    parts: tuple[str, ...]  # keys of `pathcheck.parts.PARTS` in order, "path_planning" included
    tiles: dict[str, int]
    map: tuple[str, ...]  # the handout's terrain.txt
    examples: tuple[Case, ...]  # the handout's five searches on that map
    points: dict[str, float]  # by function; "mypy" too, when it has any
    questions: tuple[Question, ...]  # those asked
    late: LatePolicy
    handout: str | None = None  # the instructor's own template

    @property
    def code_points(self) -> float:
        return round(sum(self.points.values()), 2)

    @property
    def max_score(self) -> float:
        written = sum(question.points for question in self.questions if not question.extra_credit)
        return round(self.code_points + written, 2)
