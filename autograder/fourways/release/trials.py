"""Run the staff's own programs through the judge, on every core."""

import signal
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from fourways.errors import GraderFault
from fourways.grading.pool import STOP_SIGNALS, Died, run_tasks, usable_cores
from pathcheck.assess import assess
from pathcheck.maps import map_text
from pathcheck.parts import PARTS
from pathcheck.result import Assessment
from pathcheck.suite import Suite
from pathcheck.watch.trace import Code

MAX_WORKERS = 8
SMALL_MAP = 24  # cells


class Trial(NamedTuple):
    draw: str  # which suite
    part: str
    name: str
    source: str
    function: str | None = None  # where a mistake is, so that only this one is judged


def run_trials(trials: Iterable[Trial], suites: Mapping[str, Suite]) -> dict[Trial, list[str]]:
    """The checks that each trial failed, in the order of the trials."""
    failed: dict[Trial, list[str]] = {trial: [] for trial in trials}
    workers = min(usable_cores(), MAX_WORKERS)
    with closing(run_tasks(partial(_worker, suites), list(failed), workers)) as answers:
        for answer in answers:
            if isinstance(answer, Died):
                raise GraderFault(
                    f"The checker died on {answer.task.name}. Nothing was written. If memory is "
                    "short, free some and run the command again."
                )
            trial, checks = answer
            failed[trial] = checks
    return failed


def failed_checks(assessment: Assessment) -> list[str]:
    """By verdict and not by points, since a term may give a function none."""
    return [
        f"{function} ({check.name})"
        for function, result in assessment.functions.items()
        for check in result.checks
        if check.status != "passed"
    ]


@contextmanager
def _worker(suites: Mapping[str, Suite]) -> Iterator[Callable[[Trial], tuple[Trial, list[str]]]]:
    # The pool stops a worker with SystemExit, which the judge would take for the program's own.
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)

    def judge(trial: Trial) -> tuple[Trial, list[str]]:
        suite = replace(suites[trial.draw], parts=(trial.part,))
        terrain = map_text(suite.examples[0].map)
        code = Code({PARTS[trial.part].file: trial.source}, {"terrain.txt": terrain})
        if trial.function is None:
            return trial, failed_checks(assess(suite, code))
        # One failed case catches a mistake, so the large maps are needed only if no small one does.
        only = [trial.function]
        caught = failed_checks(assess(_small_maps(suite), code, only=only))
        return trial, caught or failed_checks(assess(suite, code, only=only))

    yield judge


def _small_maps(suite: Suite) -> Suite:
    cases = {
        kind: tuple(case for case in cases if case.size <= SMALL_MAP) or cases
        for kind, cases in suite.cases.items()
    }
    return replace(suite, cases=cases)
