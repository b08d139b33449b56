"""Checking a function, and drawing a map."""

import os
import sys
from collections.abc import Sequence
from html import escape

from pathcheck.assess import assess
from pathcheck.cases import Point
from pathcheck.commands.warm_up import board
from pathcheck.notebook.display import Picture, headline, mark_picture, picture
from pathcheck.notebook.kernel import this_kernel
from pathcheck.notebook.packing import with_cases
from pathcheck.parts import PART_OF, WARM_UP
from pathcheck.render.html import map_html
from pathcheck.render.text import draw_map, printable, wrap


def check(function: str, cases: str = "") -> Picture:
    """Mark a function as its cell was last run. At grading, nbgrader fills in other `cases`."""
    with this_kernel() as kernel:
        kernel.require(function)
        suite = with_cases(kernel.suite, cases) if cases else kernel.suite
        assessment = assess(suite, kernel.code, kernel.run, only=[function])
        flood = board(kernel.code) if PART_OF[function] is WARM_UP else ""
    result = assessment.functions[function]
    notes = list(kernel.bearing_on(function, assessment.problems))
    if result.status == "not_started":
        notes.append("Write it above and run its cell. Then run this one again.")

    # Of a partial mark, `nbgrader validate` says only that some tests passed, even if none did.
    # It shows stderr in place of that. At grading the same would cost the whole mark.
    if os.environ.get("NBGRADER_EXECUTION") == "validate" and result.status != "passing":
        reasons = [*notes, *(diagnosis.message for diagnosis in result.diagnoses)]
        print(printable(wrap("\n".join([headline(function, result), *reasons]))), file=sys.stderr)
    shown = mark_picture(function, result, suite.tiles, notes)
    return Picture(shown.text, f"<pre>{escape(flood)}</pre>{shown.html}") if flood else shown


def show(terrain: Sequence[Sequence[str]], path: Sequence[Point] | None = None) -> Picture:
    """Draw a map, and a path on it."""
    rows = ["".join(row) for row in terrain]
    cells = [(x, y) for x, y in path or ()]
    start, goal = (cells[0], cells[-1]) if cells else (None, None)
    return picture(draw_map(rows, cells, start, goal), map_html(rows, cells, start, goal))
