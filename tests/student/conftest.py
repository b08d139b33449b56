"""These tests need only Python and pytest. Run them anywhere with:

python -m pytest tests/student --confcutdir tests/student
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
