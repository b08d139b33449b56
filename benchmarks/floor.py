"""The least that any grader must spend: the time in the students' own code."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout, suppress
from io import StringIO
from types import ModuleType
from typing import Any

from benchmarks.classroom import Student
from pathcheck.parts import MAIN
from pathcheck.suite import Suite


def floor_seconds(students: Iterable[Student], suite: Suite) -> float:
    """Each function once on each of its cases, unwatched. Only for our own made-up students."""
    with redirect_stdout(StringIO()):
        return sum(_seconds(student.source, suite) for student in students)


def _seconds(source: str, suite: Suite) -> float:
    module = sys.modules[MAIN.name] = ModuleType(MAIN.name)  # dataclasses look it up there
    with suppress(Exception):
        exec(source, vars(module))
    calls = list(_calls(suite))
    started = time.process_time()
    for function, arguments in calls:
        with suppress(Exception):
            getattr(module, function)(*arguments)
    return time.process_time() - started


def _calls(suite: Suite) -> Iterator[tuple[str, tuple[Any, ...]]]:
    for task in MAIN.tasks:
        for case in suite.cases[task.cases]:
            terrain = [list(row) for row in case.map]
            arguments = {
                "neighbors": (terrain, case.start),
                "distance": (case.start, case.goal),
                "search": (terrain, case.start, case.goal),
            }
            yield task.name, arguments[task.role]
