"""Does as little as it may: it returns in the middle of an expansion, on seeing the goal."""

import heapq
import math

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}


def find_neighbors(terrain, p):
    x, y = p
    found = []
    for cell in (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1):
        if min(cell) >= 0 and cell[0] < len(terrain[0]) and cell[1] < len(terrain):
            found += [(cell, TILE_COSTS[terrain[cell[1]][cell[0]]])]
    return sorted(found, key=lambda pair: pair[1])


def manhattan_distance(p1, p2):
    return abs(p1[0] - p2[0]) + abs(p1[1] - p2[1])


def breadth_first(terrain, start, goal):
    """Drops a path that cannot beat the best known one, even if all steps left cost 1."""
    queue, costs = [(0, [start])], {}
    best_cost, best_path = math.inf, None
    for cost, path in queue:
        cell = path[-1]
        if cost >= costs.get(cell, math.inf) or cost + manhattan_distance(cell, goal) >= best_cost:
            continue
        costs[cell] = cost
        if cell == goal:
            best_cost, best_path = cost, path
        else:
            queue += [(cost + step, path + [to]) for to, step in find_neighbors(terrain, cell)]
    return (len(queue), best_cost, best_path) if best_path else (len(queue), -1, None)


def until_seen(terrain, start, goal, key):
    if start == goal:
        return 0, 0, [start]
    heap, done = [(0, 0, [start])], set()
    while heap:
        _, cost, path = heapq.heappop(heap)
        if path[-1] not in done:
            done.add(path[-1])
            for cell, step in find_neighbors(terrain, path[-1]):
                if cell == goal:
                    return len(done), cost + step, path + [cell]
                heapq.heappush(heap, (key(cost + step, cell), cost + step, path + [cell]))
    return len(done), -1, None


def dijkstra(terrain, start, goal):
    return until_seen(terrain, start, goal, lambda g, cell: g)


def best_first(terrain, start, goal):
    return until_seen(terrain, start, goal, lambda g, cell: manhattan_distance(cell, goal))


def astar(terrain, start, goal):
    """Breaks ties toward the goal with a nudge too small to reorder unequal totals."""
    return until_seen(terrain, start, goal, lambda g, c: g + 1.0001 * manhattan_distance(c, goal))
