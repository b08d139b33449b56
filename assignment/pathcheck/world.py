"""A case as a graph of numbered cells, with the true costs that searches are judged by."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise, product
from math import inf, sqrt

from pathcheck.cases import OPEN, Case, Point
from pathcheck.parts import Part

# Costs are whole numbers or sums of square roots. This allows for writing √2 as 1.414.
TOLERANCE = 0.01


def length(offset: Point, norm: int) -> float:
    total: int = sum(abs(side) ** norm for side in offset)
    return total if norm == 1 else float(total ** (1 / norm))


def octile(dx: int, dy: int) -> float:
    """The shortest way on open ground with eight moves."""
    short, long = sorted((abs(dx), abs(dy)))
    return long - short + short * sqrt(2)


class World:
    """Cell (x, y) is number y * width + x. A tile with no price is a wall."""

    def __init__(self, case: Case, tiles: Mapping[str, float], norm: int = 1) -> None:
        self.case = case
        self.norm = norm
        self.points = [(x, y) for y in range(len(case.map)) for x in range(case.width)]
        self.numbers = {point: number for number, point in enumerate(self.points)}
        self.prices = list(map({OPEN: 1, **tiles}.get, "".join(case.map)))
        self.start = self.numbers[case.start]
        self.goal = self.numbers.get(case.goal)

    @cached_property
    def moves(self) -> list[dict[int, float]]:
        """`moves[u][v]` is the cost of the move from cell u to cell v."""
        price = {p: cost for p, cost in zip(self.points, self.prices, strict=True) if cost}
        lengths = {(dx, dy): length((dx, dy), 2) for dx, dy in product((-1, 0, 1), repeat=2)}
        moves: list[dict[int, float]] = [{} for _ in self.points]
        for (dx, dy), far in lengths.items():
            if far == 1 or (far > 1 and self.case.moves == 8):
                for x, y in price:
                    to = x + dx, y + dy
                    if to in price and (far == 1 or ((to[0], y) in price and (x, to[1]) in price)):
                        cost = price[to] if far == 1 else price[to] * far
                        moves[self.numbers[x, y]][self.numbers[to]] = cost
        return moves

    @cached_property
    def g(self) -> list[float]:
        """The cheapest cost from the start to each cell: sweep the map until nothing changes."""
        costs: list[float] = [inf] * len(self.points)
        costs[self.start] = 0
        sweep = list(enumerate(self.moves))
        before = None
        while costs != before:
            before = costs.copy()
            for cell, moves in sweep:
                for to, cost in moves.items():
                    if costs[cell] + cost < costs[to]:
                        costs[to] = costs[cell] + cost
            sweep.reverse()
        return costs

    @cached_property
    def h(self) -> list[float]:
        return self.distances_to(self.case.goal)

    @cached_property
    def f(self) -> list[float]:
        return [g + h for g, h in zip(self.g, self.h, strict=True)]

    @cached_property
    def best(self) -> float:
        """The cost of a cheapest path; infinite if there is none."""
        return inf if self.goal is None else self.g[self.goal]

    @cached_property
    def is_edge_case(self) -> bool:
        return self.start == self.goal or self.best == inf

    @cached_property
    def last_steps(self) -> list[int]:
        """The cells from which a cheapest path enters the goal."""
        return [] if self.goal is None else self._just_before(self.goal)

    @cached_property
    def cheapest_path(self) -> list[int]:
        cells = [] if self.goal is None or self.best == inf else [self.goal]
        while cells and cells[0] != self.start:
            cells.insert(0, self._just_before(cells[0])[0])
        return cells

    def _just_before(self, cell: int) -> list[int]:
        by_way_of = {u: self.g[u] + self.moves[u][cell] for u in self.moves[cell]}
        return [u for u, cost in by_way_of.items() if cost <= self.g[cell] + TOLERANCE]

    def distances_to(self, point: Point) -> list[float]:
        return [length((x - point[0], y - point[1]), self.norm) for x, y in self.points]

    def is_route(self, cells: Sequence[int]) -> bool:
        """Does this run from the start to the goal in single moves?"""
        return self.price(cells) is not None and self.joins_the_ends(cells)

    def joins_the_ends(self, cells: Sequence[int]) -> bool:
        return bool(cells) and (cells[0], cells[-1]) == (self.start, self.goal)

    def price(self, cells: Sequence[int]) -> float | None:
        """What a walk costs; None if some step of it is not a move."""
        if not cells or min(cells) < 0:
            return None
        try:
            return sum(self.moves[cell][to] for cell, to in pairwise(cells))
        except KeyError:
            return None


def world_for(part: Part, case: Case, tiles: Mapping[str, float]) -> World:
    """Remembered, since a whole class is judged on the same cases."""
    return _world(case, () if part.walls else tuple(tiles.items()), part.norm)


@lru_cache(maxsize=1024)
def _world(case: Case, tiles: tuple[tuple[str, float], ...], norm: int) -> World:
    return World(case, dict(tiles), norm)
