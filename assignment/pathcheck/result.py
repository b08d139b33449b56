"""What the judge decided. Renderers read these and never compute a mark."""

from dataclasses import dataclass
from typing import Literal

from pathcheck.cases import Case, Point
from pathcheck.watch.trace import Frame, Problem

Status = Literal["not_started", "failing", "held", "passing"]


@dataclass(frozen=True)
class Check:
    name: str
    status: Literal["passed", "failed", "held"]  # held: for staff to decide; no points yet
    score: float
    max_score: float


@dataclass(frozen=True)
class Route:
    cells: tuple[Point, ...]
    cost: float | None  # its true price; None if it is no legal walk


@dataclass(frozen=True)
class Diagnosis:
    """One cause of lost points, shown on the smallest case that fails by it."""

    code: str  # stable; the class report counts these
    message: str  # what happened, and why it matters
    hint: str
    section: str  # the heading to reread in the handout
    checks: tuple[str, ...] = ()  # the checks that it explains

    # The case, where there is one. `case_number` counts from 1 among the function's cases.
    case_number: int | None = None
    map: tuple[str, ...] = ()
    start: Point | None = None
    goal: Point | None = None  # None for a neighbour function
    moves: int = 4

    returned: str | None = None  # as Python would print it, shortened
    frames: tuple[Frame, ...] = ()
    path: Route | None = None
    cheaper: Route | None = None

    # For the replay. Steps are first expansions and count from 1, here and in messages.
    expanded: tuple[Point, ...] = ()
    bad_step: int | None = None  # one past the last step, if the search stopped too soon
    expected: tuple[Point, ...] = ()  # any of these would have been right; none: it should stop

    @property
    def case(self) -> Case | None:
        if self.start is None:
            return None
        return Case(self.map, self.start, self.goal or self.start, self.moves)


@dataclass(frozen=True)
class FunctionResult:
    status: Status
    score: float
    max_score: float
    checks: tuple[Check, ...]
    diagnoses: tuple[Diagnosis, ...] = ()  # the one to fix first comes first


@dataclass(frozen=True)
class Assessment:
    functions: dict[str, FunctionResult]  # in the handout's order
    problems: tuple[Problem, ...] = ()

    @property
    def score(self) -> float:
        return round(sum(result.score for result in self.functions.values()), 2)

    @property
    def max_score(self) -> float:
        return round(sum(result.max_score for result in self.functions.values()), 2)
