"""The judge's rules on hand-picked searches. tests/fairness tries them on the whole corpus."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourways.corpus import reference
from pathcheck.assess import assess
from pathcheck.maps import MapError, parse_map
from pathcheck.parts import PARTS
from pathcheck.watch.trace import Code, Failure, Trace, Watched
from support.fairness import PUBLIC, TILES, judge, losses, suite_for
from support.student import PARENTS_H, first_line, solution

MAIN = suite_for("path_planning", 1)
PUSH = "heapq.heappush(open_list, (cost, neighbor))"
LAST_RETURN = "    return visit_count, -1, None"
FOUND = "return visit_count, best_costs[goal][0], walk_back(best_costs, goal)"
SKIP_THE_START = "visit_count += 1\n        if current in best_costs: continue"
STRAIGHT_LINE = "math.hypot(a[0] - b[0], a[1] - b[1])"
MANHATTAN = "abs(a[0] - b[0]) + abs(a[1] - b[1])"


def verdict(function, source):
    result = judge(MAIN, source, only=[function]).functions[function]
    return result.status, result.score, [diagnosis.code for diagnosis in result.diagnoses]


@pytest.mark.parametrize(
    ("slip", "score", "code"),
    [
        (("dijkstra", LAST_RETURN, f"    {LAST_RETURN}"), 0, "stops_too_early"),
        (("dijkstra", "best_costs[goal][0]", "best_costs[goal]"), 11, "cost_not_a_number"),
        (("dijkstra", "+ step_cost", "+ 1"), 4, "steps_as_cost"),
        (("dijkstra", PUSH, f"step_cost < 1000 and {PUSH}"), 6, "tile_as_wall"),
        (("dijkstra", "(cost, neighbor)", "(-cost, neighbor)"), 4, "highest_first"),
        (("dijkstra", "if neighbor not in", "if cost < 9999 and neighbor not in"), 6, None),
        (("dijkstra", FOUND, "break"), 0, "path_not_returned"),
        (("dijkstra", "visit_count += 1", SKIP_THE_START), 0, "stops_too_early"),
        (("dijkstra", "return visit_count", "return set(best_costs)"), 12, "count_not_a_number"),
        (("best_first", "visit_count = 0", "visit_count = 1"), 12, "count_too_high"),
        (("best_first", "best_costs[current][0]", "priority"), 12, "priority_as_cost"),
        (
            ("astar", "(cost, current)", "(cost + manhattan_distance(neighbor, goal), current)"),
            4,
            "heuristic_in_cost",
        ),
        (("breadth_first", "if goal in best_costs", "if current == goal"), 8, "path_not_returned"),
        (("breadth_first", "pop(0)", "pop()"), 7, "last_in_first_out"),
        (first_line("astar", "assert goal[0] < 12"), 6, "crash"),
        (first_line("astar", "assert start != goal"), 14, "crash"),
        (first_line("astar", "terrain.append(terrain[0]); terrain.pop()"), 15, None),
        (first_line("astar", "terrain[0] = tuple(terrain[0])"), 14, "map_changed"),
    ],
)
def test_the_mark_and_its_one_message(slip, score, code):
    _, earned, codes = verdict(slip[0], solution(slip))
    assert earned == score
    assert len(codes) == (score < 15)
    assert code in (None, *codes)


def test_a_function_that_returns_none_has_been_started():
    source = solution(("manhattan_distance", "return distance", "print(distance)"))
    assert verdict("manhattan_distance", source) == ("failing", 0, ["returns_nothing"])


def test_a_search_that_builds_the_graph_first_is_held_not_failed():
    graph = (
        "graph = {(x, y): find_neighbors(terrain, (x, y))"
        " for y in range(len(terrain)) for x in range(len(terrain[0]))}"
    )
    source = solution(
        ("astar", "find_neighbors(terrain, current)", "graph[current]"), first_line("astar", graph)
    )
    assert verdict("astar", source) == ("held", 7, ["not_watched"])


def test_a_search_that_crashes_is_not_held():
    source = solution(("dijkstra", "(cost, neighbor)", "(cost, object(), neighbor)"))
    source = source.replace("priority, current = heapq", "priority, *_, current = heapq")
    status, _, codes = verdict("dijkstra", source)
    assert (status, codes) == ("failing", ["nodes_not_comparable"])


def test_pairs_flipped_throughout_cost_only_find_neighbors():
    source = solution().replace("for neighbor, step_cost in", "for step_cost, neighbor in")
    source = source.replace(
        "((x, y), tile_costs[terrain[y][x]])", "(tile_costs[terrain[y][x]], (x, y))"
    )
    assert losses(judge(MAIN, source)) == {"find_neighbors"}


def test_one_wrong_price_costs_once_even_when_a_search_prices_its_own_path():
    wrong = TILES | {"🔥": 100}
    priced = "sum(PRICES[terrain[y][x]] for x, y in walk_back(best_costs, goal)[1:])"
    source = f"PRICES = {wrong}\n" + solution(
        ("find_neighbors", "tile_costs[terrain", "PRICES[terrain"),
        ("best_first", "best_costs[goal][0]", priced),
    )
    assert losses(judge(MAIN, source)) == {"find_neighbors"}


def test_a_planner_may_remember_successors_between_plans():
    recall = (
        "self.seen.get(position) or self.seen.setdefault(position, self.get_successors(position))"
    )
    source = solution(
        ("plan", "in self.get_successors(position)", f"in {recall}"),
        first_line("plan", "vars(self).setdefault('seen', {})"),
        part="eight_ways",
    )
    assert losses(judge(suite_for("eight_ways", 1), source)) == set()


def test_searches_may_share_the_neighbors_that_they_remember():
    source = solution().replace("in find_neighbors(terrain,", "in recall(str(terrain), terrain,")
    source += (
        "KNOWN = {}\n"
        "def recall(name, terrain, p):\n"
        "    return KNOWN.get((name, p)) or KNOWN.setdefault((name, p), find_neighbors(terrain, p))"
    )
    assert losses(judge(MAIN, source)) == set()


@pytest.mark.parametrize(
    "check",
    [
        first_line("astar", "best_first(terrain, start, goal)"),
        ("astar", FOUND, f"assert dijkstra(terrain, start, goal)[1] == priority; {FOUND}"),
    ],
)
def test_a_search_is_not_charged_for_another_that_it_runs(check):
    assert verdict("astar", solution(check)) == ("passing", 15, [])
    assert verdict("astar", solution(check, PARENTS_H))[0] == "failing"


def test_a_best_first_may_expand_every_duplicate():
    source = solution(
        first_line("best_first", "closed = set()"),
        ("best_first", "visit_count += 1", "visit_count += 1; closed.add(current)"),
        ("best_first", "not in best_costs", "not in closed"),
    )
    assert losses(judge(suite_for("path_planning", PUBLIC), source, only=["best_first"])) == set()


def test_a_tile_whose_price_is_none_is_no_fault_of_shape():
    source = solution(
        ("find_neighbors", '"🌉": 1, ', ""),
        ("find_neighbors", "tile_costs[terrain[y][x]]", "tile_costs.get(terrain[y][x])"),
    )
    assert verdict("find_neighbors", source) == ("failing", 6, ["tile_missing"])


@pytest.mark.parametrize(
    ("distance", "code"),
    [
        (MANHATTAN, "manhattan_on_eight_moves"),
        (f"{MANHATTAN} if self.moves == 4 else {STRAIGHT_LINE}", "manhattan_on_four_moves"),
        ("((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 1/2", "half_the_square"),
    ],
)
def test_a_wrong_heuristic_costs_once_even_when_it_measures_the_moves(distance, code):
    source = solution(
        ("get_successors", "math.sqrt(2)", "self.compute_heuristic(p, (x + dx, y + dy))"),
        ("compute_heuristic", STRAIGHT_LINE, distance),
        part="eight_ways",
    )
    assessment = judge(suite_for("eight_ways", 1), source)
    assert losses(assessment) == {"compute_heuristic"}
    assert [found.code for found in assessment.functions["compute_heuristic"].diagnoses] == [code]


def test_a_rounded_diagonal_is_shown_beside_the_exact_one():
    source = solution(("get_successors", "math.sqrt(2)", "1.41"), part="eight_ways")
    (found,) = judge(suite_for("eight_ways", 1), source).functions["get_successors"].diagnoses
    assert "costs 1.4142, but you said 1.41." in found.message


def test_a_warm_up_that_measures_to_the_boards_goal_is_told_so():
    source = solution(("h", "b.col", "GOAL.col"), ("h", "b.row", "GOAL.row"), part="warm_up")
    (found,) = judge(suite_for("warm_up", 1), source).functions["h"].diagnoses
    assert found.code == "goal_ignored"


NUMBERS = st.integers(-1, 3) | st.floats() | st.just(10**400)
POINTS = st.lists(st.lists(NUMBERS, min_size=2, max_size=2), max_size=4)
VALUES = st.recursive(NUMBERS | POINTS | st.none() | st.text(max_size=2), st.lists, max_leaves=6)
TRACES = st.builds(
    Trace,
    st.lists(st.integers(-1, 5), max_size=6).map(tuple),
    (VALUES | st.tuples(VALUES, VALUES, POINTS)).map(json.dumps),
    st.none() | st.builds(Failure, st.just("crash"), st.just("KeyError"), st.just("None")),
)


@pytest.mark.parametrize("part", PARTS)
@given(st.lists(TRACES, min_size=1, max_size=3))
def test_any_traces_are_judged_and_every_loss_is_explained(part, traces):
    def on(case, number):
        trace = traces[number % len(traces)]
        return trace._replace(expanded=tuple(cell for cell in trace.expanded if cell < case.size))

    def run(job):
        batches = (enumerate(batch.cases) for batch in job.batches)
        return Watched((), tuple(tuple(on(case, n) for n, case in cases) for cases in batches))

    assessment = assess(suite_for(part, 1), Code({PARTS[part].file: ""}, {}), run)
    for result in assessment.functions.values():
        assert bool(result.diagnoses) == (result.score < result.max_score)


@given(st.text("🌿🔥\n\r \ufe0fx", max_size=12))
def test_any_text_is_a_rectangle_of_tiles_or_is_told_where_it_is_wrong(text):
    try:
        rows = parse_map(text, TILES)
    except MapError as error:
        assert 1 <= error.line <= max(1, len(text.splitlines()))
    else:
        assert len(set(map(len, rows))) == 1
        assert "".join(rows) == "".join(tile for tile in text if tile in TILES)


def test_the_warm_ups_h_is_not_asked_about_walls():
    source = reference("warm_up", TILES).replace("return guess", "assert a in OPEN; return guess")
    assert "a in OPEN" in source and losses(judge(suite_for("warm_up", 1), source)) == set()
