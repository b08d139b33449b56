"""The inputs that student code is tried on."""

from typing import NamedTuple

Point = tuple[int, int]

# The optional parts use grids of 0 and 1. Cases spell them as tiles, so that all maps draw alike.
OPEN, WALL = "⬜", "⬛"


class Case(NamedTuple):
    """One call. A neighbour function is asked about `start`; a distance, about both cells."""

    map: tuple[str, ...]  # a string for each row, a character for each cell
    start: Point
    goal: Point
    moves: int = 4
    earlier: tuple[Point, Point] | None = None  # a search that the same planner has already done

    @property
    def width(self) -> int:
        return len(self.map[0])

    @property
    def size(self) -> int:
        return len(self.map) * len(self.map[0])
