"""`h` is another name for a general distance."""

from functools import partial


def minkowski(a, b, power):
    return (abs(a.col - b.col) ** power + abs(a.row - b.row) ** power) ** (1 / power)


h = partial(minkowski, power=1)
