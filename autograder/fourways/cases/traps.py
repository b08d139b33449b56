"""Picks small cases that expose the mistakes which random maps seldom do.

Each trap is a quick model of a mistaken search. A case springs it when the real judge fails the
model under every neighbour order tried, so that the case does not depend on a student's style.
"""

import heapq
import json
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import NamedTuple

from pathcheck.cases import Case
from pathcheck.judge.attempt import Attempt
from pathcheck.parts import Priority
from pathcheck.watch.trace import Trace
from pathcheck.world import World


class Trap(NamedTuple):
    judged_as: Priority
    lowers: bool = True  # records a cheaper way to a cell that it has seen
    requeues: bool = True  # and then puts the cell back in the open list
    reparents: bool = True  # and records its new predecessor
    stops: bool = True  # on taking the goal
    weight: float = 1  # of the heuristic
    parents_g: bool = False
    parents_h: bool = False
    ties_to_low_g: bool = False  # which hides most of the cheaper ways that turn up late


# How a style orders neighbours, and whether its ties go to the oldest entry or the newest.
STYLES: tuple[tuple[Callable[[list[int]], list[int]], int], ...] = (
    (lambda cells: cells, 1),
    (lambda cells: cells[::-1], 1),
    (lambda cells: cells[1:] + cells[:1], -1),
    (lambda cells: cells[-2::-1] + cells[-1:], -1),
)


def choose(
    wanted: Mapping[Trap, int], candidates: Iterable[Case], tiles: Mapping[str, int], norm: int = 1
) -> list[Case]:
    """The first candidates that spring each trap as often as wanted, or as often as they can."""
    wanted = dict(wanted)
    chosen = []
    for case in candidates:
        world = World(case, tiles, norm)
        sprung = [trap for trap, times in wanted.items() if times and _springs(trap, world)]
        if sprung:
            chosen.append(case)
            wanted |= {trap: wanted[trap] - 1 for trap in sprung}
            if not any(wanted.values()):
                break
    return chosen


def _springs(trap: Trap, world: World) -> bool:
    return not world.is_edge_case and all(
        Attempt(0, world, _search(trap, world, *style), trap.judged_as).flaws for style in STYLES
    )


def _search(
    trap: Trap, world: World, arrange: Callable[[list[int]], list[int]], ties: int
) -> Trace:
    by_cost = trap.judged_as != "depth"
    arrivals = count(0, ties if by_cost else 1)
    waiting: list[tuple[float, float, int, int]] = [(0, 0, next(arrivals), world.start)]
    g: dict[int, float] = {world.start: 0}
    parents: dict[int, int] = {}
    expanded = []
    while waiting:
        *_, cell = heapq.heappop(waiting)
        if trap.stops and cell == world.goal:
            break
        expanded.append(cell)
        for to in arrange(sorted(world.moves[cell])):
            cost, is_new = g[cell] + world.moves[cell][to], to not in g
            if is_new or (trap.lowers and cost < g[to]):
                g[to] = cost
                if is_new or trap.reparents:
                    parents[to] = cell
                key = 0 if trap.judged_as == "h" else g[cell] if trap.parents_g else cost
                if trap.judged_as in ("h", "f"):
                    key += trap.weight * world.h[cell if trap.parents_h else to]
                if is_new or trap.requeues:
                    tie = cost if trap.ties_to_low_g else 0
                    heapq.heappush(waiting, (key if by_cost else 0, tie, next(arrivals), to))
    path = [world.numbers[world.case.goal]]
    while path[-1] != world.start:
        path.append(parents[path[-1]])
    result = len(expanded), g[path[0]], [world.points[cell] for cell in reversed(path)]
    return Trace(tuple(expanded), json.dumps(result))
