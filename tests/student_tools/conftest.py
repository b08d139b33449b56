"""Tests of the student's side that need more than pytest: a browser, a debugger, the staff kit."""

import pytest

from fourways.cases import draw_suite
from fourways.term import load_term
from support.student import copy_assignment, solution, write


@pytest.fixture(scope="session")
def suite(tmp_path_factory):
    term = write(tmp_path_factory.mktemp("term") / "term.toml", 'parts = ["warm_up", "eight_ways"]')
    return draw_suite(load_term(term), "public")


@pytest.fixture(scope="session")
def _copy(tmp_path_factory, suite):
    folder = copy_assignment(tmp_path_factory.mktemp("student") / "homework")
    write(folder / "pathcheck" / "suite.json", suite.to_json())
    return folder


@pytest.fixture
def folder(_copy, suite):
    """A student's folder with all three parts solved."""
    for part in suite.parts:
        write(_copy / f"{part}.py", solution(part=part))
    return _copy
