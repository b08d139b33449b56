"""The references and skeletons, as a student meets them."""

import ast
import os
import re
import runpy
import shutil
import sys

import pytest

from fourways.corpus import mistakes, reference, skeleton, variants
from fourways.corpus.references import strip_solutions
from fourways.errors import UserError
from fourways.kit import ASSIGNMENT, SOLUTIONS
from pathcheck.parts import PARTS
from support.commands import BIN, run
from support.fairness import PUBLIC, TILES, judge, suite_for

OTHER_TILES = {"🔴": 1, "🌊": 5, "\\": 7, '"': 9}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("skeletons")
    for name, part in PARTS.items():
        (folder / part.file).write_text(skeleton(name, TILES), encoding="utf-8")
    shutil.copy(ASSIGNMENT / "terrain.txt", folder)
    return folder


def test_skeletons_pass_strict_mypy(folder):
    run(BIN / "mypy", "--strict", *(part.file for part in PARTS.values()), cwd=folder)


def test_the_skeleton_states_the_terms_prices_but_holds_no_table():
    source = skeleton("path_planning", OTHER_TILES)
    nodes = list(ast.walk(ast.parse(source)))
    (function,) = (node for node in nodes if getattr(node, "name", "") == "find_neighbors")
    stated = re.findall(r"(\S) costs (\d+)", ast.get_docstring(function))
    assert {tile: int(cost) for tile, cost in stated} == OTHER_TILES
    constants = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert constants.isdisjoint(OTHER_TILES)  # so the path marker is no tile either
    assert "🔥" not in source


def test_every_program_follows_the_terms_tiles():
    programs = [*variants("path_planning", OTHER_TILES), *mistakes("path_planning", OTHER_TILES)]
    assert [program.name for program in programs if "🔥" in program.source] == []


@pytest.mark.parametrize(
    ("markers", "complaint"),
    [
        (["BEGIN"], "line 1: a solution begins and never ends"),
        (["BEGIN", "BEGIN", "END", "END"], "line 2: a solution begins inside the one from line 1"),
        (["BEGIN", "END", "END"], "line 3: a solution ends, but none has begun"),
    ],
)
def test_a_stray_marker_stops_the_skeleton(markers, complaint):
    with pytest.raises(UserError, match=complaint):
        strip_solutions("".join(f"### {marker} SOLUTION\n" for marker in markers), "part.py")


@pytest.mark.parametrize(
    "text",
    [
        "🌿🔥\n🌼🌲",
        "\ufeff🌿🔥\r\n🌼🌲\r\n\r\n",
        "🌿\ufe0f🔥 \r🌼🌲\ufe0e\r",
        "\n🌿 🔥\n🌼 🌲\n \n",
    ],
)
def test_load_map_ignores_what_cannot_be_seen(folder, tmp_path, text):
    (tmp_path / "map.txt").write_bytes(text.encode())
    load_map = runpy.run_path(str(folder / "path_planning.py"))["load_map"]
    assert load_map(tmp_path / "map.txt") == [["🌿", "🔥"], ["🌼", "🌲"]]


def test_the_interactive_suggestions_work_from_anywhere_in_a_legacy_console(folder, tmp_path):
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONIOENCODING": "cp1252"}}
    greeting = run(sys.executable, folder / "path_planning.py", **options).stdout
    assert (folder / "terrain.txt").read_text(encoding="utf-8") in greeting
    typed = "".join(line[4:] + "\n" for line in greeting.splitlines() if line.startswith("    "))
    for where, said in ((folder, "Visited 1, and found no path."), (SOLUTIONS, "path that costs")):
        done = run(sys.executable, "-i", where / "path_planning.py", input=typed, **options)
        assert said in done.stdout


def test_the_warm_up_floods_the_board_until_it_has_a_heuristic(folder):
    before = run(sys.executable, folder / "warm_up.py").stdout
    after = run(sys.executable, SOLUTIONS / "warm_up.py").stdout
    assert "Explored 235 cells" in before and "Explored 26 cells" in after
    assert re.findall(r"Checkpoint.*: (.*)", before) == ["cleared", "not yet"]
    assert re.findall(r"Checkpoint.*: (.*)", after) == ["cleared", "cleared"]


@pytest.mark.parametrize(
    "guess",
    [
        *(f"{share} * (across + down)" for share in (-1, 0.7, 0.8, 0.85, 0.9, 1, 1.1, 10)),
        "across",
        "down",
        "max(across, down)",
        "(across**2 + down**2) ** 0.5",
        "max(0, across + down - 1)",
        "max(0, across + down - 3)",
    ],
)
def test_the_warm_up_and_the_judge_agree_on_checkpoint_two(guess, capsys):
    source = reference("warm_up", TILES).replace(
        "guess = abs(a.col - b.col) + abs(a.row - b.row)",
        f"across, down = abs(a.col - b.col), abs(a.row - b.row); guess = {guess}",
    )
    exec(source, {"__name__": "__main__"})
    cleared = "explored: cleared" in capsys.readouterr().out
    assert cleared == (judge(suite_for("warm_up", PUBLIC), source).score == 5)


def test_eight_ways_shows_the_same_map_again_by_its_number(folder):
    first = run(sys.executable, SOLUTIONS / "eight_ways.py").stdout
    assert run(sys.executable, SOLUTIONS / "eight_ways.py", first.split()[-1]).stdout == first
    assert "found a path" in run(sys.executable, SOLUTIONS / "eight_ways.py", 7).stdout
    assert "found no path" in run(sys.executable, folder / "eight_ways.py", 7).stdout
    assert "whole number" in run(sys.executable, folder / "eight_ways.py", "x", status=1).stderr
