"""A class for each open list: a line, a bucket queue, lazy deletion, and decrease-key by hand."""

import heapq
from abc import ABC, abstractmethod
from collections import OrderedDict, defaultdict

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}


class OpenList(ABC):
    @abstractmethod
    def offer(self, cell, priority):
        """Add the cell, or give it a lower priority."""

    @abstractmethod
    def take(self):
        """The next cell, or None."""


class Line(OpenList):
    def __init__(self):
        self.cells = OrderedDict()

    def offer(self, cell, priority):
        self.cells[cell] = priority

    def take(self):
        return self.cells.popitem(last=False)[0] if self.cells else None


class Buckets(OpenList):
    def __init__(self):
        self.buckets = defaultdict(list)

    def offer(self, cell, priority):
        self.buckets[priority].append(cell)

    def take(self):
        if not self.buckets:
            return None
        lowest = min(self.buckets)
        cell = self.buckets[lowest].pop()
        if not self.buckets[lowest]:
            del self.buckets[lowest]
        return cell


class LazyDeletion(OpenList):
    def __init__(self):
        self.heap, self.entries = [], {}

    def offer(self, cell, priority):
        if cell in self.entries:
            self.entries[cell][-1] = "deleted"
        self.entries[cell] = [priority, cell, "live"]
        heapq.heappush(self.heap, self.entries[cell])

    def take(self):
        while self.heap:
            _, cell, state = heapq.heappop(self.heap)
            if state == "live":
                return cell
        return None


class DecreaseKey(OpenList):
    def __init__(self):
        self.heap, self.places = [], {}

    def offer(self, cell, priority):
        if cell not in self.places:
            self.places[cell] = len(self.heap)
            self.heap.append(None)
        place = self.places[cell]
        self.heap[place] = (priority, cell)
        while place and self.heap[place][0] < self.heap[(place - 1) // 2][0]:
            place = self.swap(place, (place - 1) // 2)

    def take(self):
        if not self.heap:
            return None
        self.swap(0, len(self.heap) - 1)
        _, cell = self.heap.pop()
        del self.places[cell]
        place = 0
        while children := [c for c in (2 * place + 1, 2 * place + 2) if c < len(self.heap)]:
            child = min(children, key=lambda c: self.heap[c][0])
            if self.heap[place][0] <= self.heap[child][0]:
                break
            place = self.swap(place, child)
        return cell

    def swap(self, old, new):
        self.heap[old], self.heap[new] = self.heap[new], self.heap[old]
        self.places[self.heap[old][1]], self.places[self.heap[new][1]] = old, new
        return new


def find_neighbors(terrain, p):
    x, y = p
    across = [(n, y) for n in (x - 1, x + 1) if 0 <= n < len(terrain[y])]
    down = [(x, n) for n in (y - 1, y + 1) if 0 <= n < len(terrain)]
    return [((x, y), TILE_COSTS[terrain[y][x]]) for x, y in down + across]


def manhattan_distance(p1, p2):
    return abs(p1[0] - p2[0]) + abs(p1[1] - p2[1])


def run(terrain, start, goal, open_list, g_weight=0, h_weight=0):
    cost, before, visited = {start: 0}, {}, 0
    open_list.offer(start, 0)
    for cell in iter(open_list.take, None):
        visited += 1
        if cell == goal and not isinstance(open_list, Line):
            break
        for other, price in find_neighbors(terrain, cell):
            if cost[cell] + price < cost.get(other, float("inf")):
                cost[other], before[other] = cost[cell] + price, cell
                h = manhattan_distance(other, goal)
                open_list.offer(other, g_weight * cost[other] + h_weight * h)
    if goal not in cost:
        return visited, -1, None
    path = [goal]
    while path[-1] in before:
        path.append(before[path[-1]])
    return visited, cost[goal], list(reversed(path))


def breadth_first(terrain, start, goal):
    return run(terrain, start, goal, Line())


def dijkstra(terrain, start, goal):
    return run(terrain, start, goal, Buckets(), g_weight=1)


def best_first(terrain, start, goal):
    return run(terrain, start, goal, LazyDeletion(), h_weight=1)


def astar(terrain, start, goal):
    return run(terrain, start, goal, DecreaseKey(), g_weight=1, h_weight=1)
