"""The cells that a kernel has run, as one Python file."""

import re
from typing import NamedTuple

from pathcheck.notebook.cells import plain_python

DEFINITION = re.compile(r"^(?:def|class)[ \t]+(\w+)", re.MULTILINE)
LINE_NUMBER = re.compile(r"\b([Ll]ine) (\d+)")


class Run(NamedTuple):
    """One run of a cell."""

    number: int  # as Jupyter shows it beside the cell
    source: str

    @property
    def name(self) -> str:
        return f"cell [{self.number}]"

    @property
    def defines(self) -> frozenset[str]:
        return frozenset(DEFINITION.findall(self.source))


class Script:
    """Each cell as it was last run, even if that failed, since that is what will be handed in."""

    def __init__(self, history: list[str]) -> None:
        runs = [Run(number, plain_python(text)) for number, text in enumerate(history)]
        # The kernel does not say which cell a run came from, so a cell is known by what it defines.
        latest = {run.defines or run.source: run for run in runs if run.source.strip()}
        as_first_run, as_last_run = list(latest.values()), sorted(latest.values())
        # After cells were run out of order, either order alone may use a name before it is set.
        self._rehearsal = [] if as_first_run == as_last_run else as_first_run
        self._runs = self._rehearsal + as_last_run
        self.source = "".join(f"{run.source}\n" for run in self._runs)

    def locate(self, line: int) -> tuple[Run, int]:
        """The cell that holds this line of the file, and the line's number there."""
        for run in self._runs[:-1]:
            if line <= _length(run):
                return run, line
            line -= _length(run)
        return self._runs[-1], line

    def is_rehearsal(self, line: int) -> bool:
        return line <= sum(map(_length, self._rehearsal))

    def last_to_define(self, name: str) -> Run | None:
        return next((run for run in reversed(self._runs) if name in run.defines), None)

    def relabel(self, text: str) -> str:
        """The text, with its line numbers as the student sees them."""

        def in_cell(found: re.Match[str]) -> str:
            run, line = self.locate(int(found[2]))
            return f"{found[1]} {line} of {run.name}"

        return LINE_NUMBER.sub(in_cell, text)


def _length(run: Run) -> int:
    return run.source.count("\n") + 1
