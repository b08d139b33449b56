"""One submission on the hidden cases: pytest autograder --submission PATH [--term FILE]"""

import pytest

from pathcheck.render.text import diagnosis_text, printable
from pathcheck.result import Check, Diagnosis, FunctionResult


@pytest.fixture(scope="session")
def shown() -> dict[tuple[str, Diagnosis], str]:
    """The test under which each cause was explained. One cause often fails several checks."""
    return {}


def test_check(
    function: str,
    result: FunctionResult,
    check: Check,
    tiles: dict[str, int],
    shown: dict[tuple[str, Diagnosis], str],
) -> None:
    causes = [cause for cause in result.diagnoses if check.name in cause.checks] or result.diagnoses
    if check.status == "held":
        pytest.skip(printable(causes[0].message) if causes else "Held for staff to decide.")
    if check.status == "failed":
        explanations = []
        for cause in causes:
            first = shown.setdefault((function, cause), check.name)
            again = f"See {function}-{first} ({cause.code})."
            explanations.append(diagnosis_text(cause, tiles) if first == check.name else again)
        bare = "is not started" if result.status == "not_started" else "fails this check"
        pytest.fail("\n\n".join(explanations) or f"{function} {bare}.", pytrace=False)
