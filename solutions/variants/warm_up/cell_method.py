"""The distance is a method, added to the file's own `Cell`."""

from typing import NamedTuple


class Cell(NamedTuple):
    col: int
    row: int

    def steps_to(self, other):
        return abs(self.col - other.col) + abs(self.row - other.row)


def h(a, b):
    assert isinstance(a, Cell) and isinstance(b, Cell)
    return a.steps_to(b)
