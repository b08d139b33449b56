"""The student's planner under four heuristics, and against a benchmark's listed lengths."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from pathcheck.cases import OPEN, WALL, Case, Point
from pathcheck.commands.compare import Swap, figures_table, load_problems
from pathcheck.commands.inputs import BadInput, read_file, require_on_map
from pathcheck.commands.moving_ai import Scenario, is_open, parse_grid
from pathcheck.commands.runs import figures, run_search
from pathcheck.parts import EIGHT_WAYS
from pathcheck.render.text import printable, table
from pathcheck.text import cell, number
from pathcheck.watch.loader import load
from pathcheck.watch.spy import Function
from pathcheck.watch.steps import Endless
from pathcheck.watch.trace import Code, Job
from pathcheck.world import TOLERANCE, length, octile

# Unless asked for all, scenarios are sampled so that a large map takes seconds and not an hour.
CELLS_TO_SEARCH, FEWEST_SCENARIOS = 1_500_000, 5
MISMATCHES_SHOWN = 10
MAX_STEPS = 3_000_000  # to make a random map


def _norm(norm: int) -> Function:
    return lambda a, b: length((a[0] - b[0], a[1] - b[1]), norm)


HEURISTICS: dict[str, Function] = {
    "none": lambda a, b: 0.0,
    "Manhattan": _norm(1),
    "straight-line": _norm(2),
    "octile": lambda a, b: octile(a[0] - b[0], a[1] - b[1]),
}


def chosen_grid(code: Code, map_file: Path | None, map_number: int) -> tuple[str, ...]:
    """A Moving AI map, or else the map that the student's file makes from this number."""
    if map_file:
        return read_file(map_file, parse_grid)
    with load(Job(EIGHT_WAYS.name, code, ())) as program:
        program.allow(MAX_STEPS)
        try:
            grid = program.names["random_grid"](map_number)
            rows = tuple("".join(WALL if wall else OPEN for wall in row) for row in grid)
        except (Exception, Endless):
            rows = ()
    if len(set(map(len, rows))) != 1:
        raise BadInput(f"random_grid in {EIGHT_WAYS.file} made no map. Put it back as it came.")
    return rows


def grid_case(
    rows: tuple[str, ...], start: Point | None = None, goal: Point | None = None, moves: int = 8
) -> Case:
    """Unless told otherwise, from the first open cell to the last."""
    cells = "".join(rows)
    if OPEN not in cells:
        raise BadInput("The map has no open cell. Choose another.")
    first, last = (divmod(at, len(rows[0])) for at in (cells.index(OPEN), cells.rindex(OPEN)))
    case = Case(rows, start or first[::-1], goal or last[::-1], moves)
    for name, point in (("start", case.start), ("goal", case.goal)):
        require_on_map(case, name, point)
        if not is_open(case, *point):
            raise BadInput(f"The {name} {cell(point)} is a wall. Choose an open cell.")
    return case


def grid_comparison(code: Code, case: Case) -> Iterator[str]:
    """Blocks of text: the student's `plan`, with each heuristic in place of their own."""
    yield from load_problems(code, EIGHT_WAYS)
    swaps = {name: Swap(EIGHT_WAYS, instead=heuristic) for name, heuristic in HEURISTICS.items()}
    rows = {name: figures(run_search(code, "plan", case, s.wrappers)) for name, s in swaps.items()}
    yield figures_table(case, "heuristic", rows)
    if trouble := next((found.trouble for found in rows.values() if found.trouble), None):
        yield printable(f"plan: {trouble}")
    elif not any(swap.used for swap in swaps.values()):
        yield "The heuristic made no difference: plan never called self.compute_heuristic."


def scenario_check(code: Code, listed: Sequence[Scenario], *, every: bool) -> tuple[str, bool]:
    """A report on the planner as written, and whether each length matched."""
    count = max(FEWEST_SCENARIOS, CELLS_TO_SEARCH // listed[0].case.size)
    sample = listed
    if count < len(listed) and not every:
        by_length = sorted(listed, key=lambda scenario: scenario.length)
        sample = [by_length[n * (len(listed) - 1) // (count - 1)] for n in range(count)]

    wrong = []
    for line, case, right in sample:
        found = figures(run_search(code, "plan", case, {}))
        if found.trouble:
            return printable(f"On the scenario of line {line}: {found.trouble}"), False
        # The relative part allows for a diagonal written as 1.414.
        if not math.isclose(found.cost or 0, right, rel_tol=2e-4, abs_tol=TOLERANCE):
            yours = "no path" if found.steps is None else found.cells()[1]
            wrong.append([f"  {line}", cell(case.start), cell(case.goal), number(right), yours])

    lines = [f"{len(sample) - len(wrong)} of {len(sample)} lengths match the listed ones."]
    if wrong:
        lines.append(
            table([["  line", "start", "goal", "listed", "yours"], *wrong[:MISMATCHES_SHOWN]])
        )
    if len(sample) < len(listed):
        lines.append(
            f"These run from the shortest to the longest. Add --all to try all {len(listed)}."
        )
    return "\n".join(lines), not wrong
