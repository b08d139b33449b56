"""Written for the older handout: `typing.List`, and examples that run and print on import."""

import heapq
from typing import Dict, List, Optional, Tuple

Map = List[List[str]]
Point = Tuple[int, int]
Result = Tuple[int, int, Optional[List[Point]]]
Costs = Dict[Point, Tuple[int, Optional[Point]]]

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}


def load_map(mapfile: str) -> Map:
    with open(mapfile, encoding="utf-8") as infile:
        return [list(line.strip()) for line in infile]


def pretty_print_path(terrain: Map, path: List[Point]) -> str:
    return "\n".join(
        "".join("🐾" if (x, y) in path else tile for x, tile in enumerate(row))
        for y, row in enumerate(terrain)
    )


def print_search_result(terrain: Map, result: Result) -> None:
    print("Visited:", result[0], "Cost:", result[1])
    print(pretty_print_path(terrain, result[2] or []))


terrain = load_map("terrain.txt")
print(terrain)


def find_neighbors(terrain: Map, p: Point) -> List[Tuple[Point, int]]:
    found: List[Tuple[Point, int]] = []
    for x, y in [(p[0] - 1, p[1]), (p[0] + 1, p[1]), (p[0], p[1] - 1), (p[0], p[1] + 1)]:
        if x in range(len(terrain[0])) and y in range(len(terrain)):
            found.append(((x, y), TILE_COSTS[terrain[y][x]]))
    return found


def finish(visit_count: int, best_costs: Costs, goal: Point) -> Result:
    if goal not in best_costs:
        return (visit_count, -1, None)
    path: List[Point] = []
    here: Optional[Point] = goal
    while here:
        path = [here] + path
        here = best_costs[here][1]
    return (visit_count, best_costs[goal][0], path)


def breadth_first(terrain: Map, start: Point, goal: Point) -> Result:
    open_list: List[Point] = [start]
    best_costs: Costs = {start: (0, None)}
    visit_count = 0
    while len(open_list) > 0:
        here = open_list.pop(0)
        visit_count += 1
        for there, price in find_neighbors(terrain, here):
            total = best_costs[here][0] + price
            if there in best_costs and best_costs[there][0] <= total:
                continue
            best_costs[there] = (total, here)
            if there not in open_list:
                open_list.append(there)
    return finish(visit_count, best_costs, goal)


print_search_result(terrain, breadth_first(terrain, (0, 0), (10, 0)))
print_search_result(terrain, breadth_first(terrain, (0, 0), (11, 10)))


def dijkstra(terrain: Map, start: Point, goal: Point) -> Result:
    open_list: List[Tuple[int, Point]] = [(0, start)]
    best_costs: Costs = {start: (0, None)}
    visit_count = 0
    while len(open_list) > 0:
        so_far, here = heapq.heappop(open_list)
        visit_count += 1
        if here == goal:
            break
        for there, price in find_neighbors(terrain, here):
            if there not in best_costs or so_far + price < best_costs[there][0]:
                best_costs[there] = (so_far + price, here)
                heapq.heappush(open_list, (so_far + price, there))
    return finish(visit_count, best_costs, goal)


print_search_result(terrain, dijkstra(terrain, (2, 3), (7, 0)))


def manhattan_distance(p1: Point, p2: Point) -> int:
    return abs(p1[0] - p2[0]) + abs(p1[1] - p2[1])


def best_first(terrain: Map, start: Point, goal: Point) -> Result:
    open_list: List[Tuple[int, Point]] = [(manhattan_distance(start, goal), start)]
    best_costs: Costs = {start: (0, None)}
    visit_count = 0
    while len(open_list) > 0:
        here = heapq.heappop(open_list)[1]
        visit_count += 1
        if here == goal:
            break
        for there, price in find_neighbors(terrain, here):
            total = best_costs[here][0] + price
            if there not in best_costs or total < best_costs[there][0]:
                best_costs[there] = (total, here)
                heapq.heappush(open_list, (manhattan_distance(there, goal), there))
    return finish(visit_count, best_costs, goal)


print_search_result(terrain, best_first(terrain, (5, 5), (0, 1)))
print_search_result(terrain, best_first(terrain, (0, 0), (11, 10)))


def astar(terrain: Map, start: Point, goal: Point) -> Result:
    open_list: List[Tuple[int, int, Point]] = [(manhattan_distance(start, goal), 0, start)]
    best_costs: Costs = {start: (0, None)}
    visit_count = 0
    while len(open_list) > 0:
        _, so_far, here = heapq.heappop(open_list)
        visit_count += 1
        if here == goal:
            break
        for there, price in find_neighbors(terrain, here):
            total = so_far + price
            if there not in best_costs or total < best_costs[there][0]:
                best_costs[there] = (total, here)
                heapq.heappush(open_list, (total + manhattan_distance(there, goal), total, there))
    return finish(visit_count, best_costs, goal)


print_search_result(terrain, astar(terrain, (0, 0), (10, 9)))
