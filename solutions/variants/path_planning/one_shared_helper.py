"""One helper behind all four searches, which are made by `functools.partial`."""

from functools import partial
from heapq import heappop, heappush
from itertools import count
from operator import sub

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}


def find_neighbors(terrain, p):
    x, y = p
    return [
        ((col, row), TILE_COSTS[terrain[row][col]])
        for col, row in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y))
        if -1 < row < len(terrain) and -1 < col < len(terrain[row])
    ]


def manhattan_distance(p1, p2):
    return sum(map(abs, map(sub, p1, p2)))


def search(terrain, start, goal, key, exhaust=False, expand=find_neighbors, h=manhattan_distance):
    tickets = count()
    heap = [(0, next(tickets), 0, (start,))]
    cheapest = {start: (0, (start,))}
    taken = 0
    while heap:
        *_, g, path = heappop(heap)
        taken += 1
        if g > cheapest[path[-1]][0]:
            continue
        if path[-1] == goal and not exhaust:
            break
        for cell, price in expand(terrain, p=path[-1]):
            if cell not in cheapest or g + price < cheapest[cell][0]:
                cheapest[cell] = (g + price, (*path, cell))
                heappush(heap, (key(g + price, h(cell, goal)), next(tickets), *cheapest[cell]))
    if goal in cheapest:
        return taken, cheapest[goal][0], list(cheapest[goal][1])
    return taken, -1, None


# With equal keys, the tickets make the heap first in, first out.
breadth_first = partial(search, key=lambda g, h: 0, exhaust=True)
dijkstra = partial(search, key=lambda g, h: g)
best_first = partial(search, key=lambda g, h: h)
astar = partial(search, key=lambda g, h: (g + h, h))
