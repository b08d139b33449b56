import re
import runpy
import sys

import pytest

from support.student import SCRIPT, first_line, flat, solution, student, write

SEARCHES = ("breadth_first", "dijkstra", "best_first", "astar")
DETOUR = "🌿🔥🌿\n🌿🌼🌿\n"
ROUTE = ("--start", "0,0", "--goal", "10,9")


def rows(said, search):
    """(visited, cost, steps) in each table."""
    return re.findall(rf"(?m)^  {search} +(\S+) +(\S+) +(.+)$", said)


def test_the_figures_are_what_the_searches_return_on_the_examples(folder):
    said = student(folder, "compare")
    own = runpy.run_path(str(folder / "path_planning.py"))
    terrain = own["load_map"](folder / "terrain.txt")
    for search in SEARCHES:
        visited, cost, path = own[search](terrain, (0, 0), (10, 0))
        assert rows(said, search)[0] == (str(visited), str(cost), str(len(path) - 1))
        assert rows(said, search)[4][1:] == ("-1", "no path")


def test_scaling_reaches_a_heuristic_held_as_a_default_argument(folder):
    as_default = ("astar", "goal: Point)", "goal: Point, h=manhattan_distance)")
    write(
        folder / "path_planning.py", solution(as_default, ("astar", "+ manhattan_distance", "+ h"))
    )
    zero, ten = (student(folder, "compare", *ROUTE, "--scale", scale) for scale in (0, 10))
    assert rows(zero, "astar") == rows(zero, "dijkstra")
    assert int(rows(ten, "astar")[0][1]) > int(rows(ten, "dijkstra")[0][1])
    assert "no difference" not in ten


def test_a_copy_is_compared_and_told_if_it_ignores_the_scale(folder):
    write(
        folder / "copy.py", solution(("astar", "cost + manhattan_distance(neighbor, goal)", "cost"))
    )
    said = student(folder, "compare", "--file", "copy.py", "--scale", "10", cwd=folder.parent)
    assert rows(said, "astar") == rows(said, "dijkstra")
    assert "no difference to astar" in flat(said)


def test_a_broken_search_leaves_the_others_figures(folder):
    endless = ("dijkstra", "heapq.heappop(open_list)", "open_list[0]")
    write(folder / "path_planning.py", solution(endless, first_line("best_first", "1 / 0")))
    (folder / "mine.txt").write_bytes(DETOUR.replace("\n", "\r\n").encode("utf-16"))
    said = student(folder, "compare", "--map", "mine.txt", "--goal", "(2, 0)")
    assert rows(said, "astar")[0][1:] == ("5", "4")
    assert "dijkstra: It was stopped on line" in said
    assert "best_first: It raised ZeroDivisionError" in said


def test_an_unwritten_search_has_no_figures_and_is_mentioned_once(folder):
    write(folder / "path_planning.py", solution(first_line("astar", "return 1, -1, None")))
    said = student(folder, "compare")
    assert rows(said, "astar") == [("-", "-", "-")] * 5
    assert said.count("astar: It is not written yet") == 1


def test_a_map_of_200_by_200(folder):
    write(folder / "big.txt", ("🌿" * 200 + "\n") * 200)
    said = student(folder, "compare", "--map", "big.txt")
    assert {rows(said, search)[0][1:] for search in SEARCHES} == {("398", "398")}


def test_a_maze_whose_path_is_very_long(folder):
    lane, right, left = "🌿" * 200, "🔥" * 199 + "🌿", "🌿" + "🔥" * 199
    write(folder / "maze.txt", "\n".join([lane, right, lane, left] * 30 + [lane]))
    said = student(folder, "compare", "--map", "maze.txt")
    assert rows(said, "dijkstra")[0][1:] == (str(61 * 199 + 120),) * 2


def test_an_endless_search_is_caught_before_it_meets_a_large_map(folder):
    always = ("breadth_first", "cost < best_costs[neighbor][0]", "True")
    write(folder / "path_planning.py", solution(always))
    write(folder / "big.txt", ("🌿" * 100 + "\n") * 100)
    assert "breadth_first: It was stopped" in student(folder, "compare", "--map", "big.txt")


@pytest.mark.parametrize(
    ("waste", "limit", "words"),
    [
        ("pass", "SECONDS = 2", "2 seconds"),
        pytest.param(
            "best_costs[-visit_count - 1, _] = [0] * 99",
            "MEGABYTES = 100",
            "100 MB",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="memory is not watched"),
        ),
    ],
    ids=["time", "memory"],
)
def test_a_search_that_a_map_is_too_much_for_is_stopped_alone(folder, waste, limit, words):
    loop = f"for _ in range(len(terrain) ** 5 // 10**5): {waste}\n        visit_count += 1"
    write(folder / "path_planning.py", solution(("dijkstra", "visit_count += 1", loop)))
    write(folder / "big.txt", ("🌿" * 100 + "\n") * 100)
    lowered = f"from pathcheck.commands import limits; limits.{limit}\n"
    write(folder / SCRIPT, lowered + (folder / SCRIPT).read_text(encoding="utf-8"))
    said = student(folder, "compare", "--map", "big.txt")
    assert re.search(rf"dijkstra: It was stopped on line \d+ after using {words}", flat(said))
    assert rows(said, "astar")[0][1:] == ("198", "198")


@pytest.mark.parametrize(
    ("text", "words", "advice"),
    [
        ("🌿🌿\n🌿x\n", "", "mine.txt, line 2, column 2: 'x' is not a tile"),
        ("🌿🌿\n🌿\n", "", "line 2, column 2: this row has 1 cells"),
        (DETOUR, "--start 3,0", "(3, 0) is off the map"),
        (DETOUR, "--goal 1;1", "Write X,Y"),
        (DETOUR, "--scale nan", "needs a number"),
        (DETOUR, "--number 7", "only for the eight_ways part"),
        (DETOUR, "--file absent.py", "Cannot read"),
    ],
    ids=range(7),
)
def test_bad_input_gets_its_cause(folder, text, words, advice):
    write(folder / "mine.txt", text)
    assert advice in student(folder, "compare", "--map", "mine.txt", *words.split(), status=2)
