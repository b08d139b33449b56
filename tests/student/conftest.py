"""test_check.py, test_compare.py and test_imports.py need only Python and pytest, so that they
also run on Windows. Name them after: python -m pytest --confcutdir tests/student
"""

import pytest

from support.student import copy_assignment, solution, write


@pytest.fixture(scope="session")
def _copy(tmp_path_factory):
    return copy_assignment(tmp_path_factory.mktemp("student") / "my homework")


@pytest.fixture
def folder(_copy):
    """A solved assignment. One copy serves every test, so that pathcheck is compiled once."""
    write(_copy / "path_planning.py", solution())
    before = {path: path.read_bytes() for path in _copy.iterdir() if path.is_file()}
    yield _copy
    for path in _copy.iterdir():
        if path.is_file():
            path.unlink()
    for path, data in before.items():
        path.write_bytes(data)


@pytest.fixture(scope="session")
def suite(tmp_path_factory):
    """The public cases of a term with both optional parts."""
    from fourways.cases import draw_suite
    from fourways.term import load_term

    term = write(tmp_path_factory.mktemp("term") / "term.toml", 'parts = ["warm_up", "eight_ways"]')
    return draw_suite(load_term(term), "public")


@pytest.fixture(scope="session")
def _copy_with_parts(tmp_path_factory, suite):
    copy = copy_assignment(tmp_path_factory.mktemp("student") / "homework")
    write(copy / "pathcheck" / "suite.json", suite.to_json())
    return copy


@pytest.fixture
def all_parts(_copy_with_parts, suite):
    """A student's folder with all three parts solved."""
    for part in suite.parts:
        write(_copy_with_parts / f"{part}.py", solution(part=part))
    return _copy_with_parts
