"""One search on a map of the student's choosing, which may be far larger than any case."""

from typing import NamedTuple

from pathcheck.cases import OPEN, WALL, Case
from pathcheck.commands.limits import limited
from pathcheck.judge.values import as_number, returned, show
from pathcheck.parts import PART_OF, TASKS
from pathcheck.text import number
from pathcheck.watch.calls import MISSING, call
from pathcheck.watch.loader import load
from pathcheck.watch.spy import Wrappers
from pathcheck.watch.trace import Code, Failure, Job, Trace

TRIAL_SIDE = 8
OVER_LIMIT = "OverLimit"  # as `Failure.error`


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
    # A trial on one corner of the map finds an unwritten or endless search without a long wait.
    if TASKS[function].role == "search":
        trial = _run(code, function, _corner(case, PART_OF[function].walls), wrap)
        if returned(trial) in ([0, -1, None], [1, -1, None]):
            return Trace(failure=Failure("crash", MISSING, function))
        if trial.failure and trial.failure.kind == "endless" and case.size > 4 * TRIAL_SIDE**2:
            return Trace(failure=trial.failure)
    return _run(code, function, case, wrap)


def figures(trace: Trace) -> Figures:
    if trace.failure:
        return Figures(trouble=_trouble(trace.failure))
    match value := returned(trace):
        case [visited, cost, list() | None as path]:
            return Figures(as_number(visited), as_number(cost), len(path) - 1 if path else None)
    return Figures(trouble=f"It returned {show(value, 80)}, not (visited, cost, path).")


def _trouble(failure: Failure) -> str:
    where = f" on line {failure.frames[-1].line}" if failure.frames else ""
    if failure.error == MISSING:
        return "It is not written yet, or a function that it needs is not."
    if failure.error == "SyntaxError":
        return "It has a syntax error."
    if failure.error == OVER_LIMIT:
        return f"It was stopped{where} after using {failure.message}. Try a smaller map."
    if failure.kind == "endless":
        return f"It was stopped{where}, after far more work than this map needs."
    return f"It raised {failure.error}{where}: {failure.message}".removesuffix(": ")


def _corner(case: Case, walls: bool) -> Case:
    rows = tuple(row[:TRIAL_SIDE] for row in case.map[:TRIAL_SIDE])
    if walls:
        rows = tuple(row.replace(WALL, OPEN) for row in rows)
    return Case(rows, (0, 0), (len(rows[0]) - 1, len(rows) - 1), case.moves)


def _run(code: Code, function: str, case: Case, wrap: Wrappers | None) -> Trace:
    part = PART_OF[function]
    with load(Job(part.name, code, ()), wrap=wrap) as program, limited(program, case.size) as used:
        trace = call(program, part, TASKS[function], case)
    if trace.failure and used:
        return trace._replace(failure=trace.failure._replace(error=OVER_LIMIT, message=used[0]))
    return trace
