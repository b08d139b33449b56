"""From checks to points."""

from typing import NamedTuple

from pathcheck.parts import CHECKS, Task
from pathcheck.result import Check, Diagnosis, FunctionResult, Status


class Verdict(NamedTuple):
    """The checks that do not hold for one function."""

    failed: frozenset[str]
    held: frozenset[str] = frozenset()
    started: bool = True

    @property
    def passes(self) -> bool:
        return not (self.failed or self.held)

    def share(self, task: Task) -> float:
        """The fraction of the function's points earned."""
        weights = CHECKS[task.role]
        lost = sum(weights[check] for check in self.failed | self.held)
        return 1 - lost / sum(weights.values())


def mark(
    task: Task, points: float, verdict: Verdict, diagnoses: tuple[Diagnosis, ...]
) -> FunctionResult:
    weights = CHECKS[task.role]
    checks = []
    weight_so_far = 0
    for name, weight in weights.items():
        # Rounding the running total makes the checks add up to the points exactly.
        before = round(points * weight_so_far / sum(weights.values()), 2)
        weight_so_far += weight
        worth = _tidy(round(points * weight_so_far / sum(weights.values()), 2) - before)
        if name in verdict.held:
            checks.append(Check(name, "held", 0, worth))
        elif name in verdict.failed:
            checks.append(Check(name, "failed", 0, worth))
        else:
            checks.append(Check(name, "passed", worth, worth))
    score = _tidy(sum(check.score for check in checks))
    return FunctionResult(_status(verdict), score, _tidy(points), tuple(checks), diagnoses)


def _status(verdict: Verdict) -> Status:
    if not verdict.started:
        return "not_started"
    if verdict.failed:
        return "failing"
    return "held" if verdict.held else "passing"


def _tidy(points: float) -> float:
    points = round(points, 2)
    return int(points) if points == int(points) else points
