"""The student's own searches, side by side in figures. Nothing here is marked."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pathcheck.cases import Case
from pathcheck.commands.inputs import on_map
from pathcheck.commands.runs import Figures, figures, run_search
from pathcheck.parts import MAIN, Part
from pathcheck.render.text import printable, table
from pathcheck.text import cell
from pathcheck.watch.loader import load
from pathcheck.watch.spy import Function, Wrappers
from pathcheck.watch.trace import Code, Job

SEARCHES = [task for task in MAIN.tasks if task.role == "search"]


class Swap:
    """Changes a part's heuristic from outside, and notices whether a search then calls it."""

    def __init__(self, part: Part, scale: float = 1, instead: Function | None = None) -> None:
        self.name = next(task.name for task in part.tasks if task.role == "distance")
        self.scale, self.instead = scale, instead
        self.used = False

    @property
    def wrappers(self) -> Wrappers:
        return {self.name: self._decorate}

    def _decorate(self, own: Function) -> Function:
        def heuristic(*args: Any, **kwargs: Any) -> Any:
            self.used = True
            if self.instead:
                return self.instead(*[*args, *kwargs.values()][-2:])
            return self.scale * own(*args, **kwargs)

        return heuristic


def comparison(code: Code, cases: Sequence[Case], scale: float | None = None) -> Iterator[str]:
    """Blocks of text, each as soon as it is ready: a table for each case, then any warning."""
    yield from load_problems(code, MAIN)
    if scale is not None:
        yield f"With manhattan_distance multiplied by {scale:g}."
    unscaled = {task.name for task in SEARCHES if task.priority in ("h", "f")}
    troubles: dict[str, str] = {}
    for case in cases:
        rows = {}
        for task in SEARCHES:
            swap = Swap(MAIN, 1 if scale is None else scale)
            rows[task.name] = figures(run_search(code, task.name, case, swap.wrappers))
            if trouble := rows[task.name].trouble:
                troubles.setdefault(task.name, f"{task.name}: {trouble}")
            if swap.used or trouble:
                unscaled.discard(task.name)
        yield figures_table(case, "search", rows)
    if troubles:
        yield printable("\n".join(troubles.values()))
    if scale is not None and unscaled:
        names = " and ".join(sorted(unscaled))
        yield f"The scale made no difference to {names}: manhattan_distance was never called."


def load_problems(code: Code, part: Part) -> list[str]:
    with load(Job(part.name, code, ())) as program:
        return [printable(problem.message) for problem in program.problems]


def figures_table(case: Case, heading: str, rows: Mapping[str, Figures]) -> str:
    title = f"From {cell(case.start)} to {cell(case.goal)}"
    if not on_map(case, case.goal):
        title += ", which is off the map"
    body = [[f"  {name}", *found.cells()] for name, found in rows.items()]
    grid = table([[f"  {heading}", "visited", "cost", "steps"], *body])
    return f"{title}\n{grid}"
