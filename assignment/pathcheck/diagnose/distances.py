"""Mistakes in a distance function, and in the warm-up's heuristic."""

from collections.abc import Callable, Sequence
from itertools import product
from operator import neg, pos
from typing import Any

from pathcheck.diagnose.failures import explain_failure
from pathcheck.diagnose.finding import Finding, Rules, first_flawed, fitting, name
from pathcheck.judge.guide import GuideProbe
from pathcheck.judge.helpers import HELPER_PLACES, DistanceProbe, close
from pathcheck.judge.values import show
from pathcheck.text import cell, number
from pathcheck.world import length, octile


def _gives(formula: Callable[[int, int], float]) -> Callable[[DistanceProbe], bool]:
    return lambda probe: close(probe.value, formula(*probe.offset))


def _gives_from_points(formula: Callable[..., float]) -> Callable[[DistanceProbe], bool]:
    return lambda probe: close(
        probe.value, formula(*probe.world.case.start, *probe.world.case.goal)
    )


def _signed(signs: tuple[Any, ...]) -> Callable[[DistanceProbe], bool]:
    return _gives(lambda dx, dy: signs[0](dx) + signs[1](dy))


_FORMULAS: Rules[DistanceProbe] = [
    ("returns_nothing", lambda probe: probe.value is None),
    ("manhattan_on_eight_moves", _gives(lambda dx, dy: length((dx, dy), 1))),
    ("straight_line_distance", _gives(lambda dx, dy: length((dx, dy), 2))),
    (
        "manhattan_on_four_moves",
        lambda p: close(p.value, length(p.offset, 1) if p.world.case.moves == 4 else p.right),
    ),
    ("abs_misplaced", _gives(lambda dx, dy: abs(dx + dy))),
    ("abs_misplaced", _gives(lambda dx, dy: abs(dx - dy))),
    *(("abs_missing", _signed(signs)) for signs in product((pos, neg, abs), repeat=2)),
    ("octile_distance", _gives(octile)),
    ("squared_distance", _gives(lambda dx, dy: dx**2 + dy**2)),
    ("half_the_square", _gives(lambda dx, dy: (dx**2 + dy**2) / 2)),
    ("longer_axis_only", _gives(lambda dx, dy: max(abs(dx), abs(dy)))),
    ("one_axis", _gives(lambda dx, dy: abs(dx))),
    ("one_axis", _gives(lambda dx, dy: abs(dy))),
    ("one_axis", _gives(lambda dx, dy: 2 * abs(dx))),
    ("one_axis", _gives(lambda dx, dy: 2 * abs(dy))),
    ("coordinates_mixed", _gives_from_points(lambda a, b, c, d: length((a - b, c - d), 1))),
    ("coordinates_mixed", _gives_from_points(lambda a, b, c, d: length((a - d, b - c), 1))),
    ("coordinates_mixed", _gives_from_points(lambda a, b, c, d: a + b + c + d)),
    ("truncated_distance", lambda probe: close(probe.value, int(probe.right))),
    ("truncated_distance", lambda probe: close(probe.value, round(probe.right))),
    ("straight_line_distance", _gives(lambda dx, dy: int(length((dx, dy), 2)))),
]


def explain_distance(probes: Sequence[DistanceProbe]) -> list[Finding]:
    if (probe := first_flawed(probes, "distance")) is None:
        return []
    if probe.trace.failure:
        return [explain_failure(probe, probe.trace.failure)]
    case = probe.world.case
    facts = (
        f"From {cell(case.start)} to {cell(case.goal)} is {number(probe.right, HELPER_PLACES)}, "
        f"but you returned {show(probe.value, 40)}."
    )
    return [Finding(fitting(_FORMULAS, probes) or "wrong_distance", facts, probe)]


def explain_guide(probes: Sequence[GuideProbe]) -> list[Finding]:
    for probe in probes:
        if probe.trace.failure:
            return [explain_failure(probe, probe.trace.failure)]
        if probe.unanswered:
            is_none = probe.values[probe.unanswered[0]] is None
            return [
                _guess("returns_nothing" if is_none else "not_a_number", probe, probe.unanswered)
            ]
    for probe in probes:
        if probe.negative:
            return [_guess("negative_guess", probe, probe.negative)]
    for probe in probes:
        if probe.too_high:
            code = "overestimates" if probe is probes[0] or _heeds_goal(probes) else "goal_ignored"
            return [_guess(code, probe, probe.too_high)]
    board = probes[0]
    facts = (
        f"The search explores {len(board.explored)} cells, "
        f"and checkpoint two needs fewer than {board.bar}."
    )
    return [Finding("one_axis" if _uses_one_axis(board) else "guess_too_low", facts, board)]


def _guess(code: str, probe: GuideProbe, cells: list[int]) -> Finding:
    nearest = min(cells, key=probe.to_go.__getitem__)
    facts = (
        f"From {name(probe.world, nearest)} to the goal {cell(probe.world.case.goal)} the true "
        f"distance is {number(probe.to_go[nearest])}, and h says {show(probe.values[nearest], 40)}."
    )
    return Finding(code, facts, probe)


def _heeds_goal(probes: Sequence[GuideProbe]) -> bool:
    return any(probe.h != probes[0].h for probe in probes)


def _uses_one_axis(probe: GuideProbe) -> bool:
    for axis in (0, 1):
        guesses = {(probe.world.points[number][axis], h) for number, h in probe.h.items()}
        if len(guesses) == len(dict(guesses)) and len(set(probe.h.values())) > 1:
            return True
    return False
