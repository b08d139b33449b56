"""Show that a term's marks are fair. Each proof returns what it found, or stops the release."""

from collections.abc import Callable, Mapping

from fourways.corpus import mistakes, reference, skeleton, variants
from fourways.errors import UserError
from fourways.grader import Grader
from fourways.release.escapes import explain_escapes
from fourways.release.trials import Trial, failed_checks, run_trials
from fourways.term.model import Term
from fourways.term.tiles import DEFAULT_TILES
from pathcheck.parts import PARTS
from pathcheck.result import Assessment
from pathcheck.suite import Suite
from pathcheck.text import number
from pathcheck.watch.trace import Code

Suites = Mapping[str, Suite]  # by draw
MAX_LISTED = 5


class NotProven(UserError):
    def __init__(self, faults: list[str], next_step: str) -> None:
        more = [f"and {len(faults) - MAX_LISTED} more"] if len(faults) > MAX_LISTED else []
        listed = "".join(f"  {fault}\n" for fault in faults[:MAX_LISTED] + more)
        super().__init__(f"The release stopped, and nothing was written.\n{listed}{next_step}")


def prove_extremes(term: Term, suites: Suites) -> str:
    """The reference and the skeleton, through the same grader as a class."""
    for draw, suite in suites.items():
        # The code is the staff's own, so a machine that cannot contain it may still release.
        with Grader(term, suite, trust=True) as grader:
            solved = grader.assess(_code(reference, term))
            untouched = grader.assess(_code(skeleton, term))
        # After a crash both earned and possible points can be 0, so compare with the term's.
        if solved.score != term.code_points or failed_checks(solved) or solved.problems:
            earned = f"{number(solved.score)} of {number(term.code_points)} points"
            raise NotProven(
                [f"The reference earns {earned} on the {draw} cases.", *_faults(solved)],
                "Mend the reference in solutions/.",
            )
        if untouched.score or untouched.problems:
            problems = [problem.message for problem in untouched.problems]
            raise NotProven(
                [f"The skeleton earns {number(untouched.score)} on the {draw} cases.", *problems],
                "It must run and earn 0. Check the solution markers in solutions/.",
            )
    return f"The reference earns all {number(term.code_points)} code points, and the skeleton 0."


def prove_variants(term: Term, suites: Suites) -> str:
    correct = [(part, variant) for part in term.parts for variant in variants(part, term.tiles)]
    trials = [Trial(draw, part, *variant) for part, variant in correct for draw in suites]
    faults = [
        f"The correct variant {trial.part}/{trial.name} fails {', '.join(checks)} on the "
        f"{trial.draw} cases."
        for trial, checks in run_trials(trials, suites).items()
        if checks
    ]
    if faults:
        raise NotProven(
            faults,
            "Correct work could lose marks. If you changed that variant, mend it. If not, the "
            "judge is at fault: please report it, and try another seed or map.",
        )
    return f"All {len(correct)} correct variants earn full marks."


def prove_mistakes(term: Term, suites: Suites) -> str:
    known = [(part, mistake) for part in term.parts for mistake in mistakes(part, term.tiles)]
    trials = [
        Trial(draw, part, mistake.name, mistake.source, mistake.function)
        for part, mistake in known
        for draw in suites
    ]
    escaped = [trial for trial, checks in run_trials(trials, suites).items() if not checks]
    if not escaped:
        return f"All {len(known)} known mistakes are caught, by the public and the hidden cases."

    # Only a term's own tiles excuse an escape, and the parts with walls have no tiles.
    standard = sorted(term.tiles.values()) == sorted(DEFAULT_TILES.values())
    if faults := [trial for trial in escaped if standard or PARTS[trial.part].walls]:
        raise NotProven(
            [f"The mistake {t.name} earns full marks on the {t.draw} cases." for t in faults],
            "If you added it, check that it is a mistake. If not, please report it, and take "
            "another seed from `fourways init`.",
        )
    reasons, unexplained = explain_escapes(term, escaped)
    if unexplained:
        raise NotProven(
            [f"The mistake {name} earns full marks, whatever the tiles." for name in unexplained],
            "If you added it, check that it is a mistake. If not, the judge is at fault: please "
            "report it.",
        )
    caught = len(known) - sum(map(len, reasons.values()))
    lines = [f"{caught} of {len(known)} known mistakes are caught by the public and hidden cases."]
    for reason, names in reasons.items():
        lines += [f"  {reason}", *(f"    {name}" for name in names)]
    return "\n".join(lines)


def _code(source: Callable[[str, dict[str, int]], str], term: Term) -> Code:
    return Code({PARTS[part].file: source(part, term.tiles) for part in term.parts}, {})


def _faults(assessment: Assessment) -> list[str]:
    return [problem.message for problem in assessment.problems] + [
        f"{function}: {diagnosis.message}"
        for function, result in assessment.functions.items()
        for diagnosis in result.diagnoses
    ]
