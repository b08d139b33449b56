"""Checks everything, some functions or one case, with or without a debugger."""

from pathcheck.commands.console import say, say_wrapped, show
from pathcheck.commands.folder import inside
from pathcheck.commands.own_tests import run_own_tests
from pathcheck.commands.still_to_mark import answers_left, still_to_mark
from pathcheck.commands.warm_up import board
from pathcheck.commands.workspace import Workspace, under_debugger
from pathcheck.parts import PART_OF, TASKS, WARM_UP
from pathcheck.render.report import all_clear, first_failure, marks
from pathcheck.render.text import draw_map, map_key
from pathcheck.result import Assessment
from pathcheck.text import cell


def check_all(work: Workspace) -> bool:
    assessment = work.assess(in_process=under_debugger())
    show(work.reporter.to_fix(assessment))
    started = {PART_OF[n] for n, f in assessment.functions.items() if f.status != "not_started"}
    if started <= {WARM_UP} and not assessment.problems:
        _first_picture(work)
    show(marks(assessment, work.reporter.width))
    say()
    if all_clear(assessment):
        say("Every check passes.", "passing")
        say(still_to_mark(work))
    elif work.suite.questions:
        say_wrapped(answers_left(work))
    return run_own_tests(work) and all_clear(assessment)


def check_some(work: Workspace, functions: list[str], case_number: int | None) -> bool:
    assessment = work.assess(functions, case_number, in_process=under_debugger())
    if functions == [task.name for task in WARM_UP.tasks]:
        _show_board(work)
    return _report(work, assessment, case_number)


def debug(work: Workspace, functions: list[str] | None, case_number: int | None) -> bool:
    """Run one case with prints and breakpoints on: unless told which, the first that fails."""
    if functions and len(functions) == 1 and case_number:
        function = functions[0]
    else:
        function, case_number = _case_to_debug(work, work.assess(functions, case_number))
    say(f"Running {function} on case {case_number}, with your prints and breakpoints.", "heading")
    if earlier := work.suite.cases[TASKS[function].cases][case_number - 1].earlier:
        route = " to ".join(map(cell, earlier))
        say_wrapped(f"It is called from {route} first, to see if one search spoils the next.")
    say()
    assessment = work.assess([function], case_number, debugging=True)
    if any("BdbQuit" in found.message for found in assessment.functions[function].diagnoses):
        raise KeyboardInterrupt  # the student left pdb, which is no fault in their search
    say()
    return _report(work, assessment, case_number)


def _first_picture(work: Workspace) -> None:
    if WARM_UP.name in work.suite.parts:
        _show_board(work)
    else:
        rows = work.suite.examples[0].map
        symbols, key = map_key(rows, work.suite.tiles, work.reporter.plain)
        drawing = draw_map(rows, symbols=symbols, width=work.reporter.width)
        say(f"The map in terrain.txt:\n{drawing}\n{key}\n")


def _show_board(work: Workspace) -> None:
    with inside(work.folder):
        if picture := board(work.code):
            say(f"{picture}\n")


def _case_to_debug(work: Workspace, assessment: Assessment) -> tuple[str, int]:
    if (failure := first_failure(assessment)) and failure[1].case_number:
        return failure[0], failure[1].case_number
    names = list(assessment.functions)
    name = next((n for n in names if assessment.functions[n].status != "passing"), names[-1])
    # The first few cases are too small to show much.
    return name, len(work.suite.cases[TASKS[name].cases]) // 3 + 1


def _report(work: Workspace, assessment: Assessment, case_number: int | None) -> bool:
    show(work.reporter.to_fix(assessment, in_full=True))
    if case_number is None:
        show(marks(assessment, work.reporter.width))
    else:
        for name, result in assessment.functions.items():
            say(f"{name}, case {case_number}: {result.status.replace('_', ' ')}", result.status)
    if all_clear(assessment):
        say(f"\nTo check everything: {work.command}")
    return all_clear(assessment)
