"""Walks back by any neighbour whose cost fits, even one that the search never expanded."""

from heapq import heappop, heappush
from itertools import count

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}


def find_neighbors(terrain, p):
    x, y = p
    return [
        ((col, row), TILE_COSTS[terrain[row][col]])
        for col, row in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1))
        if 0 <= row < len(terrain) and 0 <= col < len(terrain[0])
    ]


def manhattan_distance(p1, p2):
    return abs(p1[0] - p2[0]) + abs(p1[1] - p2[1])


def walk_back(terrain, costs, start, goal):
    path = [goal]
    while (here := path[0]) != start:
        before = costs[here] - TILE_COSTS[terrain[here[1]][here[0]]]
        around = find_neighbors(terrain, here)
        path.insert(0, next(cell for cell, _ in around if costs.get(cell) == before))
    return path


def search(terrain, start, goal, key, stops=True, improves=True):
    costs, heap, tickets, visits = {start: 0}, [(0, 0, start)], count(1), 0
    while heap:
        *_, here = heappop(heap)
        visits += 1
        if stops and here == goal:
            break
        for cell, price in find_neighbors(terrain, here):
            if cell not in costs or (improves and costs[here] + price < costs[cell]):
                costs[cell] = costs[here] + price
                priority = key(costs[cell], manhattan_distance(cell, goal))
                heappush(heap, (priority, next(tickets), cell))
    if goal not in costs:
        return visits, -1, None
    return visits, costs[goal], walk_back(terrain, costs, start, goal)


def breadth_first(terrain, start, goal):
    return search(terrain, start, goal, lambda g, h: 0, stops=False)


def dijkstra(terrain, start, goal):
    return search(terrain, start, goal, lambda g, h: g)


def best_first(terrain, start, goal):
    return search(terrain, start, goal, lambda g, h: h, improves=False)


def astar(terrain, start, goal):
    return search(terrain, start, goal, lambda g, h: g + h)
