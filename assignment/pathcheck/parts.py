"""The parts of the assignment, and the functions that each asks for."""

from dataclasses import dataclass
from typing import Literal

# What a task is judged as, and how it shares its points among its checks.
Role = Literal["neighbors", "distance", "search", "guide"]
CHECKS: dict[Role, dict[str, int]] = {
    "neighbors": {"cells": 6, "costs": 4},
    "distance": {"distance": 1},
    "search": {"path": 3, "cost": 3, "edge_cases": 1, "order": 5, "visited": 3},
    "guide": {"checkpoint_two": 1},  # a heuristic, judged by how well it guides a ready search
}

# Which waiting cell a search must take next: the one that is least in this.
Priority = Literal["depth", "g", "h", "f"]


@dataclass(frozen=True)
class Task:
    """A function or method for the student to write."""

    name: str
    role: Role
    points: float  # unless the term says otherwise
    cases: str  # a key of `Suite.cases`
    section: str  # the heading in the handout
    priority: Priority | None = None


@dataclass(frozen=True)
class Part:
    name: str
    tasks: tuple[Task, ...]
    walls: bool = False  # grids of 0 and 1, not maps of tiles
    norm: int = 1  # the heuristic is this p-norm of the way still to go
    planner: str | None = None  # the class, where the tasks are methods

    @property
    def file(self) -> str:
        return f"{self.name}.py"

    def helper(self, role: Role) -> Task | None:
        return next((task for task in self.tasks if task.role == role), None)


WARM_UP = Part("warm_up", (Task("h", "guide", 5, "boards", "Warm-up"),), walls=True)

MAIN = Part(
    "path_planning",
    (
        Task("find_neighbors", "neighbors", 10, "cells", "Finding neighbours"),
        Task("breadth_first", "search", 15, "breadth_first", "Breadth-first search", "depth"),
        Task("dijkstra", "search", 15, "dijkstra", "Dijkstra's algorithm", "g"),
        Task("manhattan_distance", "distance", 2, "pairs", "Manhattan distance"),
        Task("best_first", "search", 15, "best_first", "Best-first search", "h"),
        Task("astar", "search", 15, "astar", "A* search", "f"),
    ),
)

EIGHT_WAYS = Part(
    "eight_ways",
    (
        Task("get_successors", "neighbors", 6, "grid_cells", "Eight ways"),
        Task("compute_heuristic", "distance", 2, "grid_pairs", "Eight ways"),
        Task("plan", "search", 15, "grid_routes", "Eight ways", "f"),
    ),
    walls=True,
    norm=2,
    planner="AStarPlanner",
)

PARTS = {part.name: part for part in (WARM_UP, MAIN, EIGHT_WAYS)}
TASKS = {task.name: task for part in PARTS.values() for task in part.tasks}
PART_OF = {task.name: part for part in PARTS.values() for task in part.tasks}
