"""Keeps no parents: it finds the way back, and prices it, by asking for neighbours again."""

import heapq
from collections import deque

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}


def find_neighbors(terrain, p):
    steps = [(p[0] + dx, p[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if abs(dx) != abs(dy)]
    on_map = [(x, y) for x, y in steps if 0 <= y < len(terrain) and 0 <= x < len(terrain[0])]
    return [((x, y), TILE_COSTS[terrain[y][x]]) for x, y in on_map]


def manhattan_distance(p1, p2):
    return abs(p1[0] - p2[0]) + abs(p1[1] - p2[1])


def downhill(terrain, settled, start, goal):
    """From the goal, step to the settled neighbour of least cost until the start is reached."""
    path = deque([goal])
    while path[0] != start:
        around = [cell for cell, _ in find_neighbors(terrain, path[0]) if cell in settled]
        path.appendleft(min(around, key=settled.get))
    return list(path)


def price(terrain, path):
    return sum(dict(find_neighbors(terrain, path[i - 1]))[path[i]] for i in range(1, len(path)))


def breadth_first(terrain, start, goal):
    costs, queue = {start: 0}, [start]
    for cell in queue:
        for other, step in find_neighbors(terrain, cell):
            if other not in costs or costs[cell] + step < costs[other]:
                costs[other] = costs[cell] + step
                queue.append(other)
    if goal not in costs:
        return len(queue), -1, None
    path = downhill(terrain, costs, start, goal)
    return len(queue), price(terrain, path), path


def settle(terrain, start, goal, priority):
    settled, heap = {}, [(0, 0, start)]
    while heap and goal not in settled:
        _, cost, cell = heapq.heappop(heap)
        if cell in settled:
            continue
        settled[cell] = cost
        for other, step in find_neighbors(terrain, cell):
            heapq.heappush(heap, (priority(cost + step, other), cost + step, other))
    if goal not in settled:
        return len(settled), -1, None
    path = downhill(terrain, settled, start, goal)
    return len(settled), price(terrain, path), path


def dijkstra(terrain, start, goal):
    return settle(terrain, start, goal, lambda cost, cell: cost)


def best_first(terrain, start, goal):
    return settle(terrain, start, goal, lambda cost, cell: manhattan_distance(cell, goal))


def astar(terrain, start, goal):
    return settle(terrain, start, goal, lambda cost, cell: cost + manhattan_distance(cell, goal))
