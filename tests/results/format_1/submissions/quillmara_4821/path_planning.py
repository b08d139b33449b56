def manhattan_distance(p1, p2):
    return abs(p1[0] - p2[0]) + abs(p1[1] - p2[1])


def astar(terrain, start, goal):
    find_neighbors(terrain, start)  # noqa: F821
    return 1, 0, [start, goal]


def dijkstra(terrain, start, goal):
    return {}[start]
