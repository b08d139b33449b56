"""The eight-way reference beside networkx, and which rules of judging hold with walls and √2."""

import math
import random
import sys
from itertools import pairwise
from types import ModuleType

import networkx
import pytest

from fourways.corpus import reference

SOURCE = reference("eight_ways", {})
STOP_ON_SIGHT = {
    "if position == goal:": "if goal in best:\n                state = best[goal]",
}
NO_HEURISTIC = {"math.hypot(a[0] - b[0], a[1] - b[1])": "0"}
MANHATTAN = {"math.hypot(a[0] - b[0], a[1] - b[1])": "abs(a[0] - b[0]) + abs(a[1] - b[1])"}
NEVER_LOWER = {" or g < best[successor].g": ""}
NO_CLOSED_LIST = {"closed.add(position)": "pass"}


def planner_with(*changes):
    source = SOURCE
    for change in changes:
        for old, new in change.items():
            assert old in source
            source = source.replace(old, new)
    module = ModuleType("eight_ways")
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "eight_ways", module)  # dataclasses look it up there
        exec(source, vars(module))
    return module.AStarPlanner


class Problem:
    """A random grid, and what networkx makes of it."""

    def __init__(self, number, moves):
        chance = random.Random(number)
        width, height = chance.randint(2, 24), chance.randint(2, 24)
        cells = [(x, y) for x in range(width) for y in range(height)]
        self.start, self.goal, *others = chance.sample(cells, len(cells))
        walls = set(others[: int(len(others) * chance.choice((0.1, 0.25, 0.4)))])
        self.grid = [[int((x, y) in walls) for x in range(width)] for y in range(height)]
        self.moves = moves

        self.graph = graph = networkx.grid_2d_graph(width, height)
        graph.remove_nodes_from(walls)
        for x, y in cells if moves == 8 else ():
            square = [(x, y), (x + 1, y + 1), (x + 1, y), (x, y + 1)]
            if all(cell in graph for cell in square):
                graph.add_edges_from([square[:2], square[2:]], weight=math.sqrt(2))
        self.g = networkx.single_source_dijkstra_path_length(graph, self.start)
        self.best = self.g.get(self.goal, -1)

    def solved_by(self, planner):
        return planner(self.grid, self.moves).plan(self.start, self.goal)

    def f(self, cell):
        return self.g[cell] + math.dist(cell, self.goal)


@pytest.fixture(scope="module")
def problems():
    return {moves: [Problem(number, moves) for number in range(300)] for moves in (4, 8)}


@pytest.mark.parametrize("moves", [4, 8])
def test_the_reference_agrees_with_networkx(problems, moves):
    planner = planner_with()
    assert sum(problem.best == -1 for problem in problems[moves]) > 20
    for problem in problems[moves]:
        visited, cost, path = problem.solved_by(planner)
        assert cost == pytest.approx(problem.best)
        if problem.best == -1:
            assert (visited, path) == (len(problem.g), None)
        else:
            assert (path[0], path[-1]) == (problem.start, problem.goal)
            steps = [problem.graph.edges[step].get("weight", 1) for step in pairwise(path)]
            assert sum(steps) == pytest.approx(cost)


@pytest.mark.parametrize(
    ("changes", "moves", "stays_cheapest"),
    [
        pytest.param([STOP_ON_SIGHT], 8, True, id="stop on sight"),
        pytest.param([STOP_ON_SIGHT], 4, True, id="stop on sight, four moves"),
        pytest.param([NO_HEURISTIC], 8, True, id="no heuristic"),
        pytest.param([NO_HEURISTIC, STOP_ON_SIGHT], 8, False, id="no heuristic, stop on sight"),
        pytest.param([NO_HEURISTIC, STOP_ON_SIGHT], 4, True, id="the same on four moves"),
        pytest.param([NO_HEURISTIC, NEVER_LOWER], 8, False, id="Dijkstra never lowers a cost"),
        pytest.param([NO_HEURISTIC, NEVER_LOWER], 4, True, id="nor does it on four moves"),
        pytest.param([NEVER_LOWER], 8, False, id="A* never lowers a cost"),
        pytest.param([NO_CLOSED_LIST], 8, True, id="no closed list"),
        pytest.param([MANHATTAN], 8, False, id="Manhattan"),
        pytest.param([MANHATTAN], 4, True, id="Manhattan, four moves"),
    ],
)
def test_which_shortcuts_keep_the_path_cheapest(problems, changes, moves, stays_cheapest):
    planner = planner_with(*changes)
    cheapest = (math.isclose(p.solved_by(planner)[1], p.best) for p in problems[moves])
    assert all(cheapest) == stays_cheapest


@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("changes", [[], [STOP_ON_SIGHT]], ids=["stop on taking", "stop on sight"])
def test_keys_never_fall_and_every_key_below_the_cost_is_expanded(problems, moves, changes):
    """Unlike on tiles, stopping on sight needs no slack: beside the goal, h is the exact cost."""

    class Watched(planner_with(*changes)):
        def get_successors(self, p):
            expanded.append(p)
            return super().get_successors(p)

    for problem in (problem for problem in problems[moves] if problem.best > 0):
        expanded = []
        problem.solved_by(Watched)
        keys = [*map(problem.f, expanded), problem.best]
        assert all(earlier <= later + 1e-9 for earlier, later in pairwise(keys))
        assert {c for c in problem.g if problem.f(c) < problem.best - 1e-9} <= set(expanded)
