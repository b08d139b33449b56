"""Mistakes in a neighbour function."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from pathcheck.cases import Point
from pathcheck.diagnose.failures import explain_failure
from pathcheck.diagnose.finding import ENOUGH_CASES, Finding, Rules, first_flawed, fitting
from pathcheck.judge.helpers import HELPER_PLACES, close
from pathcheck.judge.helpers import NeighborsProbe as Probe
from pathcheck.judge.values import as_number, is_point, show
from pathcheck.text import cell, number
from pathcheck.world import World

Probes = Sequence[Probe]


def explain_neighbors(probes: Probes) -> list[Finding]:
    flawed = [probe for probe in probes if probe.flaws]
    returning = [probe for probe in probes if not probe.trace.failure]
    if not flawed:
        return []
    if shapeless := _first_shapeless(returning):
        facts = "The result is not a list of ((x, y), cost) pairs."
        return [Finding(fitting(_SHAPES, returning) or "wrong_shape", facts, shapeless)]
    if changer := next((probe for probe in probes if probe.trace.changed_map), None):
        return [Finding("map_changed", "The map was different after the call.", changer)]
    is_enough = len(probes) >= ENOUGH_CASES
    if is_enough and (code := _cause_of_everything(probes)):
        return [_finding(code, flawed[0], ("cells", "costs"))]

    findings = []
    if crashed := next((probe for probe in probes if probe.trace.failure), None):
        findings.append(_finding(_crash_code(probes), crashed, ("cells",)))
    elif probe := first_flawed(probes, "cells"):
        code = _cells_code(probes) if is_enough else None
        probe = next(filter(_missing, probes), probe) if code else probe
        findings.append(_finding(code or "wrong_neighbors", probe, ("cells",)))
    if probe := first_flawed(probes, "costs"):
        code = _costs_code(probes) if is_enough else None
        # With no cause named for either, the wrong costs may follow from the wrong cells.
        if code or not findings or findings[0].code not in ("crash", "wrong_neighbors"):
            findings.append(
                Finding(code or "wrong_move_cost", _cost_facts(probe), probe, ("costs",))
            )
    return findings


def _finding(code: str | None, probe: Probe, checks: tuple[str, ...]) -> Finding:
    if probe.trace.failure:
        return explain_failure(probe, probe.trace.failure, code)._replace(checks=checks)
    here = cell(probe.world.case.start)
    if missing := _missing(probe):
        facts = f"You left {cell(missing[0])} out of the neighbours of {here}."
    elif extra := _extra(probe):
        facts = f"You listed {cell(extra[0])}, which cannot be reached in one move from {here}."
    elif "cells" in probe.flaws:
        facts = f"You listed a neighbour of {here} more than once."
    else:
        facts = _cost_facts(probe)
    return Finding(code or "wrong_neighbors", facts, probe, checks)


def _cost_facts(probe: Probe) -> str:
    point, cost = next((p, c) for p, c in _true_pairs(probe) if not close(c, probe.right[p]))
    return (
        f"The move from {cell(probe.world.case.start)} to {cell(point)} costs "
        f"{number(probe.right[point], HELPER_PLACES)}, but you said {show(cost, 40)}."
    )


def _first_shapeless(probes: Probes) -> Probe | None:
    """A cost that is no number is a fault of shape only if none of them is one."""
    has_costs = any(as_number(cost) is not None for probe in probes for _, cost in probe.pairs)
    return next((p for p in probes if not p.is_well_formed or (p.pairs and not has_costs)), None)


def _is_flipped(probe: Probe) -> bool:
    return type(probe.value) is list and all(
        type(entry) is list and len(entry) == 2 and is_point(entry[1]) and not is_point(entry[0])
        for entry in probe.value
    )


_SHAPES: Rules[Probe] = [
    ("returns_nothing", lambda probe: probe.value is None),
    ("pair_flipped", _is_flipped),
]


def _cause_of_everything(probes: Probes) -> str | None:
    """Causes that spoil both the cells and their costs."""
    if any(as_number(cost) is None for probe in probes for _, cost in probe.pairs):
        return None
    answers = [Counter(probe.pairs) for probe in probes]
    if all(earlier < later for earlier, later in pairwise(answers)):
        return "state_left_over"
    by_cell = {(probe.world.case.start, frozenset(probe.pairs)) for probe in probes}
    if len(by_cell) == len(dict(by_cell)) and any(map(_extra, probes)):
        return "ignores_map_argument"
    squares = [probe for probe in probes if probe.world.case.width == len(probe.world.case.map)]
    if any(probe.flaws for probe in squares):
        if code := fitting(_SWAPS, squares):
            return code
    elif any(_crashes_on_index(probe) for probe in probes) and any(map(_missing, probes)):
        return "wrong_map_size"
    # A size typed in: it runs off small maps, and stops short on large ones.
    missing = [point for probe in probes for point in _missing(probe)]
    if missing and min(map(max, missing)) > 4 and any(map(_crashes_on_index, probes)):
        return "wrong_map_size"
    return None


def _answers_as(probe: Probe, turned: bool, asked: Point, flip: bool) -> bool:
    """Is this the right answer on the map (perhaps `turned`) about `asked`, perhaps flipped?"""
    case = probe.world.case
    prices = dict(zip("".join(case.map), probe.world.prices, strict=True))
    rows = tuple(map("".join, zip(*case.map, strict=True))) if turned else case.map
    tiles = {tile: price for tile, price in prices.items() if price}
    world = World(case._replace(map=rows, start=asked), tiles)
    right = {world.points[to]: cost for to, cost in world.moves[world.start].items()}
    given = {(point[::-1] if flip else point): cost for point, cost in probe.pairs}
    if not world.prices[world.start]:
        return True  # asked about a wall, which has no right answer
    return given.keys() == right.keys() and all(close(given[p], right[p]) for p in right)


_SWAPS: Rules[Probe] = [  # in the map, in the question, in the answer
    ("xy_swapped", lambda probe: _answers_as(probe, True, probe.world.case.start, False)),
    ("xy_swapped", lambda probe: _answers_as(probe, False, probe.world.case.start[::-1], False)),
    ("xy_swapped", lambda probe: _answers_as(probe, False, probe.world.case.start, True)),
]


def _crash_code(probes: Probes) -> str | None:
    crashed = [probe for probe in probes if probe.trace.failure]
    if all(map(_crashes_on_index, crashed)):
        return "index_off_map"
    for probe in crashed:
        failure = probe.trace.failure
        tiles = map(repr, set("".join(probe.world.case.map)))
        if not (failure and failure.error == "KeyError" and failure.message in tiles):
            return None
    return "tile_missing"


def _crashes_on_index(probe: Probe) -> bool:
    failure = probe.trace.failure
    return failure is not None and (failure.error, failure.message) == (
        "IndexError",
        "list index out of range",
    )


def _cells_code(probes: Probes) -> str | None:
    extra = [(probe, point) for probe in probes for point in _extra(probe)]
    if any(map(_missing, probes)):
        return None if extra else _missing_code(probes)
    if not extra:
        return "neighbor_repeated"
    if all(min(point) == -1 for _, point in extra):
        return "negative_index"
    if all(point == probe.world.case.start for probe, point in extra):
        return "own_neighbor"
    if any(point not in probe.world.numbers for probe, point in extra):
        return None
    if any(not probe.world.prices[probe.world.numbers[point]] for probe, point in extra):
        return "walls_ignored"
    if all(_is_diagonal(probe, point) for probe, point in extra):
        moves = {probe.world.case.moves for probe, _ in extra}
        return "diagonal_neighbors" if 4 in moves else "cuts_corners"
    return None


def _missing_code(probes: Probes) -> str | None:
    if all(len(probe.cells) <= 1 for probe in probes):
        return "only_one_neighbor"
    traits: dict[str, Callable[[Probe, Point], set[Any]]] = {
        "diagonals_missing": lambda probe, point: {1} if _is_diagonal(probe, point) else set(),
        "direction_missing": lambda probe, point: {_offset(probe, point)},
        "edge_dropped": _edges,
        "tile_as_wall": lambda probe, point: {_tile(probe, point)},
    }
    # A trait explains it if every neighbour left out has one that no neighbour listed has.
    for code, trait in traits.items():
        listed = set().union(*(trait(probe, point) for probe in probes for point in probe.cells))
        if all(trait(probe, point) - listed for probe in probes for point in _missing(probe)):
            return code
    return None


def _costs_code(probes: Probes) -> str | None:
    moves = [(probe, point, cost) for probe in probes for point, cost in _true_pairs(probe)]
    if all(close(c, p.right[point]) or _is_diagonal(p, point) for p, point, c in moves):
        return "diagonal_cost"
    if all(close(cost, probe.world.prices[probe.world.start] or 0) for probe, _, cost in moves):
        return "price_of_cell_left"
    prices = {(_tile(probe, to), show(cost)) for probe, to, cost in moves}
    if not len(prices) == len(dict(prices)) > 1:
        return None
    wrong = [cost for probe, to, cost in moves if not close(cost, probe.right[to])]
    return "tile_missing" if all(cost is None for cost in wrong) else "wrong_tile_price"


def _true_pairs(probe: Probe) -> list[tuple[Point, Any]]:
    return [(point, cost) for point, cost in probe.pairs if point in probe.right]


def _missing(probe: Probe) -> list[Point]:
    return [] if probe.trace.failure else [p for p in probe.right if p not in probe.cells]


def _extra(probe: Probe) -> list[Point]:
    return [point for point in probe.cells if point not in probe.right]


def _offset(probe: Probe, point: Point) -> Point:
    x, y = probe.world.case.start
    return point[0] - x, point[1] - y


def _is_diagonal(probe: Probe, point: Point) -> bool:
    return set(map(abs, _offset(probe, point))) == {1}


def _tile(probe: Probe, point: Point) -> str:
    return "".join(probe.world.case.map)[probe.world.numbers[point]]


def _edges(probe: Probe, point: Point) -> set[tuple[str, Point]]:
    """The edges that the point lies on, each with the direction of the move."""
    right, bottom = probe.world.points[-1]
    on = {"W": point[0] == 0, "N": point[1] == 0, "E": point[0] == right, "S": point[1] == bottom}
    return {(edge, _offset(probe, point)) for edge in on if on[edge]}
