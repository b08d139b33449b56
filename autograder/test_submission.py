"""One submission on the hidden cases: pytest autograder --submission PATH [--term FILE]"""

import pytest

from pathcheck.render.text import diagnosis_text, printable
from pathcheck.result import Check, FunctionResult


def test_check(function: str, result: FunctionResult, check: Check, tiles: dict[str, int]) -> None:
    causes = [cause for cause in result.diagnoses if check.name in cause.checks] or result.diagnoses
    if check.status == "held":
        pytest.skip(printable(causes[0].message) if causes else "Held for staff to decide.")
    if check.status == "failed":
        bare = "is not started" if result.status == "not_started" else "fails this check"
        explanation = "\n\n".join(diagnosis_text(cause, tiles) for cause in causes)
        pytest.fail(explanation or f"{function} {bare}.", pytrace=False)
