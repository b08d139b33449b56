"""Dataclass nodes that point to their parents, named-tuple points, and a recursive walk back."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from queue import PriorityQueue, SimpleQueue
from typing import NamedTuple

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}


class Direction(Enum):
    WEST = (-1, 0)
    NORTH = (0, -1)
    EAST = (1, 0)
    SOUTH = (0, 1)


class Spot(NamedTuple):
    x: int
    y: int


class Result(NamedTuple):
    visited: int
    cost: int
    path: list[Spot] | None


@dataclass(order=True, frozen=True)
class Node:
    rank: int
    spot: Spot = field(compare=False)
    cost: int = field(compare=False, default=0)
    parent: Node | None = field(compare=False, default=None)

    def path(self):
        return [*(self.parent.path() if self.parent else []), self.spot]


def find_neighbors(terrain, p):
    spots = (Spot(p[0] + way.value[0], p[1] + way.value[1]) for way in Direction)
    return [
        (spot, TILE_COSTS[terrain[spot.y][spot.x]])
        for spot in spots
        if 0 <= spot.x < len(terrain[0]) and 0 <= spot.y < len(terrain)
    ]


def manhattan_distance(p1, p2):
    a, b = Spot(*p1), Spot(*p2)
    return abs(a.x - b.x) + abs(a.y - b.y)


def breadth_first(terrain, start, goal):
    best = {start: Node(0, Spot(*start))}
    waiting = SimpleQueue()
    waiting.put(best[start])
    visited = 0
    while waiting.qsize():
        node = waiting.get()
        visited += 1
        # A node that has been bettered is expanded anyway, at its old cost.
        for spot, price in find_neighbors(terrain=terrain, p=node.spot):
            if spot not in best or node.cost + price < best[spot].cost:
                best[spot] = Node(0, spot, node.cost + price, node)
                waiting.put(best[spot])
    if goal not in best:
        return Result(visited, -1, None)
    return Result(visited, best[goal].cost, best[goal].path())


def ranked_search(terrain, start, goal, rank):
    waiting = PriorityQueue()
    waiting.put(Node(0, Spot(*start)))
    closed = []
    while not waiting.empty():
        node = waiting.get_nowait()
        if node.spot == goal:
            return Result(len(closed), node.cost, node.path())
        if node.spot not in closed:
            closed.append(node.spot)
            for spot, price in find_neighbors(terrain=terrain, p=node.spot):
                if spot not in closed:
                    waiting.put(Node(rank(spot, node.cost + price), spot, node.cost + price, node))
    return Result(len(closed), -1, None)


def dijkstra(terrain, start, goal):
    return ranked_search(terrain, start, goal, lambda spot, cost: cost)


def best_first(terrain, start, goal):
    return ranked_search(terrain, start, goal, lambda spot, cost: manhattan_distance(spot, goal))


def astar(terrain, start, goal):
    return ranked_search(terrain, start, goal, lambda spot, g: g + manhattan_distance(spot, goal))
