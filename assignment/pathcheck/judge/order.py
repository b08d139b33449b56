"""Could some correct search have expanded these cells, in this order, and stopped there?"""

from collections.abc import Collection, Sequence
from math import inf
from typing import NamedTuple

from pathcheck.parts import Priority
from pathcheck.world import TOLERANCE, World


class Flaw(NamedTuple):
    """Why a check fails on one case."""

    kind: str
    step: int | None = None  # the first bad expansion, counting from 0
    expected: tuple[int, ...] = ()  # the cells that would have been right there


def order_flaw(world: World, priority: Priority, steps: Sequence[int]) -> Flaw | None:
    """`steps` holds each cell's first expansion. Later ones are free: they come from stale
    entries, from re-queuing and from walking back."""
    depths, stray = replay_depths(world, steps)
    steps = steps[:stray]
    keys = keys_of(world, priority, depths)
    if priority in ("g", "f"):
        wrong = _first_fall(steps, keys)
    else:
        wrong = _first_not_least(world, steps[: _until_pruning(world, priority, steps)], keys)
    if wrong is not None:
        # A fall shows only when the skipped cell is taken. The fault came when it was skipped.
        skipped = _first_not_least(world, steps[: wrong + 1], keys)
        wrong = wrong if skipped is None else skipped
        return Flaw("out_of_order", wrong, _least_waiting(world, steps[:wrong], keys))
    if stray is not None:
        return Flaw("off_frontier", stray, _least_waiting(world, steps, keys))
    return None


def effort_flaw(world: World, priority: Priority, steps: Sequence[int]) -> Flaw | None:
    """Too much or too little work, for steps that are in order."""
    if priority == "depth":
        return None
    if priority == "h":
        after_goal = steps.index(world.goal) + 1 if world.goal in steps else len(steps)
        return Flaw("too_much", after_goal) if after_goal < len(steps) else None
    keys = world.g if priority == "g" else world.f
    if steps and keys[steps[-1]] > world.best + TOLERANCE:
        beyond = (n for n, cell in enumerate(steps) if keys[cell] > world.best + TOLERANCE)
        after_goal = steps.index(world.goal) + 1 if world.goal in steps else len(steps)
        return Flaw("too_much", min(next(beyond), after_goal))
    # A search may stop on first sight of the goal, so only what comes before that is owed.
    owed = min(keys[cell] for cell in world.last_steps) - TOLERANCE
    if sum(key < owed for key in keys) > sum(keys[cell] < owed for cell in steps):
        skipped = _first_not_least(world, steps, keys)
        skipped = len(steps) if skipped is None else skipped
        return Flaw("too_little", skipped, _least_waiting(world, steps[:skipped], keys))
    return None


def replay_depths(world: World, steps: Sequence[int]) -> tuple[dict[int, int], int | None]:
    """Each cell's depth when first seen, up to the first step that is off the frontier, if any."""
    depths = {world.start: 0}
    moves = world.moves
    for step, cell in enumerate(steps):
        if cell not in depths:
            return depths, step
        for seen in moves[cell]:
            if seen not in depths:
                depths[seen] = depths[cell] + 1
    return depths, None


def keys_of(world: World, priority: Priority, depths: dict[int, int]) -> Sequence[float]:
    if priority == "depth":
        return [depths.get(cell, inf) for cell in range(len(world.points))]
    keys: list[float] = getattr(world, priority)
    return keys


def frontier(world: World, steps: Collection[int]) -> set[int]:
    return {world.start}.union(*(world.moves[cell] for cell in steps)).difference(steps)


def _until_pruning(world: World, priority: Priority, steps: Sequence[int]) -> int:
    """Once breadth-first has seen the goal, it may skip cells and come back to them later."""
    if priority == "depth" and world.goal is not None:
        beside_goal = world.moves[world.goal]
        return next((n + 1 for n, cell in enumerate(steps) if cell in beside_goal), len(steps))
    return len(steps)


def _first_fall(steps: Sequence[int], keys: Sequence[float]) -> int | None:
    highest = -inf
    for step, cell in enumerate(steps):
        if keys[cell] > highest:
            highest = keys[cell]
        elif keys[cell] < highest - TOLERANCE:
            return step
    return None


def _first_not_least(world: World, steps: Sequence[int], keys: Sequence[float]) -> int | None:
    waiting = {world.start: keys[world.start]}
    seen = {world.start}
    for step, cell in enumerate(steps):
        if waiting.pop(cell) > min(waiting.values(), default=inf) + TOLERANCE:
            return step
        for found in world.moves[cell]:
            if found not in seen:
                seen.add(found)
                waiting[found] = keys[found]
    return None


def _least_waiting(world: World, steps: Sequence[int], keys: Sequence[float]) -> tuple[int, ...]:
    waiting = frontier(world, steps)
    least = min((keys[cell] for cell in waiting), default=inf)
    return tuple(sorted(cell for cell in waiting if keys[cell] <= least + TOLERANCE))
