import html
import json
import textwrap
from dataclasses import replace

import pytest

from fourways.cases import draw_suite
from fourways.corpus import reference
from fourways.release.contents import release_files, seen_by_students, zipped
from fourways.release.leaks import find_leaks
from fourways.term import load_term
from fourways.written.guide import marking_guide
from pathcheck.notebook.packing import pack_cases

NOTEBOOK = "nbgrader/source/path_planning/path_planning.ipynb"


@pytest.fixture(scope="module")
def term(stored_term_file):
    return load_term(stored_term_file)


def notebook(source, **nbgrader):
    cell = {"metadata": {"nbgrader": nbgrader}, "source": source.splitlines(keepends=True)}
    return json.dumps({"cells": [cell]}).encode()


def leaks(term, files):
    files = {name: d.encode() if isinstance(d, str) else d for name, d in files.items()}
    found = find_leaks(term, seen_by_students(files))
    return {leak.partition(" holds ")[0]: leak.partition(" holds ")[2] for leak in found}


def test_solution_code_is_found_wherever_students_could_read_it(term):
    solved = reference("path_planning", term.tiles)
    leaky = {
        "student/path_planning.py": solved,
        "student/one_line.md": "return abs(p1[0]-p2[0])+abs(p1[1]-p2[1])",
        "student/commented.py": textwrap.indent(reference("warm_up", term.tiles), "# "),
        "student/page.html": html.escape(reference("eight_ways", term.tiles)),
        "student/wide.txt": solved.encode("utf-16"),
        "student/solved.ipynb": notebook(solved, solution=True),
        "nbgrader/source/path_planning/helper.py": solved,
        "nbgrader/source/path_planning/old/last_term.ipynb": notebook(solved, solution=True),
        NOTEBOOK: notebook(solved),
    }
    safe = {
        "staff/path_planning.py": solved,
        "nbgrader/source/path_planning/marked.ipynb": notebook(solved, solution=True),
        "student/hint.md": f"Try [(0, -1), (1, 0), (0, 1), (-1, 0)] and {json.dumps(term.tiles)}",
    }
    nested = {"student.zip": zipped({"more.zip": zipped({"a.py": solved.encode()})})}
    found = leaks(term, leaky | safe | nested)
    assert set(found) == {*leaky, "student.zip/more.zip/a.py"}
    assert all(what.startswith("solution code") for what in found.values())


def test_the_marking_guide_is_found_even_one_answer_rewrapped(term):
    answer = textwrap.fill(term.questions[10].model_answer, 30).upper()
    found = leaks(term, {"student/guide.md": marking_guide(term), "student/one.md": answer})
    assert found["student/guide.md"].startswith("the marking guide")
    assert found["student/one.md"].startswith("the marking guide for question 13")


def test_hidden_cases_are_found_as_json_as_a_picture_and_packed(term):
    hidden = draw_suite(term, "hidden")
    packed = textwrap.fill(pack_cases(hidden, "astar"))
    largest = max(hidden.cases["cells"], key=lambda case: case.size)
    files = {
        "student/pathcheck/suite.json": hidden.to_json(),
        "student/escaped.json": json.dumps(hidden.cases),
        "student/map.txt": "\n".join(largest.map),
        NOTEBOOK: notebook(f'### BEGIN HIDDEN TESTS\n"""\n{packed}\n"""\n### END HIDDEN TESTS'),
    }
    assert leaks(term, files) == dict.fromkeys(files, "a hidden case.")


@pytest.mark.parametrize(
    ("seed", "text"),
    [(481516234, "Version 481516234."), (2027, "seed = 2027"), (1, '{"SEED": 1}')],
)
def test_the_seed_is_found(term, seed, text):
    assert leaks(replace(term, seed=seed), {"student/a.md": text}) == {"student/a.md": "the seed."}


@pytest.mark.parametrize("seed", [0, 1, 2027])
def test_a_small_seed_raises_no_false_alarm(term, seed):
    term = replace(term, seed=seed)
    assert leaks(term, release_files(term, draw_suite(term, "public"))) == {}
