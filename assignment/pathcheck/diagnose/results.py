"""Mistakes in the path, the cost and the count that a search returns."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from pathcheck.diagnose.finding import Finding, Rules, always, first_flawed, fitting, name
from pathcheck.judge.attempt import Attempt, same
from pathcheck.judge.order import frontier
from pathcheck.judge.values import as_cells, as_number, is_point, show
from pathcheck.text import number

Attempts = Sequence[Attempt]


def explain_shape(attempts: Attempts) -> Finding | None:
    """The result is not (visited, cost, path) at all."""
    odd = [a for a in attempts if not a.is_triple or type(a.value[2]) not in (list, type(None))]
    shapes: Rules[Attempt] = [
        ("returns_nothing", lambda a: a.value is None),
        ("result_order", _has_path_too_soon),
        ("result_order", lambda a: same(a.count, _true_cost(a)) and a.cost is not None),
        ("path_is_none", lambda a: a.is_triple and a.value[2] is None and (a.cost or 0) > 0),
    ]
    flawed = odd or [attempt for attempt in attempts if {"path", "cost"} & attempt.flaws.keys()]
    code = fitting(shapes, attempts) if flawed else None
    if not (odd or code):
        return None
    facts = "A search returns (visited, cost, path)."
    return Finding(code or "wrong_shape", facts, flawed[0])


def explain_path(attempts: Attempts) -> Finding | None:
    if (first := first_flawed(attempts, "path")) is None:
        return None
    code = fitting([(code, _mends(mend)) for code, mend in _MENDS.items()], attempts)
    if code is None and always(_lists_every_step, attempts):
        code = "path_not_connected"
    return Finding(code or "illegal_path", _path_facts(first), first, ("path",))


def explain_cost(attempts: Attempts) -> Finding | None:
    """A cost that is not the price of the route found."""
    wrong = [a for a in attempts if "cost" in a.flaws and not same(a.cost, _true_cost(a))]
    if not wrong:
        return None
    first = wrong[0]
    what = "Your path costs" if first.is_legal else "The route costs"
    facts = f"{what} {number(_true_cost(first))}, but you returned {show(first.value[1], 40)}."
    return Finding(fitting(_COSTS, attempts) or "cost_mismatch", facts, first, ("cost",))


def explain_count(attempts: Attempts) -> Finding | None:
    for attempt in attempts:
        flaw = attempt.flaws.get("visited")
        if flaw and flaw.kind.startswith("count_"):
            facts = (
                f"You expanded {len(attempt.steps)} different cells, in {len(attempt.calls)} "
                f"expansions, but returned {show(attempt.value[0], 40)} as the count."
            )
            return Finding(fitting(_COUNTS, attempts) or flaw.kind, facts, attempt, ("visited",))
    return None


def _has_path_too_soon(attempt: Attempt) -> bool:
    kinds = list(map(type, attempt.value)) if attempt.is_triple else []
    return kinds.count(list) == 1 and kinds[2] is not list


def _lists_every_step(attempt: Attempt) -> bool:
    return set(attempt.steps) <= set(attempt.path) and attempt.world.joins_the_ends(attempt.path)


def _swapped_path(attempt: Attempt) -> list[int]:
    points = attempt.value[2] if attempt.path else []
    return as_cells([p[::-1] if is_point(p) else p for p in points], attempt.world) or []


_MENDS: dict[str, Callable[[Attempt], list[int]]] = {
    "path_reversed": lambda a: a.path[::-1],
    "path_missing_start": lambda a: [a.world.start, *a.path],
    "path_missing_goal": lambda a: [*a.path, a.world.goal or 0],
    "path_missing_ends": lambda a: [a.world.start, *a.path, a.world.goal or 0],
    "path_repeats_cell": lambda a: [cell for cell, _ in groupby(a.path)],
    "path_has_extra_entry": lambda a: a.path[1:] if a.path[:1] == [-1] else [],
    "xy_swapped": _swapped_path,
}


def _mends(mend: Callable[[Attempt], list[int]]) -> Callable[[Attempt], bool]:
    return lambda attempt: attempt.world.is_route(mend(attempt))


def _route(attempt: Attempt) -> list[int]:
    """The route that the search found, if its path shows it, even a spoilt one."""
    if attempt.is_legal:
        return attempt.path
    mended = (mend(attempt) for mend in _MENDS.values())
    fallback = attempt.walked if attempt.priority == "h" else attempt.world.cheapest_path
    return next(filter(attempt.world.is_route, mended), fallback)


def _true_cost(attempt: Attempt) -> float:
    return attempt.world.price(_route(attempt)) or attempt.world.best


def _path_facts(attempt: Attempt) -> str:
    world, path = attempt.world, attempt.path
    if not path:
        return f"There is a path, but you returned {show(attempt.value[2], 40)} for it."
    if -1 in path:
        return f"Your path holds {show(attempt.value[2][path.index(-1)], 40)}, which is no cell."
    if path[0] != world.start:
        return f"Your path begins at {name(world, path[0])}, not at the start."
    if path[-1] != world.goal:
        return f"Your path ends at {name(world, path[-1])}, not at the goal."
    here, there = next(move for move in pairwise(path) if world.price(move) is None)
    return f"Your path goes from {name(world, here)} to {name(world, there)}, which is not a move."


def _tile_price(attempt: Attempt, cell: int | None) -> float:
    return attempt.world.prices[cell or 0] or 0


def _guesses(attempt: Attempt, cells: Sequence[int]) -> float:
    return sum(attempt.world.h[cell] for cell in cells)


def _builds_on_the_heuristic(attempt: Attempt) -> bool:
    """The last move, plus the priority of the cell before it. The start's priority may be 0."""
    last_move = attempt.world.price(_route(attempt)[-2:]) or 0
    priorities = (1,) if len(_route(attempt)) > 2 else (0, 1)
    return attempt.priority == "h" and any(same(attempt.cost, last_move + h) for h in priorities)


def _has_first_parents(attempt: Attempt) -> bool:
    """The cost is the cheapest, but each cell of the path follows the one that saw it first."""
    moves = attempt.world.moves
    return (
        attempt.is_legal
        and same(attempt.cost, attempt.world.best)
        and all(
            parent == next((step for step in attempt.steps if cell in moves[step]), None)
            for parent, cell in pairwise(attempt.path)
        )
    )


_COSTS: Rules[Attempt] = [
    ("cost_not_a_number", lambda a: a.cost is None),
    ("cost_is_zero", lambda a: a.cost == 0),
    ("steps_as_cost", lambda a: a.cost == len(_route(a)) - 1),
    ("steps_as_cost", lambda a: a.cost == len(_route(a))),
    ("start_tile_paid", lambda a: same(a.cost, _true_cost(a) + _tile_price(a, a.world.start))),
    ("goal_tile_unpaid", lambda a: same(a.cost, _true_cost(a) - _tile_price(a, a.world.goal))),
    ("cost_not_accumulated", lambda a: same(a.cost, a.world.price(_route(a)[-2:]))),
    ("heuristic_in_cost", lambda a: same(a.cost, _true_cost(a) + _guesses(a, _route(a)[1:]))),
    ("priority_as_cost", _builds_on_the_heuristic),
    ("cost_truncated", lambda a: a.cost == int(_true_cost(a))),
    ("cost_truncated", lambda a: a.cost == round(_true_cost(a))),
    ("parent_not_updated", _has_first_parents),
]


def _counts_about(attempt: Attempt, amount: int) -> bool:
    """Students start their count at 0 or at 1."""
    count = as_number(attempt.count)
    return count is not None and abs(count - amount) <= 1


_COUNTS: Rules[Attempt] = [
    ("count_not_a_number", lambda a: a.count is None),
    ("count_is_zero", lambda a: a.count == 0),
    # Best-first's true count is its path's length, so that is never what is wrong with it.
    ("count_is_path_length", lambda a: a.priority != "h" and _counts_about(a, len(a.path))),
    ("count_is_neighbors", lambda a: _counts_about(a, sum(len(a.world.moves[c]) for c in a.calls))),
    (
        "count_is_cells_reached",
        lambda a: _counts_about(a, len(a.steps) + len(frontier(a.world, a.steps))),
    ),
]
