"""The same checks as pytest tests, one for each function and check."""

import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

from pathcheck.commands.workspace import Workspace, under_debugger
from pathcheck.parts import CHECKS, PARTS
from pathcheck.render.report import not_started
from pathcheck.render.text import printable
from pathcheck.result import Assessment

__all__ = [
    "pytest_generate_tests",
    "setup_module",
    "teardown_module",
    "test_check",
    "test_python_can_run_the_files",
]

_folders_left: list[str] = []


def pytest_generate_tests(metafunc: Any) -> None:
    if metafunc.function is test_check:
        parts = _workspace(Path(metafunc.module.__file__)).suite.parts
        tasks = [task for part in parts for task in PARTS[part].tasks]
        checks = [(task.name, check) for task in tasks for check in CHECKS[task.role]]
        metafunc.parametrize(("function", "check"), checks)


def setup_module(module: Any) -> None:
    """The student's own tests find terrain.txt, wherever pytest was started."""
    _folders_left.append(os.getcwd())
    os.chdir(Path(module.__file__).parent)


def teardown_module() -> None:
    os.chdir(_folders_left.pop())


def test_python_can_run_the_files(request: Any) -> None:
    problems = _assessment(Path(request.module.__file__)).problems
    if any(problem.stops_python for problem in problems):
        _fail("\n".join(f"{problem.file}: {problem.message}" for problem in problems))


def test_check(request: Any, function: str, check: str) -> None:
    if why := _why_not(Path(request.module.__file__), function, check):
        _fail(why)


def _fail(why: str) -> None:
    """With none of our own lines in the report. pytest is not imported, as few students have it."""
    sys.modules["pytest"].fail(printable(why), pytrace=False)


def _why_not(script: Path, function: str, check: str) -> str:
    result = _assessment(script).functions[function]
    if result.status == "not_started":
        return not_started(function)
    if any(each.name == check and each.status == "passed" for each in result.checks):
        return ""
    causes = [found for found in result.diagnoses if check in found.checks] or result.diagnoses
    reporter = _workspace(script).reporter
    return reporter.diagnosis(function, causes[0]) if causes else f"{check} does not pass."


@cache
def _workspace(script: Path) -> Workspace:
    return Workspace(script)


@cache
def _assessment(script: Path) -> Assessment:
    return _workspace(script).assess(in_process=under_debugger())
