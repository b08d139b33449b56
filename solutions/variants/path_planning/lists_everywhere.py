"""A beginner's style: points as lists, tables as lists of lists, no imports, prints left in."""

TILE_COSTS = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}
HUGE = 10**18


def find_neighbors(terrain, p):
    answer = []
    for y in range(len(terrain)):
        for x in range(len(terrain[y])):
            if abs(x - p[0]) + abs(y - p[1]) == 1:
                answer.append([[x, y], TILE_COSTS[terrain[y][x]]])
    return answer


def manhattan_distance(p1, p2):
    across = p1[0] - p2[0]
    if across < 0:
        across = -across
    down = p1[1] - p2[1]
    if down < 0:
        down = -down
    return across + down


def search(terrain, start, goal, kind):
    if goal[0] < 0 or goal[1] < 0 or goal[1] >= len(terrain) or goal[0] >= len(terrain[0]):
        print("That goal is not on the map!")
        return [0, -1, None]
    cost = [[HUGE] * len(row) for row in terrain]
    came_from = [[None] * len(row) for row in terrain]
    cost[start[1]][start[0]] = 0
    todo = [list(start)]
    count = 0

    def score(point):
        if kind == "dijkstra":
            return cost[point[1]][point[0]]
        if kind == "best":
            return manhattan_distance(point, goal)
        if kind == "astar":
            return cost[point[1]][point[0]] + manhattan_distance(point, goal)
        return 0

    while todo != []:
        best = 0
        for i in range(len(todo)):
            if score(todo[i]) < score(todo[best]):
                best = i
        here = todo.pop(best)
        count = count + 1
        print("looking at", here)
        if kind != "breadth" and here == list(goal):
            break
        for item in find_neighbors(terrain, here):
            x, y = item[0]
            if cost[here[1]][here[0]] + item[1] < cost[y][x]:
                cost[y][x] = cost[here[1]][here[0]] + item[1]
                came_from[y][x] = here
                if [x, y] not in todo:
                    todo.append([x, y])

    path = [list(goal)]
    while path[0] != list(start):
        path.insert(0, came_from[path[0][1]][path[0][0]])
    return [count, cost[goal[1]][goal[0]], path]


def breadth_first(terrain, start, goal):
    return search(terrain, start, goal, "breadth")


def dijkstra(terrain, start, goal):
    return search(terrain, start, goal, "dijkstra")


def best_first(terrain, start, goal):
    return search(terrain, start, goal, "best")


def astar(terrain, start, goal):
    return search(terrain, start, goal, "astar")
