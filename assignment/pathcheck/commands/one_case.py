"""Marks one case without losing the explanation that the full check gave for it."""

from collections.abc import Collection
from dataclasses import replace

from pathcheck.assess import assess
from pathcheck.result import Assessment
from pathcheck.suite import Suite
from pathcheck.watch.trace import Code, Runner


def assess_explained(
    suite: Suite,
    code: Code,
    run: Runner,
    only: Collection[str] | None = None,
    case_number: int | None = None,
    debugging: bool = False,
) -> Assessment:
    """Like `assess`. One case cannot prove a cause, so causes come from a run of them all."""
    marks = assess(suite, code, run, only=only, case_number=case_number, debugging=debugging)
    if case_number is None:
        return marks
    functions = dict(marks.functions)
    for name, whole in assess(suite, code, run, only=only).functions.items():
        causes = tuple(found for found in whole.diagnoses if found.case_number == case_number)
        if causes or whole.status == "not_started":
            functions[name] = replace(whole, diagnoses=causes)
    return replace(marks, functions=functions)
