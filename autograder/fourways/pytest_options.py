"""The options of `pytest autograder`, as a plugin that pytest loads before it reads any path.

They cannot be in conftest.py. Until pytest knows an option, it takes the option's value for a
folder of tests, and would run a conftest.py that a student had handed in, uncontained.
"""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("fourways", "Path Planning Four Ways (pytest autograder)")
    group.addoption("--submission", type=Path, metavar="PATH", help="a file, folder or zip")
    group.addoption("--term", type=Path, metavar="FILE", help="the term's term.toml")
    group.addoption(
        "--trust-submissions", action="store_true", help="go on even if containment fails here"
    )
