"""A problem class that remembers neighbours, and searches that are generators."""

import heapq
from collections import deque

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}


def find_neighbors(terrain, p):
    def moves():
        x, y = p
        dx, dy = 1, 0
        for _ in range(4):
            if 0 <= x + dx < len(terrain[0]) and 0 <= y + dy < len(terrain):
                yield (x + dx, y + dy), TILE_COSTS[terrain[y + dy][x + dx]]
            dx, dy = -dy, dx

    return list(moves())


def manhattan_distance(p1, p2):
    offset = complex(*p1) - complex(*p2)
    return abs(offset.real) + abs(offset.imag)


class Problem:
    successors_of = staticmethod(find_neighbors)

    def __init__(self, terrain, start, goal):
        self.terrain, self.start, self.goal = terrain, start, goal
        self.known = {}
        self.best = {start: (0, [start])}

    def improvements(self, cell):
        """Yield each neighbour to which this cell is a better way. It asks once for each cell."""
        if cell not in self.known:
            self.known[cell] = self.successors_of(self.terrain, cell)
        cost, path = self.best[cell]
        for other, price in self.known[cell]:
            if other not in self.best or cost + price < self.best[other][0]:
                self.best[other] = (cost + price, path + [other])
                yield other

    def in_turn(self):
        queue = deque([self.start])
        while queue:
            yield (cell := queue.popleft())
            queue.extend(self.improvements(cell))

    def least_first(self, key):
        heap = [(0, self.start)]
        while heap:
            yield (cell := heapq.heappop(heap)[1])
            if cell == self.goal:
                return
            for other in self.improvements(cell):
                heapq.heappush(heap, (key(other), other))

    def result(self, cells):
        visited = len(set(cells))
        return (visited, *self.best.get(self.goal, (-1, None)))


def breadth_first(terrain, start, goal):
    problem = Problem(terrain, start, goal)
    return problem.result(problem.in_turn())


def dijkstra(terrain, start, goal):
    problem = Problem(terrain, start, goal)
    return problem.result(problem.least_first(lambda cell: problem.best[cell][0]))


def best_first(terrain, start, goal):
    problem = Problem(terrain, start, goal)
    return problem.result(problem.least_first(lambda cell: manhattan_distance(goal, cell)))


def astar(terrain, start, goal):
    problem = Problem(terrain, start, goal)
    return problem.result(
        problem.least_first(lambda cell: problem.best[cell][0] + manhattan_distance(goal, cell))
    )
