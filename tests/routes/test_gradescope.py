"""The zip's own script, on submissions and machines that go wrong."""

import shutil

import pytest

from fourways.files import write_file
from fourways.routes.gradescope import autograder_files
from fourways.term import load_term
from support.grading import RIGHT, UNSEEN, write_term
from support.routes import autograde
from support.student import PARENTS_H, first_line, flat, solution

SEED = "583920174650"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("auto grader")
    term = load_term(write_term(root / "term.toml", f"seed = {SEED}"))
    for name, data in autograder_files(term).items():
        write_file(root / "source" / name, data)
    (root / "source" / "run_autograder").chmod(0o755)
    return root


def by_name(results):
    return {test["name"]: test for test in results["tests"]}


def test_each_check_is_a_test_and_a_failure_is_explained_once(root):
    crash = first_line("dijkstra", 'raise ValueError("<img src=x>")')
    results = autograde(root, {"hw1 (2).py": solution(PARENTS_H, crash)})
    tests = by_name(results)
    assert len(tests) == 2 + 1 + 4 * 5
    assert sum(test["max_score"] for test in tests.values()) == 72
    assert sum(test["score"] for test in tests.values()) == results["score"]
    assert (tests["astar: path"]["status"], tests["astar: order"]["status"]) == ("passed", "failed")
    outputs = [tests[name]["output"] for name in tests if name.startswith("astar")]
    assert sum(any(tile in output for tile in "🌿🌉🌲🌼🔥") for output in outputs) == 1
    assert "hw1 (2).py" in flat(results["output"])
    assert "<img src=x>" in tests["dijkstra: path"]["output"]
    assert results["output_format"] == results["test_output_format"] == "text"


def test_a_submission_harms_only_its_own_functions(root):
    forged, cases = root / "results" / "forged.json", root / "source" / "cases.json"
    source = solution(
        first_line("breadth_first", f"raise ValueError(open({str(cases)!r}).read())"),
        first_line("dijkstra", "hoard = [bytearray(2**24) for _ in range(64)]"),
        first_line("best_first", "import os; os._exit(0)"),
    )
    results = autograde(root, {"path_planning.py": f"{source}\nopen({str(forged)!r}, 'w')\n"})
    assert results["score"] == 10 + 2 + 15
    assert "FileNotFoundError" in by_name(results)["breadth_first: path"]["output"]
    assert not forged.exists()


def test_a_held_check_is_not_passed_off_as_final(root):
    results = autograde(root, {"path_planning.py": UNSEEN})
    assert results["extra_data"]["held"] == ["astar: order", "astar: visited"]
    assert "staff to decide" in flat(by_name(results)["astar: order"]["output"])


@pytest.mark.parametrize("files", [{}, {"essay.pdf": "%PDF-1.7"}])
def test_with_no_code_it_names_the_file_to_hand_in(root, files):
    results = autograde(root, files)
    assert results["score"] == 0
    assert "path_planning.py" in results["output"]
    assert "grader_fault" not in results["extra_data"]


def test_work_past_a_limit_is_refused_with_the_reason(root):
    results = autograde(root, {"path_planning.py": RIGHT + "# padding\n" * 1_000_000})
    assert results["extra_data"] == {"refused": True}
    assert "limit" in results["output"]


@pytest.mark.parametrize("lost", ["cases.json", "fourways/grader.py"])
def test_our_fault_is_called_ours_and_replaces_an_earlier_result(root, tmp_path, lost):
    shutil.copytree(root / "source", tmp_path / "source")
    (tmp_path / "source" / lost).write_text("damaged in upload")
    write_file(tmp_path / "results" / "results.json", '{"score": 72}')
    results = autograde(tmp_path, {"path_planning.py": RIGHT})
    assert results["extra_data"] == {"grader_fault": True}
    assert "The fault is ours" in results["output"]
    assert "Error" in results["stdout"]


def test_the_zip_holds_no_seed(root):
    files = (path for path in (root / "source").rglob("*") if path.is_file())
    assert not any(SEED.encode() in path.read_bytes() for path in files)
