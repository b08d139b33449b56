"""A cause found, and its way into a `Diagnosis`."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from pathcheck.diagnose.advice import ADVICE
from pathcheck.judge.attempt import Attempt
from pathcheck.judge.function import Call
from pathcheck.judge.order import Flaw
from pathcheck.judge.values import show
from pathcheck.parts import PART_OF, Task
from pathcheck.result import Diagnosis, Route
from pathcheck.text import cell
from pathcheck.world import TOLERANCE, World

AnyCall = TypeVar("AnyCall", bound=Call)
Rules = Sequence[tuple[str, Callable[[AnyCall], Any]]]  # each a code, and a test of one call

# Almost any rule fits a case or two, as when a student reruns a single one.
ENOUGH_CASES = 3


class Finding(NamedTuple):
    code: str
    facts: str  # what happened on this case; the advice for the code says why it matters
    call: Call | None
    checks: Collection[str] = ()
    flaw: Flaw | None = None  # where the replay opens


def fitting(rules: Rules[AnyCall], calls: Sequence[AnyCall]) -> str | None:
    """The code of the first rule that describes every call."""
    return next((code for code, rule in rules if always(rule, calls)), None)


def always(rule: Callable[[AnyCall], Any], calls: Sequence[AnyCall]) -> bool:
    return len(calls) >= ENOUGH_CASES and all(map(rule, calls))


def first_flawed(calls: Sequence[AnyCall], check: str) -> AnyCall | None:
    return next((call for call in calls if check in call.flaws), None)


def name(world: World, number: int) -> str:
    return cell(world.points[number]) if number >= 0 else "a cell that is not on the map"


def to_diagnosis(task: Task, finding: Finding, checks: tuple[str, ...]) -> Diagnosis:
    advice = ADVICE[finding.code]
    neighbors = PART_OF[task.name].helper("neighbors")
    words = {"function": task.name, "neighbors": neighbors and neighbors.name}
    diagnosis = Diagnosis(
        finding.code,
        f"{finding.facts} {advice.why.format_map(words)}".replace("\n ", "\n").strip(),
        advice.hint.format_map(words),
        advice.section or task.section,
        checks,
    )
    if (call := finding.call) is None:
        return diagnosis
    case, failure = call.world.case, call.trace.failure
    diagnosis = replace(
        diagnosis,
        case_number=call.number,
        map=case.map,
        start=case.start,
        goal=None if task.role == "neighbors" else case.goal,
        moves=case.moves,
        returned=None if failure or task.role == "guide" else show(call.value),
        frames=failure.frames if failure else (),
    )
    return _with_search(diagnosis, call, finding.flaw) if isinstance(call, Attempt) else diagnosis


def _with_search(diagnosis: Diagnosis, attempt: Attempt, flaw: Flaw | None) -> Diagnosis:
    world = attempt.world
    points = world.points
    path = [points[number] for number in attempt.path[: 2 * len(points)] if number >= 0]
    price = attempt.price if attempt.is_legal else None
    is_dear = price is not None and price > world.best + TOLERANCE and attempt.priority != "h"
    steps = attempt.steps[: attempt.steps.index(-1)] if -1 in attempt.steps else attempt.steps
    return replace(
        diagnosis,
        path=Route(tuple(path), price) if path else None,
        cheaper=Route(tuple(points[n] for n in world.cheapest_path), world.best)
        if is_dear
        else None,
        expanded=tuple(points[number] for number in steps),
        bad_step=None if flaw is None or flaw.step is None else flaw.step + 1,
        expected=tuple(points[number] for number in flaw.expected) if flaw else (),
    )
