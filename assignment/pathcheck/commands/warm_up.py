"""Shows the warm-up's board and count, by calling the code that `python warm_up.py` runs."""

import io
from contextlib import redirect_stderr, redirect_stdout

from pathcheck.parts import WARM_UP
from pathcheck.watch.loader import load
from pathcheck.watch.steps import Endless
from pathcheck.watch.trace import Code, Job

MAX_STEPS = 3_000_000
MAX_LINES = 40  # the board and the count come last, after any prints of the student's


def board(code: Code) -> str:
    """Empty if the student's code stops it: the check that follows says why."""
    printed = io.StringIO()
    job = Job(WARM_UP.name, code, (), debugging=True)
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), load(job) as program:
        program.allow(MAX_STEPS)
        try:
            with redirect_stdout(printed):
                program.names["plan_path"]()
        except (Exception, Endless, SystemExit):
            return ""
    return "\n".join(printed.getvalue().splitlines()[-MAX_LINES:])
