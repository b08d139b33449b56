"""What solutions/answers.toml claims, tried on the reference. Names give the questions' numbers."""

import math
from random import Random

import networkx
import pytest

from fourways.corpus import reference
from fourways.term import load_term
from fourways.term.tiles import DEFAULT_TILES
from fourways.written.guide import marking_guide, model_answer
from support.grading import RIGHT, write_term

RANDOM = Random(6)
TILES = dict(zip("🌿🌼🔥", (5, 3, 2), strict=True))
OFF_MAP = (20, 20)


def draw():
    width, height = RANDOM.randint(2, 8), RANDOM.randint(2, 8)
    terrain = [RANDOM.choices(list(TILES), TILES.values(), k=width) for _ in range(height)]
    return terrain, *RANDOM.sample([(x, y) for x in range(width) for y in range(height)], 2)


CASES = [draw() for _ in range(300)]
FAR_GOALS = [(terrain, start, OFF_MAP) for terrain, start, _ in CASES]


def run(search, *edits, cases=CASES):
    """The search's results, with each (old, new) changed in its source."""
    above, name, source = RIGHT.partition(f"def {search}(")
    for old, new in edits:
        assert old in source
        source = source.replace(old, new, 1)
    exec(above + name + source, names := {"__name__": "reference"})
    return [names[search](*case) for case in cases]


def visits(results):
    return [visited for visited, _, _ in results]


def costs(results):
    return [cost for _, cost, _ in results]


def steps(results):
    return [len(path) - 1 for _, _, path in results]


def never_above(low, high):
    """And sometimes below."""
    return all(a <= b for a, b in zip(low, high, strict=True)) and low != high


def cheapest(terrain, start, goal):
    grid = networkx.grid_2d_graph(len(terrain[0]), len(terrain))
    return networkx.dijkstra_path_length(
        grid, start, goal, lambda _, cell, __: DEFAULT_TILES[terrain[cell[1]][cell[0]]]
    )


LEAST = [cheapest(*case) for case in CASES]
FEWEST = [abs(start[0] - goal[0]) + abs(start[1] - goal[1]) for _, start, goal in CASES]
CELLS = [len(terrain) * len(terrain[0]) for terrain, _, _ in CASES]

RECORD = "best_costs[neighbor] = (cost, current)"
RETURN = "return visit_count, cost, walk_back(best_costs, goal)"
ON_SIGHT = (RECORD, f"{RECORD}\n                if neighbor == goal: {RETURN}")
IMPROVE = "neighbor not in best_costs or cost < best_costs[neighbor][0]"
NEW_ONLY = (IMPROVE, "neighbor not in best_costs")
REOPEN = NEW_ONLY[::-1]
H = "manhattan_distance(neighbor, goal)"


def test_10_breadth_firsts_first_and_final_paths():
    assert never_above(LEAST, costs(run("breadth_first", ON_SIGHT)))
    assert steps(run("breadth_first", ON_SIGHT, NEW_ONLY)) == FEWEST
    assert never_above(FEWEST, steps(run("breadth_first", ON_SIGHT)))  # overwritten predecessors
    assert costs(run("breadth_first")) == LEAST


def test_13_to_15_dijkstra():
    assert costs(run("dijkstra")) == costs(run("dijkstra", ON_SIGHT)) == LEAST
    assert never_above(visits(run("dijkstra")), visits(run("breadth_first")))
    assert visits(run("dijkstra", cases=FAR_GOALS)) == CELLS
    assert run("dijkstra", NEW_ONLY) == run("dijkstra")  # no cell is pushed twice


def test_16_to_20_best_first():
    found = run("best_first")
    assert steps(found) == FEWEST
    assert visits(found) == [count + 1 for count in FEWEST]
    assert never_above(LEAST, costs(found))
    assert run("best_first", REOPEN) == found
    assert visits(run("best_first", cases=FAR_GOALS)) == CELLS
    assert never_above(CELLS, visits(run("best_first", REOPEN, cases=FAR_GOALS)))


def test_22_recording_the_heuristic_spoils_the_cost():
    assert never_above(LEAST, costs(run("astar", ("+ step_cost", f"+ step_cost + {H}"))))


def test_23_ties():
    lower_h = run("astar", (f"(cost + {H},", f"((cost + {H}, {H}),"))
    lower_g = run("astar", (f"(cost + {H},", f"((cost + {H}, cost),"))
    assert costs(lower_h) == costs(lower_g) == LEAST
    assert sum(visits(lower_h)) < sum(visits(run("astar"))) < sum(visits(lower_g))
    eastmost = run("best_first", (f"({H},", f"(({H}, -neighbor[0]),"))
    assert visits(eastmost) == visits(run("best_first"))
    assert costs(eastmost) != costs(run("best_first"))


def test_24_and_25_astar():
    found = run("astar")
    assert costs(found) == costs(run("astar", ON_SIGHT)) == LEAST
    assert never_above(visits(run("best_first")), visits(found))
    assert sum(visits(found)) < sum(visits(run("dijkstra")))
    assert never_above(CELLS, visits(run("astar", cases=FAR_GOALS)))


def test_26_and_27_half_of_the_priority():
    assert run("astar", (H, "0")) == run("dijkstra")
    assert run("astar", (f"cost + {H}", H)) == run("best_first")
    assert never_above(CELLS, visits(run("astar", (f"cost + {H}", H), cases=FAR_GOALS)))


def test_28_an_inflated_heuristic():
    found, plain = run("astar", (H, f"10 * {H}")), visits(run("astar"))
    assert never_above(LEAST, costs(found))
    assert never_above(costs(found), [10 * cost for cost in LEAST])
    assert sum(visits(found)) < sum(plain)
    assert any(more > fewer for more, fewer in zip(visits(found), plain, strict=True))
    assert [cost // 1000 for cost in costs(found)] == [cost // 1000 for cost in LEAST]


def test_34_heuristics_for_eight_moves():
    exec(reference("eight_ways", DEFAULT_TILES), names := {"__name__": "builtins"})
    grids = [
        [[int(RANDOM.random() < 0.2) for _ in range(12)] for _ in range(12)] for _ in range(60)
    ]
    for grid in grids:
        grid[0][0] = grid[9][11] = 0

    def plan(distance, on=grids):
        planners = [names["AStarPlanner"](grid) for grid in on]
        for planner in planners:
            planner.compute_heuristic = lambda a, b: distance(abs(a[0] - b[0]), abs(a[1] - b[1]))
        found = [planner.plan((0, 0), (11, 9)) for planner in planners]
        return sum(visits(found)), [round(cost, 6) for cost in costs(found)]

    def octile(dx, dy):
        return max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)

    blind, straight, best, manhattan = map(
        plan, (lambda dx, dy: 0, math.hypot, octile, int.__add__)
    )
    assert blind[1] == straight[1] == best[1] and never_above(best[1], manhattan[1])
    assert manhattan[0] < best[0] < straight[0] < blind[0]
    assert plan(octile, [[[0] * 12] * 12])[1] == [pytest.approx(octile(11, 9))]


def test_the_figures_follow_the_term(tmp_path):
    usual = load_term(None)
    tiles = "".join(f'"{tile}" = {3 * cost}\n' for tile, cost in usual.tiles.items())
    text = f'parts = ["eight_ways"]\n[tiles]\n{tiles}'
    dearer = load_term(write_term(tmp_path / "term.toml", text))
    for term, factor in (usual, 1), (dearer, 3):
        case = term.examples[0]
        row = model_answer(term.questions[12], term).split("\n")[4]
        assert row.count(f" / {factor * cheapest(case.map, case.start, case.goal)} |") == 2
    assert all(question.model_answer and question.look_for for question in dearer.questions)
    assert "{{" not in marking_guide(dearer)
