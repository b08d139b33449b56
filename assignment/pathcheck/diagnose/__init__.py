"""Names the cause of lost points from behaviour alone, never from source text.

A cause is named only when it explains every case. Otherwise the diagnosis gives just the facts of
the first failure, since a wrong diagnosis is worse than none.
"""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

from pathcheck.diagnose.distances import explain_distance, explain_guide
from pathcheck.diagnose.failures import explain_absence
from pathcheck.diagnose.finding import Finding, to_diagnosis
from pathcheck.diagnose.neighbors import explain_neighbors
from pathcheck.diagnose.searches import explain_search
from pathcheck.judge.function import Judged
from pathcheck.parts import CHECKS, Task
from pathcheck.result import Diagnosis

_EXPLAIN: dict[str, Callable[[Sequence[Any]], list[Finding]]] = {
    "neighbors": explain_neighbors,
    "distance": explain_distance,
    "guide": explain_guide,
    "search": explain_search,
}


def diagnose(task: Task, judged: Judged) -> tuple[Diagnosis, ...]:
    """Explain the checks that are failed or held."""
    verdict, calls = judged
    if verdict.passes:
        return ()
    if verdict.held:
        calls = list(map(copy, calls))  # the judge shares them between submissions
        for call in calls:
            call.flaws = {check: f for check, f in call.flaws.items() if check not in verdict.held}
    findings = explain_absence(task, calls, verdict.started) or _EXPLAIN[task.role](calls)
    if verdict.held:
        findings.append(Finding("not_watched", "", None, verdict.held))
    lost = [check for check in CHECKS[task.role] if check in verdict.failed | verdict.held]
    # What no finding claims follows from the first.
    unclaimed = set(lost).difference(*(finding.checks for finding in findings))
    diagnoses = []
    for finding in findings:
        checks = tuple(check for check in lost if check in finding.checks or check in unclaimed)
        unclaimed = set()
        if checks:
            diagnoses.append(to_diagnosis(task, finding, checks))
    return tuple(diagnoses)
