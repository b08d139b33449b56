"""The one way from a submission to its marks. Every command and platform comes through here."""

from collections.abc import Collection, Sequence
from itertools import combinations

from pathcheck.diagnose import diagnose
from pathcheck.judge.function import Judged, judge
from pathcheck.judge.stand_ins import stand_ins
from pathcheck.judge.verdict import mark
from pathcheck.parts import PARTS, Part, Task
from pathcheck.result import Assessment, FunctionResult
from pathcheck.suite import Suite
from pathcheck.watch.calls import MISSING, watch_here
from pathcheck.watch.trace import Batch, Code, Failure, Job, Problem, Runner, Trace, Watched
from pathcheck.world import World, world_for

Worlds = dict[int, World]  # by case number


def assess(
    suite: Suite,
    code: Code,
    run: Runner = watch_here,
    *,
    only: Collection[str] | None = None,
    case_number: int | None = None,
    debugging: bool = False,
) -> Assessment:
    """Mark every function, or `only` some. With a `case_number`, try them on just that case."""
    functions: dict[str, FunctionResult] = {}
    problems: list[Problem] = []
    for part in map(PARTS.__getitem__, suite.parts):
        tasks = [task for task in part.tasks if only is None or task.name in only]
        if tasks:
            trial = _Trial(suite, part, run, Job(part.name, code, (), debugging=debugging))
            functions |= trial.mark(tasks, case_number)
            problems += [problem for problem in trial.problems if problem not in problems]
    return Assessment(functions, tuple(problems))


class _Trial:
    """One part of one submission."""

    def __init__(self, suite: Suite, part: Part, run: Runner, job: Job) -> None:
        self.suite, self.part, self.run, self.job = suite, part, run, job
        self.problems: tuple[Problem, ...] = ()

    def mark(self, tasks: Sequence[Task], case_number: int | None) -> dict[str, FunctionResult]:
        worlds = {task: self._worlds(task, case_number) for task in tasks}
        own = self._judge(worlds, self.job)
        best, explained = dict(own), dict(own)
        failing = {t: worlds[t] for t in tasks if t.role == "search" and not own[t].verdict.passes}

        # One mistake, one deduction: a search keeps its best mark, with or without stand-ins.
        for helpers in self._wrong_helper_sets(own) if failing else ():
            failing = {task: w for task, w in failing.items() if not best[task].verdict.passes}
            if not failing:
                break
            tables = stand_ins(
                [helper.role for helper in helpers], list(next(iter(failing.values())).values())
            )
            for task, judged in self._judge(failing, self.job._replace(stand_ins=tables)).items():
                share = judged.verdict.share(task)
                if share >= best[task].verdict.share(task):
                    best[task] = judged
                # With right helpers, what is left wrong is the search's own doing.
                if share > 0 or best[task] is judged:
                    explained[task] = judged

        return {
            task.name: mark(
                task,
                self.suite.points[task.name],
                best[task].verdict,
                diagnose(task, explained[task], best[task].verdict),
            )
            for task in tasks
        }

    def _wrong_helper_sets(self, judged: dict[Task, Judged]) -> list[tuple[Task, ...]]:
        """Each choice of wrong helpers to stand in for, ending with all of them."""
        helpers = [task for task in self.part.tasks if task.role != "search"]
        if unjudged := {task: self._worlds(task) for task in helpers if task not in judged}:
            judged = judged | self._judge(unjudged, self.job._replace(debugging=False))
        wrong = [helper for helper in helpers if not judged[helper].verdict.passes]
        return [some for size in range(len(wrong)) for some in combinations(wrong, size + 1)]

    def _worlds(self, task: Task, case_number: int | None = None) -> Worlds:
        return {
            number: world_for(self.part, case, self.suite.tiles)
            for number, case in enumerate(self.suite.cases[task.cases], 1)
            if case_number in (None, number)
        }

    def _judge(self, worlds: dict[Task, Worlds], job: Job) -> dict[Task, Judged]:
        # Edge cases go last and apart: whatever happens on them must not touch the other checks.
        numbered = [
            (task, numbers)
            for edges in (False, True)
            for task in worlds
            if (numbers := [n for n, w in worlds[task].items() if _is_edge(task, w) == edges])
        ]
        batches = tuple(
            Batch(task.name, tuple(worlds[task][number].case for number in numbers))
            for task, numbers in numbered
        )
        job = job._replace(batches=batches)
        if self.part.file in job.code.sources:
            watched = self.run(job)
            self.problems = self.problems or watched.problems
        else:
            absent = Trace(failure=Failure("crash", MISSING, self.part.file))
            watched = Watched((), tuple((absent,) * len(batch.cases) for batch in batches))
            message = f"There is no {self.part.file}. The file must have exactly that name."
            self.problems = (Problem("missing_file", message, self.part.file),)
        traces: dict[Task, dict[int, Trace]] = {task: {} for task in worlds}
        for (task, numbers), batch in zip(numbered, watched.traces, strict=True):
            traces[task].update(zip(numbers, batch, strict=True))
        return {task: judge(task, worlds[task], traces[task]) for task in worlds}


def _is_edge(task: Task, world: World) -> bool:
    return task.role == "search" and world.is_edge_case
