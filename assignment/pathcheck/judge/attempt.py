"""One search on one case: what it did and returned, and which checks that breaks."""

from itertools import pairwise
from math import inf

from pathcheck.judge.order import Flaw, effort_flaw, order_flaw
from pathcheck.judge.values import as_cells, as_number, returned
from pathcheck.parts import Priority
from pathcheck.watch.trace import Trace
from pathcheck.world import TOLERANCE, World

MOST_RUNS = 5  # of searches in one call


class Attempt:
    def __init__(self, number: int, world: World, trace: Trace, priority: Priority) -> None:
        self.number = number
        self.world = world
        self.priority = priority
        self.trace = trace
        self.value = returned(trace)
        self.is_triple = type(self.value) is list and len(self.value) == 3
        count, cost, path = self.value if self.is_triple else (None, None, None)
        self.count = as_number(count)
        self.cost = as_number(cost)
        self.path = as_cells(path, world) or []
        self.price = world.price(self.path)
        self.is_legal = self.price is not None and world.joins_the_ends(self.path)
        calls = trace.expanded
        if calls and calls[0] == world.goal != world.start:
            calls = calls[1:]  # a look at the goal before the search begins is no expansion
        self.calls = calls
        self.steps = list(dict.fromkeys(self._before_walking_back(calls)))
        self.flaws = self._edge_flaws() if world.is_edge_case else self._flaws()
        if trace.changed_map:
            self.flaws["edge_cases"] = Flaw("changed_map")

    def _before_walking_back(self, calls: tuple[int, ...]) -> tuple[int, ...]:
        """A walk back may ask about cells of the path that the search only saw."""
        if self.is_legal and self.world.goal in calls:
            after_goal = calls.index(self.world.goal) + 1
            if set(self.path).issuperset(calls[after_goal:]):
                return calls[:after_goal]
        return calls

    @property
    def says_no_path(self) -> bool:
        return self.is_triple and self.cost == -1 and self.value[2] is None

    @property
    def has_seen_goal(self) -> bool:
        return any(self.world.goal in self.world.moves[cell] for cell in self.steps if cell >= 0)

    @property
    def unexpanded(self) -> set[int]:
        """The cells that a legal path passes through, yet the search never asked about."""
        return set(self.path[:-1]).difference(self.calls) if self.is_legal else set()

    def _edge_flaws(self) -> dict[str, Flaw]:
        if self.world.best == inf:
            return {} if self.says_no_path else {"edge_cases": Flaw("no_path_value")}
        if self.cost == 0 and self.path in ([self.world.start], [self.world.start] * 2):
            return {}
        return {"edge_cases": Flaw("start_is_goal")}

    def _flaws(self) -> dict[str, Flaw]:
        order = order_flaw(self.world, self.priority, self.steps)
        flaws: dict[str, Flaw | None]
        if self.trace.failure or not self.is_triple:
            flaws = dict.fromkeys(("path", "cost", "visited"), Flaw("no_result"))
        else:
            flaws = {
                "path": None if self.is_legal else Flaw("illegal_path"),
                "cost": self._cost_flaw(),
                "visited": order or self._effort_flaw() or self._count_flaw(),
            }
        flaws["order"] = order
        if order:
            flaws["visited"] = order
        return {check: flaw for check, flaw in flaws.items() if flaw}

    def _cost_flaw(self) -> Flaw | None:
        if self.is_legal and not same(self.cost, self.price):
            return Flaw("not_the_price")
        if self.priority != "h":
            return None if same(self.cost, self.world.best) else Flaw("not_cheapest")
        if self.is_legal or same(self.cost, self.world.price(self.walked)):
            return None
        return Flaw("not_the_price")

    @property
    def walked(self) -> list[int]:
        """Best-first heads straight for the goal, so its steps show the route that it found,
        even when the path that it returns is spoilt."""
        goal = self.world.goal
        steps = self.steps[: self.steps.index(goal)] if goal in self.steps else self.steps
        return [*steps, -1 if goal is None else goal]

    def _effort_flaw(self) -> Flaw | None:
        if flaw := effort_flaw(self.world, self.priority, self.steps):
            return flaw
        if missed := self.unexpanded:
            return Flaw("path_not_expanded", len(self.steps), tuple(sorted(missed)))
        return None

    def _count_flaw(self) -> Flaw | None:
        if self.count is None or self.count < len(self.steps) - (self.world.goal in self.steps):
            return Flaw("count_too_low")
        if self.count > len(self.trace.expanded) + 1 and self.count > self.most_taken():
            return Flaw("count_too_high")
        return None

    def most_taken(self) -> int:
        """How many entries a correct search could have taken from its open list, counting those
        that it dropped without expanding them."""
        world = self.world
        if self.priority == "depth":
            return 1 + sum(len(world.moves[cell]) for cell in self.calls)
        if self.priority == "h":
            return 1 + len(self.calls)
        limit = world.best + TOLERANCE
        to_go = world.h if self.priority == "f" else [0] * len(world.h)
        g, moves = world.g, world.moves
        keys = [g[u] + cost + to_go[v] for u in self.steps for v, cost in moves[u].items()]
        return 1 + len([key for key in keys if key <= limit])


def read_attempt(number: int, world: World, trace: Trace, priority: Priority) -> Attempt:
    """A search may run another inside it, to check its answer or to bound its cost. Each run begins
    at the start, and the search's own is one whose order, effort and count are all right."""
    whole = Attempt(number, world, trace, priority)
    calls = trace.expanded
    if "visited" in whole.flaws and not trace.failure and 1 < calls.count(world.start) <= MOST_RUNS:
        starts = [place for place, cell in enumerate(calls) if cell == world.start]
        for begin, end in pairwise([*starts, None]):
            run = Attempt(number, world, trace._replace(expanded=calls[begin:end]), priority)
            if "visited" not in run.flaws:
                return run
    return whole


def same(one: float | None, other: float | None) -> bool:
    return one is not None and other is not None and abs(one - other) <= TOLERANCE
