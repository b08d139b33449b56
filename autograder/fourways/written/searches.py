"""What the staff's four searches do on a map. No student code runs here."""

from functools import cache
from typing import Any, NamedTuple

from fourways.corpus import reference
from pathcheck.cases import Case, Point
from pathcheck.parts import MAIN

SEARCHES = tuple(task.name for task in MAIN.tasks if task.role == "search")


class Found(NamedTuple):
    visited: int
    cost: int
    path: list[Point] | None


def search(name: str, case: Case, tiles: dict[str, int], scale: float = 1) -> Found:
    """`scale` multiplies the heuristic."""
    terrain = [list(row) for row in case.map]
    return Found(*_reference(tuple(tiles.items()), scale)[name](terrain, case.start, case.goal))


@cache
def _reference(tiles: tuple[tuple[str, int], ...], scale: float) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": MAIN.name}
    exec(reference(MAIN.name, dict(tiles)), names)
    distance = names["manhattan_distance"]
    names["manhattan_distance"] = lambda p1, p2: scale * distance(p1, p2)
    return names
