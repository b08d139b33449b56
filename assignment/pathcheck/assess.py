"""The one way from a submission to its marks. Every command and platform comes through here."""

from collections.abc import Collection, Sequence
from itertools import combinations

from pathcheck.diagnose import diagnose
from pathcheck.judge.function import Judged, judge
from pathcheck.judge.own_prices import charges, own_prices
from pathcheck.judge.stand_ins import stand_ins
from pathcheck.judge.verdict import mark
from pathcheck.parts import PARTS, Part, Role, Task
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
            # Parts may share a helper module, or come from one notebook.
            said = {problem.message for problem in problems}
            problems += [problem for problem in trial.problems if problem.message not in said]
    return Assessment(functions, tuple(problems))


class _Trial:
    """One part of one submission."""

    def __init__(self, suite: Suite, part: Part, run: Runner, job: Job) -> None:
        self.suite, self.part, self.run, self.job = suite, part, run, job
        self.problems: tuple[Problem, ...] = ()
        self.best: dict[Task, Judged] = {}  # the run that gives each function its mark

    def mark(self, tasks: Sequence[Task], case_number: int | None) -> dict[str, FunctionResult]:
        self.best = self._judge({task: self._worlds(task, case_number) for task in tasks}, self.job)
        if self._failing("neighbors", "search"):
            self._excuse_wrong_helpers(case_number)
        return {
            task.name: mark(
                task, self.suite.points[task.name], judged.verdict, diagnose(task, judged)
            )
            for task, judged in self.best.items()
        }

    def _failing(self, *roles: Role) -> list[Task]:
        tasks = (task for task in self.best if task.role in roles)
        return [task for task in tasks if not self.best[task].verdict.passes]

    def _excuse_wrong_helpers(self, case_number: int | None) -> None:
        """One mistake, one deduction: a function keeps its best mark, with stand-ins or not."""
        wrong = self._wrong_helpers()
        for size in range(len(wrong)):
            for roles in combinations(wrong, size + 1):
                # A neighbour function may itself lean on the distance, to measure a move.
                failing = [t for t in self._failing("neighbors", "search") if t.role not in roles]
                self._retry(roles, {task: self._worlds(task, case_number) for task in failing})
        if "neighbors" in wrong and (prices := own_prices(wrong["neighbors"].calls)):
            users = [t for t in self._failing("search") if charges(prices, self.best[t].calls)]
            self._retry(wrong, {task: self._worlds(task, case_number, prices) for task in users})

    def _wrong_helpers(self) -> dict[Role, Judged]:
        judged = {task: self.best.get(task) for task in self.part.tasks if task.role != "search"}
        if unjudged := {task: self._worlds(task) for task in judged if not judged[task]}:
            judged |= self._judge(unjudged, self.job._replace(debugging=False))
        return {task.role: own for task, own in judged.items() if own and not own.verdict.passes}

    def _retry(self, roles: Collection[Role], worlds: dict[Task, Worlds]) -> None:
        if not worlds:
            return
        tables = stand_ins(roles, [world for some in worlds.values() for world in some.values()])
        for task, judged in self._judge(worlds, self.job._replace(stand_ins=tables)).items():
            if _merit(task, judged) >= _merit(task, self.best[task]):
                self.best[task] = judged

    def _worlds(
        self, task: Task, case_number: int | None = None, prices: dict[str, float] | None = None
    ) -> Worlds:
        return {
            number: world_for(self.part, case, prices or self.suite.tiles)
            for number, case in enumerate(self.suite.cases[task.cases], 1)
            if case_number in (None, number)
        }

    def _judge(self, worlds: dict[Task, Worlds], job: Job) -> dict[Task, Judged]:
        judged = self._judge_together(worlds, job)
        searches = [task for task in worlds if task.role == "search"]
        for task in searches[1:]:
            # It may have used neighbours that an earlier search asked for. Alone, it must ask.
            verdict, attempts = judged[task]
            if not verdict.passes and any(attempt.unexpanded for attempt in attempts):
                judged |= self._judge_together({task: worlds[task]}, job)
        return judged

    def _judge_together(self, worlds: dict[Task, Worlds], job: Job) -> dict[Task, Judged]:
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


def _merit(task: Task, judged: Judged) -> tuple[float, bool]:
    """A search that fits the student's own wrong helper may not get past a right one at all."""
    gets_going = task.role == "search" and any(len(attempt.steps) > 1 for attempt in judged.calls)
    return judged.verdict.share(task), gets_going


def _is_edge(task: Task, world: World) -> bool:
    return task.role == "search" and world.is_edge_case
