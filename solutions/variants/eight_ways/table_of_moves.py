"""A dataclass that works out every move beforehand and keeps a bound method to look them up."""

import math
from dataclasses import dataclass

STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]


@dataclass
class AStarPlanner:
    grid: list
    moves: int = 8

    def __post_init__(self):
        free = {(x, y) for y, row in enumerate(self.grid) for x, wall in enumerate(row) if not wall}
        self.table = {
            (x, y): [
                ((x + dx, y + dy), math.hypot(dx, dy))
                for dx, dy in STEPS[: self.moves]
                if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= free
            ]
            for x, y in free
        }
        self.expand = self.get_successors

    def get_successors(self, p):
        return self.table[p]

    compute_heuristic = staticmethod(math.dist)

    def plan(self, start, goal):
        g, paths, waiting, visits = {start: 0}, {start: [start]}, {start}, 0
        while waiting:
            here = min(waiting, key=lambda c: round(g[c] + self.compute_heuristic(c, goal), 9))
            waiting.remove(here)
            visits += 1
            if here == goal:
                return visits, round(g[goal], 6), paths[goal]
            for there, step in self.expand(here):
                if g[here] + step < g.get(there, math.inf) - 1e-9:
                    g[there], paths[there] = g[here] + step, [*paths[here], there]
                    waiting.add(there)
        return visits, -1.0, None
