"""Mistakes in which cell a search takes next, and in what it does with a cheaper way."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal, get_args

from pathcheck.cases import Point
from pathcheck.diagnose.finding import ENOUGH_CASES, Finding, always, first_flawed, name
from pathcheck.diagnose.replay import Entry, Habit, Key, misuses_a_heap, replay
from pathcheck.judge.attempt import Attempt, same
from pathcheck.judge.order import Flaw, keys_of, replay_depths
from pathcheck.parts import Priority
from pathcheck.text import number
from pathcheck.world import length, octile

RIGHT_KEYS: dict[Priority, Key] = {
    "depth": lambda entry: entry.time,
    "g": lambda entry: entry.g,
    "h": lambda entry: entry.h,
    "f": lambda entry: entry.g + entry.h,
}
_STANDING_IN: dict[Priority, str] = {
    "depth": "first_in_first_out",
    "g": "ordered_by_cost",
    "h": "ordered_by_heuristic",
    "f": "ordered_by_cost_plus_heuristic",
}
_KEY_WORDS = {
    "depth": "number of steps from the start",
    "g": "cost so far",
    "h": "heuristic",
    "f": "cost so far plus heuristic",
}
_SCALES = (2, 10, 1.5, 3, 4, 5, 0.5, 1.1, 1.2, 20, 100, 1000)
_SOUND_HABITS = [habit for habit in get_args(Habit) if habit != "lowers_only"]

ORDER_CHECKS = ("order", "visited", "cost")


def explain_order(attempts: Sequence[Attempt]) -> Finding | None:
    if (first := first_flawed(attempts, "order")) is None:
        return None
    flaw = first.flaws["order"]
    code = None
    if len(attempts) >= ENOUGH_CASES and flaw.kind == "out_of_order":
        # Cases that went wrong rule most rules out soonest.
        code = _other_rule(sorted(attempts, key=lambda attempt: "order" not in attempt.flaws))
        if code is None and all(map(_passes_the_goal, attempts)):
            code = "no_goal_test"
    return Finding(code or flaw.kind, step_facts(first, flaw), first, ORDER_CHECKS, flaw)


def _passes_the_goal(attempt: Attempt) -> bool:
    """Its only fault is to carry on when the goal's turn has come."""
    flaw = attempt.flaws.get("order")
    return attempt.priority != "depth" and (not flaw or attempt.world.goal in flaw.expected)


def step_facts(attempt: Attempt, flaw: Flaw) -> str:
    world, steps, step = attempt.world, attempt.steps, flaw.step or 0
    if not steps:
        return "You expanded no cell, not even the start."
    if step >= len(steps):
        return f"You stopped after step {step}, while {name(world, flaw.expected[0])} was waiting."
    took = f"At step {step + 1} you expanded {name(world, steps[step])}"
    if flaw.kind == "off_frontier":
        return f"{took}, which is not next to any cell expanded before." if step else f"{took}."
    keys = keys_of(world, attempt.priority, replay_depths(world, steps)[0])
    took += f", whose {_KEY_WORDS[attempt.priority]} is {number(keys[steps[step]])}"
    if not flaw.expected:
        return f"{took}, when the search should already have stopped at the goal."
    other = flaw.expected[0]
    return f"{took}, while {name(world, other)} was waiting with {number(keys[other])}."


def bookkeeping_code(attempts: Sequence[Attempt]) -> str | None:
    """The right priority, but a cheaper way to a cell is ignored, or recorded and not followed."""
    key = RIGHT_KEYS[attempts[0].priority]
    if attempts[0].priority == "depth" and any(len(a.calls) > len(a.steps) for a in attempts):
        return None
    habits: dict[Habit, str] = {"ignores": "never_improves", "lowers_only": "not_requeued"}
    for habit, code in habits.items():
        if always(partial(_gives_its_cost, key=key, habit=habit), attempts):
            return code
    return None


def _gives_its_cost(attempt: Attempt, key: Key, habit: Habit) -> bool:
    costs = replay(attempt, key, habit)
    return costs is not None and same(attempt.cost, costs.get(attempt.world.goal or 0))


def _other_rule(attempts: Sequence[Attempt]) -> str | None:
    def fits(key: Key, h_in_g: bool = False) -> bool:
        return any(
            all(replay(attempt, key, habit, h_in_g) is not None for attempt in attempts)
            for habit in _SOUND_HABITS
        )

    priority = attempts[0].priority
    if priority == "f" and (code := bookkeeping_code(attempts)):
        return code
    for code, key in _rules(priority):
        if fits(key):
            # Both let the heuristic outweigh all but the dearest tile, and few maps part them.
            if (code, priority) == ("ordered_by_step_cost", "f") and fits(_scaled(10)):
                return None
            # A search that queues one neighbour of each cell fits these too, but never turns back.
            dives = code in ("last_in_first_out", "highest_first")
            return None if dives and all(map(_is_one_walk, attempts)) else code
    if priority == "f" and (fits(RIGHT_KEYS["g"], True) or fits(RIGHT_KEYS["f"], True)):
        return "heuristic_in_cost"
    if priority != "depth" and misuses_a_heap(attempts, RIGHT_KEYS[priority]):
        return "heap_broken"
    return None


def _is_one_walk(attempt: Attempt) -> bool:
    return attempt.world.price(attempt.steps) is not None


def _rules(priority: Priority) -> Iterator[tuple[str, Key]]:
    """Wrong priorities. Of two that can fit the same trace, the likelier comes first."""
    yield from (
        (_STANDING_IN[other], key) for other, key in RIGHT_KEYS.items() if other != priority
    )
    yield "ordered_by_position", lambda e: e.world.points[e.cell][0] * len(e.world.h) + e.cell
    if priority != "depth":
        yield from _slips_in_the_sum(priority)
    yield "last_in_first_out", lambda entry: -entry.time


def _slips_in_the_sum(priority: Priority) -> Iterator[tuple[str, Key]]:
    g, h = int(priority != "h"), int(priority != "g")  # how much of each belongs in the key
    yield "highest_first", lambda entry: -RIGHT_KEYS[priority](entry)
    yield "ordered_by_step_cost", lambda entry: entry.g - entry.parent_g + h * entry.h
    if g:
        yield "cost_of_parent", lambda entry: entry.parent_g + h * entry.h
    if h:
        yield "heuristic_of_parent", lambda entry: g * entry.g + entry.parent_h
        yield "heuristic_to_start", lambda e: g * e.g + length(_way(e, "start"), e.world.norm)
        yield "straight_line_distance", lambda e: g * e.g + length(_way(e, "goal"), 2)
        yield "manhattan_on_eight_moves", lambda e: g * e.g + length(_way(e, "goal"), 1)
        yield "octile_distance", lambda e: g * e.g + octile(*_way(e, "goal"))
    if g and h:
        yield "heuristic_subtracted", lambda entry: entry.g - entry.h
        yield from (("heuristic_scaled", _scaled(scale)) for scale in _SCALES)
        yield "squared_distance", lambda entry: entry.g + entry.h**2


def _scaled(scale: float) -> Key:
    return lambda entry: entry.g + scale * entry.h


def _way(entry: Entry, end: Literal["start", "goal"]) -> Point:
    (x, y), (end_x, end_y) = entry.world.points[entry.cell], getattr(entry.world.case, end)
    return end_x - x, end_y - y
