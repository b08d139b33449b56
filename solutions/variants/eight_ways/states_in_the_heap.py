"""States that compare themselves, and lists kept on the planner and cleared for each plan."""

import heapq
import math
from dataclasses import dataclass


@dataclass
class SearchState:
    position: tuple[int, int]
    g: float
    h: float
    f: float
    parent: "SearchState | None" = None

    def __lt__(self, other):
        return (self.f, self.h) < (other.f, other.h)


class AStarPlanner:
    def __init__(self, grid, moves=8):
        self.grid, self.moves = grid, moves
        self.open_list, self.closed = [], {}
        self.free = {(x, y) for y, row in enumerate(grid) for x, wall in enumerate(row) if not wall}

    def get_successors(self, p):
        x, y = p
        return [
            ((x + dx, y + dy), math.hypot(dx, dy))
            for dx in (1, 0, -1)
            for dy in (1, 0, -1)
            if 0 < abs(dx) + abs(dy) <= self.moves // 4
            and {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= self.free
        ]

    @staticmethod
    def compute_heuristic(a, b):
        return math.dist(a, b)

    def plan(self, start, goal):
        self.open_list.clear()
        self.closed.clear()
        if goal not in self.free:
            return 0, -1, None
        self.push(start, 0, None, goal)
        while self.open_list:
            state = heapq.heappop(self.open_list)
            if self.closed.setdefault(state.position, state) is not state:
                continue
            if state.position == goal:
                return len(self.closed), state.g, self.path_to(state)
            for position, cost in self.get_successors(state.position):
                if position not in self.closed:
                    self.push(position, state.g + cost, state, goal)
        return len(self.closed), -1, None

    def push(self, position, g, parent, goal):
        h = self.compute_heuristic(position, goal)
        heapq.heappush(self.open_list, SearchState(position, g, h, g + h, parent))

    def path_to(self, state):
        return [] if state is None else self.path_to(state.parent) + [state.position]
