"""What `run_autograder` runs. If this fails, the result that the script wrote first stands."""

import json
import sys
from pathlib import Path

import msgspec

from fourways.files import write_file
from fourways.grader import Grader
from fourways.intake import open_submission
from fourways.routes.gradescope.bundle import CASES, TERM
from fourways.routes.gradescope.results import Json, graded, refused
from fourways.sandbox import check_guards
from fourways.term.model import Term
from pathcheck.suite import read_suite


def grade(root: Path, trust: bool) -> Json:
    term = msgspec.json.decode((root / "source" / TERM).read_bytes(), type=Term)
    suite = read_suite((root / "source" / CASES).read_text(encoding="utf-8"))
    submission = open_submission(root / "submission", term)
    if submission.refusal:
        return refused(submission.refusal)
    check_guards(trust)
    with Grader(term, suite, trust) as grader:
        return graded(grader.assess(submission.code), submission, term, suite)


if __name__ == "__main__":
    root = Path(sys.argv[1])
    results = grade(root, trust="--trust-submissions" in sys.argv)
    write_file(root / "results" / "results.json", json.dumps(results, indent=1))
