"""Follows a search's own trace under some other rule, to see whether that rule explains it."""

import heapq
from collections.abc import Callable, Sequence
from itertools import count, permutations, product
from math import inf
from typing import Any, Literal, NamedTuple

from pathcheck.judge.attempt import Attempt
from pathcheck.world import TOLERANCE, World

# What a search does on finding a cheaper way to a cell that it has seen.
Habit = Literal["requeues", "ignores", "lowers_only", "queues_everything"]


class Entry(NamedTuple):
    """All that a student could work a priority out from, on seeing `cell` from `parent`."""

    world: World
    cell: int
    parent: int
    g: float
    parent_g: float
    time: int

    @property
    def h(self) -> float:
        return self.world.h[self.cell]

    @property
    def parent_h(self) -> float:
        return self.world.h[self.parent]


Key = Callable[[Entry], float]


def replay(
    attempt: Attempt, key: Key, habit: Habit, h_in_g: bool = False
) -> dict[int, float] | None:
    """The costs that the search would have recorded; None if it took a cell that was not least."""
    world = attempt.world
    g: dict[int, float] = {world.start: 0}
    waiting: dict[int, float] = {world.start: 0}
    done = set()
    for time, cell in enumerate(attempt.calls):
        if cell not in done:
            if cell not in waiting:
                return None
            may_prune = attempt.priority == "depth" and world.goal in g
            if not may_prune and waiting[cell] > min(waiting.values()) + TOLERANCE:
                return None
            del waiting[cell]
            done.add(cell)
        for to, step in world.moves[cell].items():
            cost = g[cell] + step + (world.h[to] if h_in_g else 0)
            is_new, is_cheaper = to not in g, cost < g.get(to, inf)
            queues = is_new or habit == "queues_everything" or (is_cheaper and habit == "requeues")
            if queues and to not in done:
                priority = key(Entry(world, to, cell, cost, g[cell], time))
                if priority < waiting.get(to, inf):
                    waiting[to], g[to] = priority, cost
            if is_cheaper and habit in ("requeues", "lowers_only"):
                g[to] = cost
    return g


def misuses_a_heap(attempts: Sequence[Attempt], key: Key) -> bool:
    """A heap that is appended to, or popped like a list, gives an order that follows no rule. It
    can still be reproduced exactly, given the order of the neighbours and of ties."""
    misuses: tuple[tuple[Any, Any], ...] = (
        (list.append, heapq.heappop),
        (heapq.heappush, lambda heap: heap.pop(0)),
        (heapq.heappush, list.pop),
    )
    directions = permutations(((0, -1), (1, 0), (0, 1), (-1, 0)))
    straight = [attempt for attempt in attempts if attempt.world.case.moves == 4]
    return any("order" in attempt.flaws for attempt in straight) and any(
        all(_reproduces(attempt, key, put, take, order, ties) for attempt in straight)
        for (put, take), order, ties in product(misuses, directions, (0, 1, -1))
    )


def _reproduces(
    attempt: Attempt,
    key: Key,
    put: Callable[[list[Any], Any], None],
    take: Callable[[list[Any]], Any],
    directions: Sequence[tuple[int, int]],
    ties: int,
) -> bool:
    world, tickets = attempt.world, count(0, ties)
    entries: list[Any] = [(0, next(tickets), world.case.start)]
    g: dict[int, float] = {world.start: 0}
    done = set()
    for cell in attempt.calls:
        while entries and (taken := world.numbers[take(entries)[2]]) != cell:
            if taken not in done:
                return False
        if cell not in g:
            return False
        done.add(cell)
        x, y = world.points[cell]
        for to in (world.numbers.get((x + dx, y + dy), -1) for dx, dy in directions):
            cost = g[cell] + world.moves[cell].get(to, inf)
            if cost < g.get(to, inf) and not (attempt.priority == "h" and to in g):
                g[to] = cost
                priority = key(Entry(world, to, cell, cost, g[cell], 0))
                put(entries, (priority, next(tickets), world.points[to]))
    return True
