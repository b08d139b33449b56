"""Counts straight and diagonal moves apart, so no rounding adds up. The search is inherited."""

from abc import ABC, abstractmethod

ROOT_TWO = 2**0.5


def length(moves):
    return moves[0] + moves[1] * ROOT_TWO


class Planner(ABC):
    @abstractmethod
    def get_successors(self, p): ...

    @abstractmethod
    def compute_heuristic(self, a, b): ...

    def plan(self, start, goal):
        moves, paths = {start: (0, 0)}, {start: [start]}
        waiting, visited = {start: 0.0}, 0
        while waiting:
            cell = min(reversed(waiting), key=waiting.get)
            del waiting[cell]
            visited += 1
            if cell == goal:
                return visited, length(moves[cell]), paths[cell]
            straight, diagonal = moves[cell]
            for other, cost in self.get_successors(cell):
                by_here = (straight + 1, diagonal) if cost == 1 else (straight, diagonal + 1)
                if other not in moves or length(by_here) < length(moves[other]):
                    moves[other], paths[other] = by_here, paths[cell] + [other]
                    waiting[other] = length(by_here) + self.compute_heuristic(other, goal)
        return visited, -1, None


class AStarPlanner(Planner):
    def __init__(self, grid, moves=8):
        # A border of walls saves checking for the edge.
        border = [1] * (len(grid[0]) + 2)
        self.walls = [border, *([1, *row, 1] for row in grid), border]
        self.diagonals = moves == 8

    def get_successors(self, p):
        x, y = p
        across = [n for n in (x - 1, x + 1) if not self.walls[y + 1][n + 1]]
        down = [n for n in (y - 1, y + 1) if not self.walls[n + 1][x + 1]]
        found = [((n, y), 1) for n in across] + [((x, n), 1) for n in down]
        if self.diagonals:
            corners = [(i, j) for i in across for j in down if not self.walls[j + 1][i + 1]]
            found += [(corner, ROOT_TWO) for corner in corners]
        return found

    def compute_heuristic(self, a, b):
        return sum((i - j) ** 2 for i, j in zip(a, b, strict=True)) ** 0.5
