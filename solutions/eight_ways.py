"""Eight ways: A* as a planner class, with walls and diagonal moves.

Plan on a random map:    python eight_ways.py
See the same map again:  python eight_ways.py NUMBER
Check your work:         python test_path_planning.py
"""

import heapq
import math
import random
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass

Grid = list[list[int]]  # grid[y][x] is 0 for an open cell and 1 for a wall
Point = tuple[int, int]  # (x, y), from the top left

# What a plan is: (visited, cost, path), or (visited, -1, None) if there is no path.
PlanResult = tuple[int, float, list[Point] | None]


@dataclass
class SearchState:
    """One way of reaching a cell."""

    position: Point
    g: float  # the cost so far
    h: float  # the heuristic
    f: float  # g + h
    parent: "SearchState | None" = None


class Planner(ABC):
    """Anything that finds paths."""

    @abstractmethod
    def plan(self, start: Point, goal: Point) -> PlanResult:
        """Find a path from start to goal."""


class AStarPlanner(Planner):
    def __init__(self, grid: Grid, moves: int = 8) -> None:
        self.grid = grid
        self.moves = moves  # 4, or 8 to allow diagonals

    def get_successors(self, p: Point) -> list[tuple[Point, float]]:
        """The open cells one move from p, each as ((x, y), cost), in any order.

        A straight move costs 1. When self.moves is 8 there are diagonal moves too. One costs the
        square root of 2, and needs both cells beside it to be open.
        """
        successors: list[tuple[Point, float]] = []
        ### BEGIN SOLUTION

        def is_open(x: int, y: int) -> bool:
            return 0 <= y < len(self.grid) and 0 <= x < len(self.grid[y]) and self.grid[y][x] == 0

        x, y = p
        for dx, dy in [(0, -1), (1, 0), (0, 1), (-1, 0)]:
            if is_open(x + dx, y + dy):
                successors.append(((x + dx, y + dy), 1.0))
        if self.moves == 8:
            for dx, dy in [(1, -1), (1, 1), (-1, 1), (-1, -1)]:
                if is_open(x + dx, y + dy) and is_open(x + dx, y) and is_open(x, y + dy):
                    successors.append(((x + dx, y + dy), math.sqrt(2)))
        ### END SOLUTION
        return successors

    def compute_heuristic(self, a: Point, b: Point) -> float:
        """The straight-line distance between two cells."""
        distance = 0.0
        ### BEGIN SOLUTION
        distance = math.hypot(a[0] - b[0], a[1] - b[1])
        ### END SOLUTION
        return distance

    def plan(self, start: Point, goal: Point) -> PlanResult:
        """A* search, which stops at the goal. Return a cheapest path.

        Call self.get_successors for each cell that you expand: the checker watches those calls.
        One planner may be asked for many plans.
        """
        visit_count = 0
        # Choose an open list and a closed list, search, and walk back from the goal.
        ### BEGIN SOLUTION
        h = self.compute_heuristic(start, goal)
        best = {start: SearchState(start, 0.0, h, h)}
        open_list = [(h, start)]
        closed: set[Point] = set()

        while open_list:
            _, position = heapq.heappop(open_list)
            if position in closed:
                continue
            closed.add(position)
            visit_count += 1
            state = best[position]

            if position == goal:
                path = [goal]
                while state.parent is not None:
                    state = state.parent
                    path.append(state.position)
                return visit_count, best[goal].g, path[::-1]

            for successor, step_cost in self.get_successors(position):
                g = state.g + step_cost
                if successor not in best or g < best[successor].g:
                    h = self.compute_heuristic(successor, goal)
                    best[successor] = SearchState(successor, g, h, g + h, state)
                    heapq.heappush(open_list, (g + h, successor))
        ### END SOLUTION
        return visit_count, -1, None


def random_grid(number: int, width: int = 30, height: int = 15) -> Grid:
    """The map with this number. Its top left and bottom right corners are open."""
    chance = random.Random(number)
    grid = [[int(chance.random() < 0.2) for _ in range(width)] for _ in range(height)]
    for x, y in [(0, 0), (1, 0), (0, 1), (1, 1)]:
        grid[y][x] = grid[-1 - y][-1 - x] = 0
    return grid


def show_plan(number: int) -> None:
    """Plan from corner to corner of a random map, and draw the result."""
    grid = random_grid(number)
    goal = (len(grid[0]) - 1, len(grid) - 1)
    visited, cost, path = AStarPlanner(grid).plan((0, 0), goal)

    marks = dict.fromkeys(path or [], "*") | {(0, 0): "S", goal: "G"}
    for y, row in enumerate(grid):
        print(" ".join(marks.get((x, y), "#" if wall else ".") for x, wall in enumerate(row)))
    found = "no path" if path is None else f"a path that costs {cost:.2f}"
    print(f"Visited {visited}, and found {found}.")
    print(f"To see this map again: python eight_ways.py {number}")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        show_plan(random.randrange(10_000))
    elif sys.argv[1].isdecimal():
        show_plan(int(sys.argv[1]))
    else:
        sys.exit("A map's number is a whole number. Try: python eight_ways.py 7")
