"""Judges one function, whatever its role."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from pathcheck.judge.attempt import Attempt, read_attempt
from pathcheck.judge.guide import GuideProbe, judge_guide
from pathcheck.judge.helpers import DistanceProbe, NeighborsProbe, judge_distance, judge_neighbors
from pathcheck.judge.search import judge_search
from pathcheck.judge.verdict import Verdict
from pathcheck.parts import CHECKS, TASKS, Task
from pathcheck.watch.calls import MISSING
from pathcheck.watch.trace import Trace
from pathcheck.world import World

Call = Attempt | NeighborsProbe | DistanceProbe | GuideProbe

SHORT = 200  # characters returned, and expansions


class _Judge(NamedTuple):
    read: Callable[..., Call]
    decide: Callable[[Any], Verdict]


_ROLES = {
    "neighbors": _Judge(NeighborsProbe, judge_neighbors),
    "distance": _Judge(DistanceProbe, judge_distance),
    "guide": _Judge(GuideProbe, judge_guide),
    "search": _Judge(read_attempt, judge_search),
}


class Judged(NamedTuple):
    verdict: Verdict
    calls: list[Any]  # each a `Call` of the function's role, smallest case first


def judge(task: Task, worlds: Mapping[int, World], traces: Mapping[int, Trace]) -> Judged:
    """`worlds` and `traces` go by case number."""
    calls = []
    for number, world in worlds.items():
        trace = traces[number]
        is_short = len(trace.returned) + len(trace.expanded) < SHORT and not trace.failure
        calls.append((_read_again if is_short else _read)(task.name, number, world, trace))
    errors = {trace.failure and trace.failure.error for trace in traces.values()}
    if errors <= {MISSING, "NotImplementedError"}:
        return Judged(Verdict(frozenset(CHECKS[task.role]), started=False), calls)
    return Judged(_ROLES[task.role].decide(calls), calls)


def _read(function: str, number: int, world: World, trace: Trace) -> Any:
    task = TASKS[function]
    priority = (task.priority,) if task.priority else ()
    return _ROLES[task.role].read(number, world, trace, *priority)


# On small cases, many students in a class leave the very same trace.
_read_again = lru_cache(maxsize=4096)(_read)
