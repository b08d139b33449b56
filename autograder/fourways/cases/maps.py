"""Random maps, and cells on them."""

from collections.abc import Mapping
from random import Random

from pathcheck.cases import OPEN, WALL, Case, Point

# With little of the dearest tile, some mistakes never show. With much of it, others never do.
DEAR_SHARES = (0.07, 0.26, 0.36)
WALL_SHARE = 0.22

Rows = tuple[str, ...]


def terrain(random: Random, tiles: Mapping[str, int], width: int, height: int) -> Rows:
    dearest = max(tiles.values())
    dear = sum(cost == dearest for cost in tiles.values())
    share = random.choice(DEAR_SHARES)
    weights = [
        share / dear if cost == dearest else (1 - share) / (len(tiles) - dear)
        for cost in tiles.values()
    ]
    return tuple("".join(random.choices(list(tiles), weights, k=width)) for _ in range(height))


def grid(random: Random, width: int, height: int) -> Rows:
    weights = (1 - WALL_SHARE, WALL_SHARE)
    return tuple("".join(random.choices((OPEN, WALL), weights, k=width)) for _ in range(height))


def cells(rows: Rows) -> list[Point]:
    return [(x, y) for y in range(len(rows)) for x in range(len(rows[0]))]


def corners(rows: Rows) -> list[Point]:
    return [(x, y) for y in (0, len(rows) - 1) for x in (0, len(rows[0]) - 1)]


def journey(random: Random, rows: Rows) -> Case:
    """A start, and a goal that is the farthest of a few tries: short searches show little."""
    (x, y), *others = random.sample(cells(rows), min(4, len(rows) * len(rows[0])))
    return Case(rows, (x, y), max(others, key=lambda goal: abs(goal[0] - x) + abs(goal[1] - y)))


def painted(rows: Rows, tile: str, *points: Point) -> Rows:
    return tuple(
        "".join(tile if (x, y) in points else old for x, old in enumerate(row))
        for y, row in enumerate(rows)
    )
