import re
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourways.corpus import skeleton
from pathcheck.commands.moving_ai import parse_grid, parse_scenarios
from pathcheck.maps import MapError
from support.commands import run
from support.student import flat, solution, student, write

YARD = "type octile\nheight 3\nwidth 4\nmap\n..T.\n.G@S\n....\n"
# By hand. The second may not cut the corners of the wall.
SCENARIOS = (
    "version 1\n0\tmy yard.map\t4\t3\t0\t0\t1\t1\t1.41421\n1\tyard.map\t4\t3\t0\t0\t3\t0\t6.41\n"
)
ON_YARD = ("compare", "--map", "yard.map", "--scen", "yard.scen")


def test_the_warm_up_shows_its_board_and_count_each_time(all_parts, suite):
    solved = student(all_parts, "warm_up")
    assert solved.startswith(run(sys.executable, "warm_up.py", cwd=all_parts).stdout)
    write(all_parts / "warm_up.py", skeleton("warm_up", suite.tiles))
    blank = student(all_parts, "warm_up", status=1)
    few, many = (int(re.search(r"Explored (\d+)", said)[1]) for said in (solved, blank))
    assert many > 3 * few


def test_the_whole_check_shows_the_board_until_the_main_part_is_begun(all_parts, suite):
    assert "Explored" not in student(all_parts)
    for part in ("path_planning", "eight_ways"):
        write(all_parts / f"{part}.py", skeleton(part, suite.tiles))
    assert re.search("Checkpoint two.*: cleared", student(all_parts, status=1))


def test_four_heuristics_on_the_map_with_that_number(all_parts):
    said = student(all_parts, "compare", "eight_ways", "--number", 7)
    found = re.findall(r"(?m)^  (\S+) +(\d+) +(\S+) +\d+$", said)
    visited = {name: int(count) for name, count, _ in found}
    cost = {name: float(length) for name, _, length in found}
    assert visited["none"] > visited["straight-line"] > visited["octile"] > visited["Manhattan"]
    assert cost["none"] == cost["straight-line"] == cost["octile"] <= cost["Manhattan"]
    own = run(sys.executable, "eight_ways.py", 7, cwd=all_parts).stdout
    assert (
        f"Visited {visited['straight-line']}, and found a path that costs {cost['none']:.2f}" in own
    )


def test_listed_lengths_catch_a_cut_corner(all_parts):
    (all_parts / "yard.map").write_bytes(YARD.replace("\n", "\r\n").encode("utf-8-sig"))
    write(all_parts / "yard.scen", SCENARIOS)
    assert "2 of 2 lengths match" in student(all_parts, *ON_YARD)

    cuts = ("get_successors", " and is_open(x + dx, y) and is_open(x, y + dy)", "")
    write(all_parts / "eight_ways.py", solution(cuts, part="eight_ways"))
    said = flat(student(all_parts, *ON_YARD, status=1))
    assert "1 of 2 lengths match" in said
    assert "3 (0, 0) (3, 0) 6.41 5.24" in said


def test_a_large_map_has_its_scenarios_sampled(all_parts):
    write(
        all_parts / "yard.map",
        "type octile\nheight 512\nwidth 512\nmap\n" + ("." * 512 + "\n") * 512,
    )
    write(all_parts / "yard.scen", "".join(f"0 yard.map 0 0 {x} 0 {x}\n" for x in range(1, 9)))
    assert "5 of 5 lengths match" in student(all_parts, *ON_YARD)
    assert "8 of 8 lengths match" in student(all_parts, *ON_YARD, "--all")


@pytest.mark.parametrize(
    ("grid", "scenarios", "cause"),
    [
        ("....\n", SCENARIOS, "line 1, column 1: a Moving AI map begins"),
        (YARD.replace("G", "?"), SCENARIOS, r"line 6, column 2: '\?' is not a cell"),
        (YARD.replace("G", ""), SCENARIOS, "line 6, column 4: this row has 3 cells"),
        (YARD + "....\n", SCENARIOS, "4 rows, but the height is 3"),
        (YARD.replace("4", "99999"), SCENARIOS, "from 1 to 2048"),
        (YARD, "version 1\n", "no scenarios"),
        (YARD, "version 1\n0 yard.map 8 6 0 0 1 1 1.4\n", "line 2, .* for a 8x6 map"),
        (YARD, "0 yard.map 0 0 2 0 2\n", r"\(2, 0\) is not an open cell"),
        (YARD, "0 yard.map 0 0 1\n", "expected bucket, map, start x"),
    ],
    ids=range(9),
)
def test_a_bad_benchmark_file_gets_its_line_and_cause(grid, scenarios, cause):
    with pytest.raises(MapError, match=cause):
        parse_scenarios(scenarios, parse_grid(grid))


@given(st.integers(0, len(YARD + SCENARIOS)), st.integers(0, 9), st.text(max_size=4))
def test_no_damage_to_a_benchmark_file_crashes_the_readers(at, length, text):
    both = YARD + SCENARIOS
    damaged = both[:at] + text + both[at + length :]
    try:
        rows = parse_grid(damaged[: len(YARD)])
        listed = parse_scenarios(damaged[len(YARD) :], rows)
    except MapError as error:
        assert error.line >= 1
    else:
        assert all(rows[y][x] == "⬜" for each in listed for x, y in each.case[1:3])
