"""Grades the submission once, contained, before the tests in test_submission.py report on it."""

import secrets
from dataclasses import replace

import click
import pytest

from fourways.cases import draw_suite
from fourways.errors import GraderFault, UserError
from fourways.grader import Grader
from fourways.intake import Submission, open_submission
from fourways.sandbox import check_guards
from fourways.term import load_term
from fourways.term.new import SEED_BITS
from pathcheck.render.text import printable, wrap
from pathcheck.result import Assessment
from pathcheck.text import number

GRADED = pytest.StashKey[tuple[Submission, Assessment, dict[str, int]]]()


def pytest_sessionstart(session: pytest.Session) -> None:
    try:
        session.config.stash[GRADED] = _grade(session.config)
    except GraderFault as fault:
        reason = f"The grader failed, which says nothing about the submission. {fault.message}"
        pytest.exit(reason, pytest.ExitCode.INTERNAL_ERROR)
    except (click.ClickException, OSError) as error:
        raise pytest.UsageError(printable(str(error))) from None


def _grade(config: pytest.Config) -> tuple[Submission, Assessment, dict[str, int]]:
    path = config.getoption("submission", None)
    if path is None:
        raise UserError("Say what to grade: pytest autograder --submission PATH [--term FILE]")
    term = load_term(config.getoption("term"))
    if term.seed is None:
        term = replace(term, seed=secrets.randbits(SEED_BITS))
    submission = open_submission(path, term)
    if submission.refusal:
        raise UserError(f"{path} was not graded. {submission.refusal}")
    trust = config.getoption("trust_submissions")
    check_guards(trust)
    with Grader(term, draw_suite(term, "hidden"), trust) as grader:
        return submission, grader.assess(submission.code), term.tiles


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    """A test for each function and check. There are none unless `autograder` was asked for."""
    tests = []
    if graded := metafunc.config.stash.get(GRADED, None):
        _, assessment, tiles = graded
        tests = [
            pytest.param(name, result, check, tiles, id=f"{name}-{check.name}")
            for name, result in assessment.functions.items()
            for check in result.checks
        ]
    metafunc.parametrize(("function", "result", "check", "tiles"), tests)


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if not (graded := terminalreporter.config.stash.get(GRADED, None)):
        return
    submission, assessment, _ = graded
    lines = [
        *(f"Needs a person: {flag}" for flag in submission.flags),
        *(f"Note: {note}" for note in submission.notes),
        *(f"{problem.file}: {problem.message}" for problem in assessment.problems),
        *(
            f"Held for staff to decide, with no points yet: {name}, {check.name}"
            for name, result in assessment.functions.items()
            for check in result.checks
            if check.status == "held"
        ),
        f"Code: {number(assessment.score)} of {number(assessment.max_score)} points",
    ]
    terminalreporter.section("marks")
    terminalreporter.line(printable(wrap("\n".join(lines))))
