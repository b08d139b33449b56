"""An assessment as Gradescope's results.json."""

from collections.abc import Iterator, Mapping
from typing import Any

from fourways.intake import Submission
from fourways.term.model import Term
from pathcheck.render.report import HELD, marks
from pathcheck.render.text import diagnosis_text, printable, wrap
from pathcheck.result import Assessment, Check, FunctionResult
from pathcheck.suite import Suite

Json = dict[str, Any]

# Feedback quotes students' text, and the default format of the summary would render it as HTML.
AS_TEXT = {"output_format": "text", "test_output_format": "text", "test_name_format": "text"}


def graded(assessment: Assessment, submission: Submission, term: Term, suite: Suite) -> Json:
    tests = [
        {"name": f"{function}: {check.name}", "number": f"{major}.{minor}", **test}
        for major, (function, result) in enumerate(assessment.functions.items(), 1)
        for minor, (check, test) in enumerate(_tests(function, result, term.tiles), 1)
    ]
    held = [test["name"] for test in tests if "held" in test["tags"]]
    return {
        "score": assessment.score,
        "output": _summary(assessment, submission, term, suite),
        **AS_TEXT,
        "extra_data": {"term": term.name, "held": held, "flags": submission.flags},
        "tests": tests,
    }


def refused(reason: str) -> Json:
    text = f"Your work was not graded. {reason}\n\nHand it in again, or ask the course staff."
    return {
        "score": 0,
        "output": printable(wrap(text)),
        **AS_TEXT,
        "extra_data": {"refused": True},
        "tests": [],
    }


def _summary(assessment: Assessment, submission: Submission, term: Term, suite: Suite) -> str:
    problems = dict.fromkeys(problem.message for problem in assessment.problems)
    remarks = [*submission.flags, *submission.notes, *problems]
    closing = ["This is the score for your code alone."]
    if suite.questions:
        closing.append("Staff mark your written answers.")
    if term.late.percent_per_day:
        closing.append("It is before any late penalty.")
    table = "\n".join(line.text for line in marks(assessment))
    return printable("\n\n".join([*map(wrap, remarks), table, wrap(" ".join(closing))]))


def _tests(
    function: str, result: FunctionResult, tiles: Mapping[str, int]
) -> Iterator[tuple[Check, Json]]:
    """One cause may fail several checks. It is shown in full under the first."""
    for check in result.checks:
        blocks = [
            diagnosis_text(diagnosis, tiles)
            if check.name == diagnosis.checks[0]
            else f"This has the same cause as {function}: {diagnosis.checks[0]}, above."
            for diagnosis in result.diagnoses
            if check.name in diagnosis.checks
        ]
        if not blocks and result.status == "not_started":
            blocks = ["Not started."]
        if check.status == "held":
            blocks.append(wrap(HELD))
        test = {
            "score": check.score,
            "max_score": check.max_score,
            "status": "passed" if check.status == "passed" else "failed",
            "output": "\n\n".join(blocks),
            "tags": [function, check.status],
        }
        yield check, test
