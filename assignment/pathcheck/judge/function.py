"""Judges one function, whatever its role."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pathcheck.judge.attempt import Attempt
from pathcheck.judge.guide import GuideProbe, judge_guide
from pathcheck.judge.helpers import DistanceProbe, NeighborsProbe, judge_distance, judge_neighbors
from pathcheck.judge.search import judge_search
from pathcheck.judge.verdict import Verdict
from pathcheck.parts import CHECKS, Task
from pathcheck.watch.calls import MISSING
from pathcheck.watch.trace import Trace
from pathcheck.world import World

Call = Attempt | NeighborsProbe | DistanceProbe | GuideProbe

_ROLES: dict[str, tuple[Any, Any]] = {
    "neighbors": (NeighborsProbe, judge_neighbors),
    "distance": (DistanceProbe, judge_distance),
    "guide": (GuideProbe, judge_guide),
    "search": (Attempt, judge_search),
}


class Judged(NamedTuple):
    verdict: Verdict
    calls: list[Any]  # each a `Call` of the function's role, smallest case first


def judge(task: Task, worlds: Mapping[int, World], traces: Mapping[int, Trace]) -> Judged:
    """`worlds` and `traces` go by case number."""
    read, decide = _ROLES[task.role]
    priority = (task.priority,) if task.priority else ()
    calls = [read(number, world, traces[number], *priority) for number, world in worlds.items()]
    errors = {trace.failure and trace.failure.error for trace in traces.values()}
    if errors <= {MISSING, "NotImplementedError"}:
        return Judged(Verdict(frozenset(CHECKS[task.role]), started=False), calls)
    return Judged(decide(calls), calls)
