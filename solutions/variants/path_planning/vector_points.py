"""Searches over its own vector class, picks a search by `match`, and breaks ties by a nudge."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from math import inf

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}

Mode = Enum("Mode", "BREADTH DIJKSTRA GREEDY ASTAR")


@dataclass(frozen=True, slots=True)
class Vector:
    x: int
    y: int

    def __iter__(self):
        return iter((self.x, self.y))


def find_neighbors(terrain, p):
    x, y = p
    return [
        ((col, row), TILE_COSTS[terrain[row][col]])
        for col, row in ((x - 1, y), (x, y + 1), (x, y - 1), (x + 1, y))
        if row in range(len(terrain)) and col in range(len(terrain[0]))
    ]


def manhattan_distance(p1, p2):
    (x1, y1), (x2, y2) = p1, p2
    return abs(x1 - x2) + abs(y1 - y2)


def priority(mode, g, h):
    match mode:
        case Mode.BREADTH:
            return 0
        case Mode.DIJKSTRA:
            return g
        case Mode.GREEDY:
            return h
        case Mode.ASTAR:
            return g + h * 1.0001


def search(mode, terrain, start, goal):
    start, goal = Vector(*start), Vector(*goal)
    costs, came_from, waiting, visits = defaultdict(lambda: inf, {start: 0}), {}, {start: 0}, 0
    while waiting:
        here = min(waiting, key=waiting.get)
        del waiting[here]
        visits += 1
        if here == goal and mode is not Mode.BREADTH:
            break
        for pair, price in find_neighbors(terrain, here):
            if (cost := costs[here] + price) < costs[there := Vector(*pair)]:
                costs[there], came_from[there] = cost, here
                waiting[there] = priority(mode, cost, manhattan_distance(there, goal))
    if costs[goal] == inf:
        return visits, -1, None
    path = [goal]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    return visits, costs[goal], [tuple(cell) for cell in reversed(path)]


def breadth_first(terrain, start, goal):
    return search(Mode.BREADTH, terrain, start, goal)


def dijkstra(terrain, start, goal):
    return search(Mode.DIJKSTRA, terrain, start, goal)


def best_first(terrain, start, goal):
    return search(Mode.GREEDY, terrain, start, goal)


def astar(terrain, start, goal):
    return search(Mode.ASTAR, terrain, start, goal)
