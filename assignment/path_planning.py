"""Path Planning Four Ways.

Check your work:  python test_path_planning.py
Try things out:   python -i path_planning.py
Check the types:  mypy path_planning.py
"""

import heapq
import sys
from pathlib import Path

Map = list[list[str]]  # terrain[y][x]
Point = tuple[int, int]  # (x, y), from the top left

# What a search returns: (visited, cost, path), or (visited, -1, None) if there is no path.
SearchResult = tuple[int, int, list[Point] | None]

# For each cell reached so far: (the cost of getting there, the cell before it on the way).
BestCosts = dict[Point, tuple[int, Point | None]]

PATH_MARKER = "🔴"


def load_map(mapfile: str | Path) -> Map:
    """Read a map from a text file: a line for each row, a character for each cell."""
    # Editors and emoji keyboards add characters that cannot be seen and are not cells.
    invisible = " \t\r\n\ufeff\ufe0e\ufe0f"
    with open(mapfile, encoding="utf-8") as file:
        rows = [[tile for tile in line if tile not in invisible] for line in file]
    return [row for row in rows if row]


def pretty_print_path(terrain: Map, path: list[Point] | None) -> str:
    """The map as text, with the path drawn on it."""
    picture = [list(row) for row in terrain]
    for x, y in path or []:
        picture[y][x] = PATH_MARKER
    return "\n".join("".join(row) for row in picture)


def print_search_result(terrain: Map, result: SearchResult) -> None:
    """Show what a search returned."""
    visited, cost, path = result
    if path is None:
        print(f"Visited {visited}, and found no path.")
    else:
        print(f"Visited {visited}, and found a path that costs {cost}:")
        print(pretty_print_path(terrain, path))


def find_neighbors(terrain: Map, p: Point) -> list[tuple[Point, int]]:
    """The cells north, east, south and west of p that are on the map, in any order.

    Each comes as ((x, y), cost). A move costs the price of the cell that it enters:

        🌿 costs 1
        🌉 costs 1
        🌲 costs 1
        🌼 costs 2
        🔥 costs 1000
    """
    neighbors: list[tuple[Point, int]] = []
    # YOUR CODE HERE
    return neighbors


# Every search ends by walking back from the goal. A helper function for that can go here.
# YOUR CODE HERE


def breadth_first(terrain: Map, start: Point, goal: Point) -> SearchResult:
    """Take cells first in, first out, until none is left. Return a cheapest path."""
    open_list: list[Point] = [start]
    best_costs: BestCosts = {start: (0, None)}
    visit_count = 0

    while open_list:
        current = open_list.pop(0)
        visit_count += 1

        for neighbor, step_cost in find_neighbors(terrain, current):
            # Decide whether to record this neighbour and put it in the open list.
            pass  # YOUR CODE HERE

    # If the goal was reached, return the count, the cost and the path.
    # YOUR CODE HERE
    return visit_count, -1, None


def dijkstra(terrain: Map, start: Point, goal: Point) -> SearchResult:
    """Take the cell with the lowest cost so far, and stop at the goal. Return a cheapest path."""
    open_list: list[tuple[int, Point]] = [(0, start)]  # a heap of (priority, cell)
    best_costs: BestCosts = {start: (0, None)}
    visit_count = 0

    while open_list:
        priority, current = heapq.heappop(open_list)
        visit_count += 1

        # If this is the goal, return the count, the cost and the path.
        # YOUR CODE HERE

        for neighbor, step_cost in find_neighbors(terrain, current):
            # Decide whether to record this neighbour and put it in the open list.
            pass  # YOUR CODE HERE

    return visit_count, -1, None


def manhattan_distance(p1: Point, p2: Point) -> int:
    """The steps across plus the steps down between two cells, whatever their tiles."""
    distance = 0
    # YOUR CODE HERE
    return distance


def best_first(terrain: Map, start: Point, goal: Point) -> SearchResult:
    """Take the cell with the lowest heuristic, and stop at the goal. Return the path it took."""
    open_list: list[tuple[int, Point]] = [(0, start)]  # a heap of (priority, cell)
    best_costs: BestCosts = {start: (0, None)}
    visit_count = 0

    while open_list:
        priority, current = heapq.heappop(open_list)
        visit_count += 1

        # If this is the goal, return the count, the cost and the path.
        # YOUR CODE HERE

        for neighbor, step_cost in find_neighbors(terrain, current):
            # Decide whether to record this neighbour and put it in the open list.
            pass  # YOUR CODE HERE

    return visit_count, -1, None


def astar(terrain: Map, start: Point, goal: Point) -> SearchResult:
    """A* search, which stops at the goal. Return a cheapest path."""
    open_list: list[tuple[int, Point]] = [(0, start)]  # a heap of (priority, cell)
    best_costs: BestCosts = {start: (0, None)}
    visit_count = 0

    while open_list:
        priority, current = heapq.heappop(open_list)
        visit_count += 1

        # If this is the goal, return the count, the cost and the path.
        # YOUR CODE HERE

        for neighbor, step_cost in find_neighbors(terrain, current):
            # Decide whether to record this neighbour and put it in the open list.
            pass  # YOUR CODE HERE

    return visit_count, -1, None


# This runs when you run the file, and not when the checker imports it.
if __name__ == "__main__":
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")  # some Windows terminals need this for emoji
    terrain = load_map(Path(__file__).with_name("terrain.txt"))
    print(pretty_print_path(terrain, None))
    print("This map is called terrain. After python -i path_planning.py, try:")
    print("    find_neighbors(terrain, (0, 0))")
    print("    print_search_result(terrain, breadth_first(terrain, (0, 0), (3, 2)))")
