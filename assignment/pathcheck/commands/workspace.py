"""A student's folder, as the commands see it."""

import sys
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from pathcheck.commands.console import command_for, is_plain, text_width
from pathcheck.commands.folder import inside, misplaced_work, read_folder
from pathcheck.commands.inputs import BadInput, read_bytes
from pathcheck.commands.one_case import assess_explained
from pathcheck.parts import PART_OF
from pathcheck.render.report import Reporter
from pathcheck.result import Assessment
from pathcheck.suite import PUBLIC_SUITE, read_suite
from pathcheck.watch.apart import watch_apart
from pathcheck.watch.calls import watch_here
from pathcheck.watch.trace import Job, StandIns, Watched


class Workspace:
    def __init__(self, script: Path) -> None:
        self.script = script.absolute()
        self.folder = self.script.parent
        try:
            self.suite = read_suite(read_bytes(PUBLIC_SUITE).decode())
        except (BadInput, ValueError, LookupError):
            raise BadInput("The pathcheck folder is damaged. Download a fresh copy.") from None
        self.code, self._file_problems = read_folder(self.folder, self.suite)
        self.command = command_for(self.script)
        self.reporter = Reporter(self.suite.tiles, self.command, is_plain(), text_width())

    def assess(
        self,
        only: Collection[str] | None = None,
        case_number: int | None = None,
        *,
        debugging: bool = False,
        in_process: bool = False,
    ) -> Assessment:
        """The marks, with what is wrong in the folder added to their problems."""
        run = watch_here if in_process else _watch
        with inside(self.folder):
            marks = assess_explained(self.suite, self.code, run, only, case_number, debugging)
        parts = dict.fromkeys(PART_OF[name] for name in marks.functions)
        started = {PART_OF[n] for n, f in marks.functions.items() if f.status != "not_started"}
        files = {part.file for part in parts}
        problems = [problem for problem in self._file_problems if problem.file in files]
        # To Python a notebook is one long expression, and what it says of that is no help.
        notebooks = {problem.file for problem in problems if problem.code == "notebook"}
        problems += [problem for problem in marks.problems if problem.file not in notebooks]
        for part in parts:
            blank = part not in started and only is None
            if blank or part.file not in self.code.sources:
                problems += filter(None, [misplaced_work(self.folder, part)])
        return replace(marks, problems=tuple(problems))


def under_debugger() -> bool:
    monitoring = getattr(sys, "monitoring", None)  # what debuggers may use from Python 3.12
    monitored = monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID)
    return bool(sys.gettrace() or monitored or "pydevd" in sys.modules)


def _watch(job: Job) -> Watched:
    """Only another process can be stopped in a loop that spends no steps, such as sum(count()).

    The one call being debugged stays here, where breakpoints work and no clock runs.
    """
    return watch_here(job) if job.debugging and job.stand_ins == StandIns() else watch_apart(job)
