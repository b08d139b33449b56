"""Calls the student's functions on the cases, and records a trace of each call."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from random import seed
from typing import Any, NamedTuple

from pathcheck.cases import WALL, Case
from pathcheck.parts import PARTS, TASKS, Part, Task
from pathcheck.watch.loader import Program, Starting, load
from pathcheck.watch.steps import Endless
from pathcheck.watch.trace import Failure, Job, Problem, Trace, Watched

MAX_RETURNED = 100_000  # characters of JSON, or more on a map with room for a longer path
EXPANSIONS_KEPT_PER_CELL = 20  # of a call that did not return
EARLIER_SEARCHES = 3  # so that even a count left over grows enough to show
MISSING = "Missing"  # as `Failure.error`


class Cell(NamedTuple):
    """What the warm-up's `h` is given, if its file has no such class."""

    col: int
    row: int


def watch(
    job: Job, starting: Starting = lambda case, hurried: None
) -> Iterator[tuple[Problem, ...] | tuple[Trace, ...]]:
    """Yield the problems met in loading, then each batch's traces."""
    part = PARTS[job.part]
    with load(job, starting=starting) as program:
        yield tuple(program.problems)
        for batch in job.batches:
            yield tuple(_traces(program, part, TASKS[batch.function], batch.cases))


def watch_here(job: Job) -> Watched:
    """Run a job in this process, with the step budget as its only guard."""
    replies: list[Any] = list(watch(job))
    return Watched(replies[0], tuple(replies[1:]))


def steps_allowed(case: Case) -> int:
    """Enough to scan or print the whole map at every expansion, many times over."""
    steps = 3_000 + 500 * case.size + 20 * case.size**2
    x, y = case.goal
    # With no goal to stop it, a best-first that re-opens cells rightly goes on for long.
    return steps if 0 <= x < case.width and 0 <= y < len(case.map) else 5 * steps


def _traces(program: Program, part: Part, task: Task, cases: Iterable[Case]) -> Iterator[Trace]:
    looped = False
    for case in cases:
        # One endless call has already failed the checks. The rest run only to show their order.
        trace = call(program, part, task, case, looped)
        if trace.failure and (
            trace.failure.kind == "endless" or trace.failure.error == "MemoryError"
        ):
            looped = True
        yield trace


def call(program: Program, part: Part, task: Task, case: Case, hurried: bool = False) -> Trace:
    """One call, on a fresh copy of the map."""
    if missing := _missing(program, part, task):
        return Trace(failure=Failure("crash", MISSING, missing))
    terrain = _terrain(part, case)
    expanded = program.spy.expanded

    def begin() -> None:
        program.spy.follow(case)
        program.allow(200 + 25 * case.size if hurried else steps_allowed(case))
        program.starting(case, hurried)
        if program.uses_random:
            seed(0)  # so that a case run alone breaks ties as it did among the others

    try:
        begin()
        function = _bind(program, part, task, case, terrain)
        if case.earlier:
            with suppress(Exception, Endless, SystemExit):  # only what it leaves behind is judged
                for _ in range(EARLIER_SEARCHES):
                    function(*case.earlier)
            begin()
            if not part.planner:  # a planner keeps its grid; a function gets a fresh one
                terrain[:] = _terrain(part, case)
        returned = _as_json(_ask(program, function, task, case), max(MAX_RETURNED, 16 * case.size))
    except BaseException as error:
        kept = tuple(expanded[: EXPANSIONS_KEPT_PER_CELL * case.size])
        return Trace(kept, "null", program.failure(error), terrain != _rows(case.map, part.walls))
    return Trace(tuple(expanded), returned, None, terrain != _rows(case.map, part.walls))


def _missing(program: Program, part: Part, task: Task) -> str | None:
    name = part.planner or task.name
    if not callable(found := program.names.get(name)):
        return name
    if isinstance(found, type) and not hasattr(found, task.name):
        return task.name
    return None


def _terrain(part: Part, case: Case) -> list[list[Any]]:
    return list(map(list, _rows(case.map, part.walls)))


@lru_cache(maxsize=256)
def _rows(rows: tuple[str, ...], walls: bool) -> list[list[Any]]:
    return [[int(tile == WALL) if walls else tile for tile in row] for row in rows]


def _bind(
    program: Program, part: Part, task: Task, case: Case, terrain: list[list[Any]]
) -> Callable[..., Any]:
    function: Callable[..., Any]
    if part.planner:
        function = getattr(program.names[part.planner](terrain, case.moves), task.name)
    elif task.role in ("neighbors", "search"):
        function = partial(program.names[task.name], terrain)
    else:
        function = program.names[task.name]
    return function


def _cell_type(program: Program) -> Any:
    """The file's own Cell, to which the student may have added methods."""
    own = program.names.get(Cell.__name__)
    return own if getattr(own, "__match_args__", None) == Cell._fields else Cell


def _ask(program: Program, function: Callable[..., Any], task: Task, case: Case) -> Any:
    if task.role == "neighbors":
        return function(case.start)
    if task.role == "guide":
        cell = _cell_type(program)
        return [
            0 if tile == WALL else function(cell(x, y), cell(*case.goal))
            for y, row in enumerate(case.map)
            for x, tile in enumerate(row)
        ]
    return function(case.start, case.goal)


def _plain(value: Any) -> Any:
    """A deque, set or generator counts as a list. Any other object is only named."""
    if isinstance(value, Iterable):
        return list(islice(value, MAX_RETURNED))
    return f"<{type(value).__name__}>"


_ENCODER = json.JSONEncoder(separators=(",", ":"), default=_plain, skipkeys=True)


def _as_json(value: Any, limit: int) -> str:
    try:
        text = _ENCODER.encode(value)
    except ValueError:
        return '"<a value that contains itself, or a huge number>"'
    return text if len(text) <= limit else '"<a value too long to show>"'
