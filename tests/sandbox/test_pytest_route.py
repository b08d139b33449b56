"""pytest autograder --submission PATH [--term FILE]"""

import re

import pytest

from support.commands import BIN, ROOT, run
from support.containment import REAL, doing
from support.grading import RIGHT, UNSEEN, write_class, write_term
from support.student import PARENTS_H, solution


def autograder(*words, status):
    plugins = ("-p", "no:cacheprovider", "-p", "no:hypothesispytest", "-p", "no:anyio")
    done = run(BIN / "pytest", "autograder", "-v", *plugins, *words, status=status, cwd=ROOT)
    return done.stdout + done.stderr


def outcomes(output):
    return dict(re.findall(r"::test_check\[(\S+)\] ([A-Z]+) ", output))


def test_a_right_file_passes_one_test_for_each_function_and_check(tmp_path):
    file = write_class(tmp_path, {"ada": {"hw2 (1).py": RIGHT}}) / "ada" / "hw2 (1).py"
    output = autograder("--submission", file, status=0)
    assert list(outcomes(output).values()) == ["PASSED"] * 23
    assert "astar-order" in outcomes(output) and "Code: 72 of 72 points" in output


def test_a_mistake_is_explained_once_with_none_of_our_frames(tmp_path):
    folder = write_class(tmp_path, {"ada": solution(PARENTS_H)}) / "ada"
    output = autograder("--submission", folder, status=1)
    failed = [test for test, outcome in outcomes(output).items() if outcome == "FAILED"]
    assert "astar-order" in failed and all(test.startswith("astar-") for test in failed)
    failures = output.partition("short test summary")[0]  # under CI, the summary repeats them
    assert failures.count("Hint:") == 1 and "Cost to enter" in failures
    assert "pathcheck" not in output and "pytest.fail" not in output


def test_nothing_in_the_folder_runs_uncontained(tmp_path):
    leaves_a_mark = f"import os\nos.mkdir({str(tmp_path / 'ran')!r})\n"
    files = {
        "path_planning.py": doing("posix.abort()", top=REAL),
        "pytest.ini": "[pytest]\npythonpath = .\naddopts = -p plugin\n",
        **dict.fromkeys(("conftest.py", "plugin.py", "test_mine.py"), leaves_a_mark),
    }
    output = autograder("--submission", write_class(tmp_path, {"ada": files}) / "ada", status=1)
    assert "crashed Python itself" in output and "Code: 57 of 72 points" in output
    assert not (tmp_path / "ran").exists()


def test_the_terms_parts_are_tested_and_held_checks_are_skipped(tmp_path):
    term = write_term(tmp_path / "term.toml", 'seed = 4\nparts = ["warm_up", "eight_ways"]')
    files = {"path_planning.py": UNSEEN, "eight_ways.py": solution(part="eight_ways")}
    folder = write_class(tmp_path, {"ada": files}) / "ada"
    output = autograder("--submission", folder, "--term", term, status=1)
    tests = outcomes(output)
    assert (tests["plan-order"], tests["h-checkpoint_two"]) == ("PASSED", "FAILED")
    assert tests["astar-order"] == "SKIPPED" and "Held for staff" in output
    assert "There is no warm_up.py" in output


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "pytest autograder --submission PATH"),
        (("--submission", "absent.py"), "absent.py"),
        (("--submission", "assignment", "--term", "absent.toml"), "absent.toml"),
    ],
)
def test_a_wrong_command_is_named(words, cause):
    output = autograder(*words, status=pytest.ExitCode.USAGE_ERROR)
    assert cause in output and len(output.strip().splitlines()) <= 2
