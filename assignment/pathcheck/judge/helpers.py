"""The checks of the functions that searches lean on: neighbours, and the distance."""

from collections.abc import Sequence
from typing import Any

from pathcheck.cases import Point
from pathcheck.judge.values import as_number, is_point, returned
from pathcheck.judge.verdict import Verdict
from pathcheck.parts import CHECKS
from pathcheck.watch.trace import Trace
from pathcheck.world import World, length

# Tighter than a route's tolerance, since a search adds these up.
HELPER_TOLERANCE = 0.0005
HELPER_PLACES = 4  # enough to show a value that is out by more


class NeighborsProbe:
    """One call of a neighbour function."""

    def __init__(self, number: int, world: World, trace: Trace) -> None:
        self.number = number
        self.world = world
        self.trace = trace
        self.value = returned(trace)
        self.right = {world.points[to]: cost for to, cost in world.moves[world.start].items()}
        entries = self.value if type(self.value) is list else [None]
        self.pairs: list[tuple[Point, Any]] = [
            ((entry[0][0], entry[0][1]), entry[1])
            for entry in entries
            if type(entry) is list and len(entry) == 2 and is_point(entry[0])
        ]
        self.is_well_formed = len(self.pairs) == len(entries)
        self.cells = [point for point, _ in self.pairs]
        self.flaws = set()
        if trace.changed_map or not self.is_well_formed or sorted(self.cells) != sorted(self.right):
            self.flaws.add("cells")
        if any(p in self.right and not close(cost, self.right[p]) for p, cost in self.pairs):
            self.flaws.add("costs")


class DistanceProbe:
    """One call of a distance function."""

    def __init__(self, number: int, world: World, trace: Trace) -> None:
        self.number = number
        self.world = world
        self.trace = trace
        self.value = returned(trace)
        (x1, y1), (x2, y2) = world.case.start, world.case.goal
        self.offset = x1 - x2, y1 - y2
        self.right = length(self.offset, world.norm)
        self.flaws = set() if close(self.value, self.right) else {"distance"}


def judge_neighbors(probes: Sequence[NeighborsProbe]) -> Verdict:
    finds_some = any(point in probe.right for probe in probes for point in probe.cells)
    if not finds_some and any(probe.flaws for probe in probes):
        return Verdict(frozenset(CHECKS["neighbors"]), started=_says_something(probes))
    return Verdict(frozenset(check for probe in probes for check in probe.flaws))


def judge_distance(probes: Sequence[DistanceProbe]) -> Verdict:
    failed = frozenset(check for probe in probes for check in probe.flaws)
    return Verdict(failed, started=not failed or _says_something(probes))


def close(value: Any, right: float) -> bool:
    number = as_number(value)
    return number is not None and abs(number - right) <= HELPER_TOLERANCE


def _says_something(probes: Sequence[NeighborsProbe | DistanceProbe]) -> bool:
    """The skeleton's functions return [] and 0."""
    return any(probe.value not in ([], 0) for probe in probes)
