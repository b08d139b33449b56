"""One search on a map of the student's choosing, which may be far larger than any case."""

from typing import NamedTuple

from pathcheck.cases import Case
from pathcheck.judge.values import as_number, returned, show
from pathcheck.parts import PART_OF, TASKS
from pathcheck.text import number
from pathcheck.watch.calls import MISSING, call, steps_allowed
from pathcheck.watch.loader import load
from pathcheck.watch.spy import Wrappers
from pathcheck.watch.trace import Code, Job, Trace

# A case's own budget grows with the square of its size: on a large map that would mean hours.
MAX_STEPS = 30_000_000


class Figures(NamedTuple):
    """What a search reported, or else why there is nothing to report."""

    visited: float | None = None
    cost: float | None = None
    steps: int | None = None
    trouble: str = ""

    def cells(self) -> list[str]:
        if self.trouble:
            return ["-"] * 3
        visited, cost, steps = ("-" if value is None else number(value) for value in self[:3])
        return [visited, cost, "no path" if self.steps is None else steps]


def run_search(code: Code, function: str, case: Case, wrap: Wrappers | None = None) -> Trace:
    """With `wrap`, those helpers are decorated, and expansions are not recorded."""
    part = PART_OF[function]
    with load(Job(part.name, code, ()), wrap=wrap) as program:
        program.starting = lambda *_: program.allow(min(steps_allowed(case), MAX_STEPS))
        return call(program, part, TASKS[function], case)


def figures(trace: Trace) -> Figures:
    if failure := trace.failure:
        frame = failure.frames[-1] if failure.frames else None
        where = f" on line {frame.line}, in {frame.function}: {frame.text}" if frame else "."
        if failure.error == MISSING:
            return Figures(trouble="It is not written yet.")
        if failure.kind == "endless":
            return Figures(trouble=f"It never ends, or is too slow for this map. Stopped{where}")
        return Figures(trouble=f"It raised {failure.error} ({failure.message}){where}")
    match value := returned(trace):
        case [visited, cost, list() | None as path]:
            return Figures(as_number(visited), as_number(cost), len(path) - 1 if path else None)
    return Figures(trouble=f"It returned {show(value, 80)}, not (visited, cost, path).")
