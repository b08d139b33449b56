"""Chooses what to replay, runs it, and gives it as HTML."""

from collections.abc import Sequence

from pathcheck.cases import Case
from pathcheck.commands.compare import SEARCHES
from pathcheck.commands.inputs import BadInput
from pathcheck.commands.one_case import assess_explained
from pathcheck.commands.runs import figures, run_search
from pathcheck.judge.attempt import read_attempt
from pathcheck.judge.guide import GuideProbe
from pathcheck.judge.values import as_cells, returned
from pathcheck.parts import PART_OF, TASKS
from pathcheck.render.html import diagnosis_html, replay_html
from pathcheck.render.replay import OFF_MAP, Search
from pathcheck.render.report import first_failure
from pathcheck.result import Route
from pathcheck.suite import Suite
from pathcheck.text import cell
from pathcheck.watch.calls import watch_here
from pathcheck.watch.trace import Code, Runner, Trace
from pathcheck.world import World, world_for

ALL = "all"  # in place of a function's name: the four searches
MAX_CELLS = 300 * 300
MAX_JUDGED_CELLS = 50 * 50  # past this, finding the true costs would keep the student waiting


def replay_fragment(
    suite: Suite,
    code: Code,
    function: str | None = None,
    case_number: int | None = None,
    case: Case | None = None,
    run: Runner = watch_here,
) -> tuple[str, str]:
    """(title, HTML) for the first failure or, given a `case` or no failure, for the searches."""
    if case is None and function != ALL and (function or not case_number):
        marks = assess_explained(suite, code, run, [function] if function else None, case_number)
        if failure := first_failure(marks):
            name, diagnosis = failure
            html = diagnosis_html(diagnosis, suite.tiles, name)
            if TASKS[name].role == "guide" and diagnosis.case:  # it has no search of its own
                html += _replay([name], suite, code, diagnosis.case)
            return f"{name}, case {diagnosis.case_number}", html

    names = [task.name for task in SEARCHES] if function in (None, ALL) else [function or ""]
    if TASKS[names[0]].role not in ("search", "guide"):
        raise BadInput(f"{function} has no failure to show, and is not a search. Try: replay all")
    case = case or _usual_case(suite, names[0], case_number)
    if case.size > MAX_CELLS:
        raise BadInput(f"A replay can show at most {MAX_CELLS:,} cells. Use compare for this map.")
    title = f"{function if len(names) == 1 else 'Four searches'} from {cell(case.start)}"
    return f"{title} to {cell(case.goal)}", _replay(names, suite, code, case)


def _replay(functions: list[str], suite: Suite, code: Code, case: Case) -> str:
    world = world_for(PART_OF[functions[0]], case, suite.tiles)
    searches = [_search(name, world, run_search(code, name, case)) for name in functions]
    return replay_html(case, suite.tiles, searches)


def _usual_case(suite: Suite, function: str, case_number: int | None) -> Case:
    task = TASKS[function]
    cases = suite.cases[task.cases]
    if case_number or task.role == "guide":
        return cases[(case_number or 1) - 1]
    part = PART_OF[function]
    worlds = [
        world_for(part, case, suite.tiles) for case in (cases if part.walls else suite.examples)
    ]
    return max(worlds, key=lambda world: len(world.cheapest_path)).case


def _search(function: str, world: World, trace: Trace) -> Search:
    if not (priority := TASKS[function].priority):
        return _guided(function, world, trace)
    trouble = figures(trace).trouble
    cells = [] if trouble else as_cells(returned(trace)[2], world) or []
    route = Route(_points(world, cells), world.price(cells)) if cells else None
    steps, flaw = list(dict.fromkeys(trace.expanded)), None
    if world.case.size <= MAX_JUDGED_CELLS:
        attempt = read_attempt(0, world, trace, priority)
        steps, flaw = attempt.steps, attempt.flaws.get("visited")
    search = Search(function, _points(world, steps), route, note=trouble)
    if not steps and len(cells) > 2:
        return search._replace(note="It cannot be watched: it never asked for a cell's neighbours.")
    if flaw and flaw.step is not None:
        return search._replace(bad_step=flaw.step + 1, expected=_points(world, flaw.expected))
    return search


def _guided(function: str, world: World, trace: Trace) -> Search:
    """The cells that the warm-up's heuristic leads a search to, in A*'s order."""
    probe = GuideProbe(1, world, trace)
    estimates = [probe.h.get(cell, 0) for cell in range(len(world.points))]
    order = sorted(probe.explored, key=lambda at: (world.g[at] + estimates[at], world.g[at]))
    route = Route(_points(world, world.cheapest_path), world.best)
    return Search(function, _points(world, order), route, estimates=estimates)


def _points(world: World, cells: Sequence[int]) -> tuple[tuple[int, int], ...]:
    return tuple((OFF_MAP, OFF_MAP) if at == OFF_MAP else world.points[at] for at in cells)
