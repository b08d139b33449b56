"""A release from start to finish: prove, build, scan, and only then write."""

from collections.abc import Callable
from pathlib import Path

from fourways.cases import draw_suite
from fourways.errors import UserError
from fourways.release.contents import release_files, seen_by_students
from fourways.release.leaks import find_leaks
from fourways.release.output import check_replaceable, write_release
from fourways.release.proof import NotProven, prove_extremes, prove_mistakes, prove_variants
from fourways.term.model import Term

GUESSABLE_BELOW = 10**9


def release_term(term: Term, image_folder: Path, out: Path, say: Callable[[str], None]) -> None:
    """The quick steps come first, so that most faults show at once."""
    if term.seed is None:
        raise UserError(
            "A release needs a secret seed. Run `fourways init DIR`, and give --term DIR/term.toml "
            "or copy its seed line to the top of your own term file."
        )
    check_replaceable(out)
    findings = []

    def report(finding: str) -> None:
        findings.append(finding + "\n")
        say(finding)

    suites = {"public": draw_suite(term, "public"), "hidden": draw_suite(term, "hidden")}
    report(prove_extremes(term, suites))
    files = release_files(term, suites["public"], image_folder)
    if leaks := find_leaks(term, seen_by_students(files)):
        raise NotProven(leaks, "Students would get that. Remove or reword it at its source.")
    report("Nothing that students get holds solutions, model answers, the seed or hidden cases.")
    report(prove_variants(term, suites))
    report(prove_mistakes(term, suites))
    if abs(term.seed) < GUESSABLE_BELOW:
        say("A seed this short can be guessed. For a real class, take one from `fourways init`.")
    if term.late.percent_per_day and not term.late.due:
        say("The term has a late penalty but no `due`, so no work will count as late.")
    write_release(out, files | {"staff/proof.txt": "".join(findings).encode()})
