"""Counts its visits with a decorator on `find_neighbors`, and stops by raising an exception."""

from heapq import heappop, heappush
from typing import NamedTuple

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}


class Result(NamedTuple):
    visited: int
    cost: int = -1
    path: list | None = None


class Arrived(Exception):
    pass


def counted(function):
    def wrapper(*arguments):
        wrapper.calls += 1
        return function(*arguments)

    wrapper.calls = 0
    return wrapper


@counted
def find_neighbors(terrain, p):
    return [
        ((x, y), TILE_COSTS[terrain[y][x]])
        for y in range(max(p[1] - 1, 0), min(p[1] + 2, len(terrain)))
        for x in range(max(p[0] - 1, 0), min(p[0] + 2, len(terrain[y])))
        if (x == p[0]) != (y == p[1])
    ]


def manhattan_distance(p1, p2):
    return abs(p1[0] - p2[0]) + abs(p1[1] - p2[1])


def breadth_first(terrain, start, goal):
    find_neighbors.calls = 0
    best, line = {start: (0, [start])}, [start]
    for cell in line:  # the line grows as it is read
        cost, path = best[cell]
        for neighbor, price in find_neighbors(terrain, cell):
            if neighbor not in best or cost + price < best[neighbor][0]:
                best[neighbor] = (cost + price, [*path, neighbor])
                line.append(neighbor)
    return Result(find_neighbors.calls, *best.get(goal, ()))


def search(terrain, start, goal, key):
    find_neighbors.calls = 0
    heap, done = [(0, 0, [start])], set()
    try:
        while True:
            _, cost, path = heappop(heap)
            if path[-1] == goal:
                raise Arrived
            if path[-1] not in done:
                done.add(path[-1])
                for cell, price in find_neighbors(terrain, path[-1]):
                    priority = key(cost + price, manhattan_distance(cell, goal))
                    heappush(heap, (priority, cost + price, [*path, cell]))
    except Arrived:
        return Result(find_neighbors.calls, cost, path)
    except IndexError:
        return Result(find_neighbors.calls)


def dijkstra(terrain, start, goal):
    return search(terrain, start, goal, lambda g, h: g)


def best_first(terrain, start, goal):
    return search(terrain, start, goal, lambda g, h: h)


def astar(terrain, start, goal):
    return search(terrain, start, goal, lambda g, h: g + h)
