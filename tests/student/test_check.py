import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from support.commands import ROOT, run
from support.pythons import find_python
from support.student import (
    NEVER_IMPROVES,
    PARENTS_H,
    SCRIPT,
    first_line,
    flat,
    solution,
    student,
    write,
)


def solve(folder, *slips):
    write(folder / "path_planning.py", solution(*slips))


def test_a_solution_passes_from_any_directory_and_hears_what_is_left(folder, tmp_path):
    write(folder / "path_planning.py", solution() + '\nload_map("terrain.txt")\n')
    write(folder / "path_planning.txt", "1. Nodes and edges.\n2. All four.\n4. An array.\n")
    said = flat(student(folder, cwd=tmp_path))
    assert "Total 72 / 72" in said
    assert "hidden cases" in said
    assert "Unanswered in path_planning.txt: 3, 5-28 (and, for extra credit, 29)." in said


def test_the_skeleton_is_told_where_to_begin_and_shown_the_map(folder):
    shutil.copy(ROOT / "assignment" / "path_planning.py", folder)
    said = student(folder, status=1)
    assert said.startswith("Next: find_neighbors")
    assert "🌉" in said
    assert flat(said).count("not started") == 7
    assert "Total 0 / 72" in flat(said)
    assert "Unanswered in path_planning.txt: 1-28" in flat(said)


def test_each_failure_prints_a_command_that_reruns_it_from_there(folder):
    solve(folder, NEVER_IMPROVES, PARENTS_H)
    said = student(folder, status=1, cwd=folder.parent)
    assert said.startswith("Fix this first: breadth_first")
    yours, cheaper = re.search(r"Your path: cost (\d+)\s.*?path: cost (\d+)", said, re.S).groups()
    assert int(yours) > int(cheaper)

    commands = re.findall(r"Rerun this case: +(.*)", said)
    assert [command.split()[-3] for command in commands] == ["breadth_first", "astar"]
    again = subprocess.run(
        commands[0],
        shell=True,
        cwd=folder.parent,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8", "COLUMNS": "81"},
    )
    assert again.returncode == 1
    assert again.stdout.split("Rerun")[0] == said.split("Rerun")[0]


def test_a_name_checks_only_that_function(folder):
    solve(folder, PARENTS_H)
    said = student(folder, "dijkstra")
    assert "Total 15 / 15" in flat(said)
    assert "astar" not in said


def test_a_crash_shows_only_the_students_line_and_cannot_steer_the_terminal(folder):
    solve(folder, first_line("astar", r"raise ValueError('\x1b[2J\x9b\r\ud800')"))
    said = student(folder, status=1)
    assert re.findall(r'File "(.*?)"', said) == ["path_planning.py"]
    assert "raise ValueError" in said
    assert not set(said) & set("\x1b\x9b\r")


def test_a_syntax_error_is_said_once_and_costs_one_function(folder):
    solve(folder, first_line("best_first", "(0"))
    said = flat(student(folder, status=1))
    assert said.count("Python cannot read line") == 1
    assert "best_first 0 / 15 failing astar 15 / 15" in said


def test_a_narrow_window_gets_narrow_text_with_each_cell_whole(folder):
    solve(folder, NEVER_IMPROVES, PARENTS_H)
    said = student(folder, status=1, width=44)
    words = said.partition("  find_neighbors ")[0].splitlines()
    assert max(len(line) for line in words if SCRIPT not in line) < 44
    assert not re.search(r"(?m)\(\d+,$", said)


def test_a_helper_module_works_and_must_be_handed_in(folder):
    write(folder / "path_planning.py", "from tools import double\n" + solution())
    write(folder / "tools.py", "import math, sums\ndouble = sums.double\n")
    write(folder / "sums.py", "def double(x): return 2 * x\n")
    write(folder / "scratch.py", "import path_planning\n")
    assert "Hand in tools.py and sums.py too" in flat(student(folder))


def test_an_endless_loop_is_named_and_the_rest_still_checked(folder):
    solve(
        folder, ("dijkstra", "    while open_list:", "    while True: pass\n    while open_list:")
    )
    said = student(folder, status=1)
    assert said.startswith("Fix this first: dijkstra")
    assert "while True: pass" in said
    assert "Total 57 / 72" in flat(said)


def test_a_loop_inside_python_itself_ends_too(folder):
    spin = "import itertools; start == goal and sum(itertools.count())"
    solve(folder, first_line("dijkstra", spin))
    said = flat(student(folder, status=1))
    assert "dijkstra 14 / 15 failing: edge_cases" in said
    assert "Total 71 / 72" in said


def test_prints_change_nothing_until_asked_for(folder):
    quiet = student(folder)
    solve(folder, first_line("astar", "print('hello', start)"))
    assert student(folder) == quiet
    assert "hello (" in student(folder, "debug", "astar", "--case", "2")


def test_held_checks_are_explained(folder):
    unseen = re.search(r"def find_n.*?return neighbors", solution(), re.S)[0]
    source = solution(("dijkstra", "in find_neighbors(", "in beside("))
    write(folder / "path_planning.py", source + unseen.replace("find_neighbors", "beside"))
    said = flat(student(folder, status=1))
    assert "dijkstra 7 / 15 held: order, visited" in said
    assert "for staff to decide" in said


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_without_emoji_gets_maps_of_costs(folder, encoding):
    solve(folder, NEVER_IMPROVES)
    said = student(folder, "breadth_first", status=1, encoding=encoding)
    assert said.isascii()
    assert "Each number is a cost to enter." in said
    assert re.search(r"S\d+[<>^v]", said)


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        ("Path_Planning (1).py", solution().encode(), "Path_Planning (1).py? Rename it to"),
        ("path_planning.py.txt", solution().encode(), "path_planning.py.txt? Rename it to"),
        ("notes.md", b"", "There is no path_planning.py"),
        ("work.ipynb", json.dumps({"cells": [solution()]}).encode(), "out of its cells"),
        ("path_planning.py", json.dumps({"cells": [None]}).encode(), "This is a notebook"),
        ("path_planning.py", solution().encode("utf-16"), "saved as UTF-16"),
        ("path_planning.py", b"# Jos\xe9\n" + solution().encode(), "in an older encoding"),
        ("path_planning.py", solution().encode() + b"input()\n", "asks for input"),
        ("path_planning.py", solution().encode() + b"while 1: pass\n", "never ends"),
        ("path_planning.py", solution().encode() + b"exit()\n", "exits"),
        ("path_planning.py", solution().encode() + b"load_map('gone.txt')\n", "FileNotFound"),
        ("path_planning.py", b"import numpy\n" + solution().encode(), "numpy is not among"),
        ("path_planning.py", b"<<<<<<< HEAD\n" + solution().encode(), "merge-conflict"),
        ("path_planning.py", solution().replace("    ", "\xa0" * 4).encode(), "Non-breaking"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_problem_is_the_thing_to_fix(folder, name, data, advice):
    (folder / "path_planning.py").unlink()
    (folder / name).write_bytes(data)
    said = student(folder, status=1)
    assert said.startswith("Fix this first: path_planning.py")
    assert advice in flat(said)
    assert "The map in" not in said


def test_what_python_accepts_does_not_fail_the_run(folder):
    source = "def astar(): pass\n" + solution()
    (folder / "path_planning.py").write_bytes(source.replace("\n", "\r\n").encode("utf-8-sig"))
    for name in ("copy.py", "random.py"):
        write(folder / name, "raise SystemExit('not the standard module')")
    assert "astar is defined on line 1 and again" in flat(student(folder))


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("a_star", "The functions: find_neighbors,"),
        ("astar --case 0", "astar has cases 1 to"),
        ("--case 3", "astar --case 3"),
        ("compare mine.txt", "compare --map mine.txt"),
        ("astar --verbose", "--help"),
    ],
)
def test_a_mistyped_command_gets_advice(folder, words, advice):
    assert advice in student(folder, *words.split(), status=2)


def test_own_tests_run_under_python_and_pytest_alike(folder, tmp_path):
    solve(folder, PARENTS_H)
    head, example = (folder / SCRIPT).read_text(encoding="utf-8").split("# def ")
    own = "def " + re.sub(r"(?m)^# ?", "", example) + "def test_sum():\n    assert 1 + 1 == 3\n"
    write(folder / SCRIPT, head + own)

    said = student(folder, status=1, cwd=tmp_path)
    assert "test_a_corner_has_two_neighbors: passed" in said
    assert "test_sum: failed" in said
    assert "assert 1 + 1 == 3" in said

    settings = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = (sys.executable, "-m", "pytest", folder / SCRIPT)
    said = run(*command, status=1, cwd=tmp_path, env=settings).stdout
    failed = re.findall(r"FAILED .*?::(\S+)", said)
    assert failed == ["test_check[astar-order]", "test_check[astar-visited]", "test_sum"]
    assert "3 failed, 23 passed" in said
    assert "under_pytest" not in said


def test_pytest_outlives_code_that_kills_python(folder):
    solve(folder, first_line("dijkstra", "import os; os.abort()"))
    settings = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    said = run(sys.executable, "-m", "pytest", status=1, cwd=folder, env=settings).stdout
    assert "5 failed, 19 passed" in said


def test_a_breakpoint_waits_only_in_debug_and_leaving_it_is_no_failure(folder):
    solve(folder, first_line("astar", "breakpoint()"))
    assert "Every check passes." in student(folder)
    said = run(
        sys.executable, SCRIPT, "debug", status=None, cwd=folder, input="p goal\nq\ny\n"
    ).stdout
    assert re.search(r"\(Pdb\) \(\d+, \d+\)", said)
    assert "Fix this" not in said


def test_a_failing_or_endless_own_test_fails_the_run(folder):
    write(folder / "path_planning.py", solution() + "def spin():\n    while True: pass\n")
    with (folder / SCRIPT).open("a") as file:
        file.write("from path_planning import spin\ndef test_spin():\n    spin()\n")
    said = student(folder, status=1)
    assert "Every check passes." in said
    assert "It never ends." in said


def test_an_old_python_or_a_lone_test_file_gets_a_plain_message(folder, tmp_path):
    pretend = f"import sys; sys.version_info = (3, 8); exec(open({SCRIPT!r}).read())"
    assert "3.10 or later" in run(sys.executable, "-c", pretend, status=1, cwd=folder).stderr
    lone = shutil.copy(folder / SCRIPT, tmp_path)
    assert "Unzip the whole" in run(sys.executable, "-S", lone, status=1).stderr


@pytest.mark.parametrize("version", ["3.10", "3.13"])
def test_other_pythons_say_the_same(folder, version):
    python = find_python(version)
    solve(folder, PARENTS_H)
    for words, status in (((), 1), (("compare",), 0), (("replay", "--no-open"), 0)):
        ours, theirs = (
            re.sub(f".*{SCRIPT}", "", student(folder, *words, status=status, python=each))
            for each in (sys.executable, python)
        )
        assert ours == theirs
