"""As textbooks have them: every cell starts at infinity, and open and closed are sets."""

from math import inf

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}


def cells_of(terrain):
    return {(x, y): tile for y, row in enumerate(terrain) for x, tile in enumerate(row)}


def find_neighbors(terrain, p):
    x, y = p
    around = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
    inside = [(x, y) for x, y in around if y in range(len(terrain)) and x in range(len(terrain[0]))]
    return [((x, y), TILE_COSTS[terrain[y][x]]) for x, y in inside]


def manhattan_distance(p1, p2):
    return abs(p1[0] - p2[0]) + abs(p1[1] - p2[1])


def reconstruct(previous, cell):
    return reconstruct(previous, previous[cell]) + [cell] if cell in previous else [cell]


def breadth_first(terrain, start, goal):
    distance = dict.fromkeys(cells_of(terrain), inf) | {start: 0}
    previous = {}

    def sweep(layer):
        """Relax a layer, then the next. Return how many cells were taken."""
        improved = []
        for u in layer:
            for v, weight in find_neighbors(terrain, u):
                if distance[u] + weight < min(distance[v], distance.get(goal, inf)):
                    distance[v], previous[v] = distance[u] + weight, u
                    improved.append(v)
        return len(layer) + (sweep(sorted(set(improved))) if improved else 0)

    visited = sweep([start])
    if goal not in distance:
        return visited, -1, None
    return visited, distance[goal], reconstruct(previous, goal)


def dijkstra(terrain, start, goal):
    distance = dict.fromkeys(cells_of(terrain), inf) | {start: 0}
    unvisited, previous = set(distance), {}
    while unvisited:
        u = min(unvisited, key=distance.get)
        unvisited.remove(u)
        if u == goal:
            return len(distance) - len(unvisited), distance[u], reconstruct(previous, u)
        for v, weight in find_neighbors(terrain, u):
            if v in unvisited and distance[u] + weight <= distance[v]:
                distance[v], previous[v] = distance[u] + weight, u
    return len(distance), -1, None


def best_first(terrain, start, goal):
    opened, closed, previous = {start: 0}, set(), {}
    while opened:
        u = min(opened, key=lambda cell: (manhattan_distance(cell, goal), opened[cell]))
        cost = opened.pop(u)
        closed.add(u)
        if u == goal:
            return len(closed), cost, reconstruct(previous, u)
        for v, weight in find_neighbors(terrain, u):
            if v not in closed:
                opened[v], previous[v] = cost + weight, u
    return len(closed), -1, None


def astar(terrain, start, goal):
    g = dict.fromkeys(cells_of(terrain), inf) | {start: 0}
    f = {start: manhattan_distance(start, goal)}
    opened, closed, previous = {start}, set(), {}
    while opened:
        u = min(opened, key=f.get)
        if u == goal:
            return len(closed) + 1, f[u], reconstruct(previous, u)
        opened.remove(u)
        closed.add(u)
        for v, weight in find_neighbors(terrain, u):
            if v in closed or g[u] + weight > g[v]:
                continue
            g[v], previous[v] = g[u] + weight, u
            f[v] = g[v] + manhattan_distance(v, goal)
            opened.add(v)
    return len(closed), -1, None
