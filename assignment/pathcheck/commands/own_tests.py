"""Runs the tests that a student adds to the test file, with no need for pytest."""

import io
import re
import runpy
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import indent
from types import FunctionType
from typing import Any

from pathcheck.commands.console import say
from pathcheck.commands.folder import inside
from pathcheck.commands.inputs import read_file
from pathcheck.commands.workspace import Workspace
from pathcheck.parts import MAIN
from pathcheck.watch.loader import load
from pathcheck.watch.steps import Endless
from pathcheck.watch.trace import Job

OWN_TEST = re.compile(r"^(def test|class )", re.MULTILINE)
MAX_STEPS = 30_000_000  # for each test


def run_own_tests(work: Workspace) -> bool:
    """Whether none failed."""
    if not read_file(work.script, OWN_TEST.search):
        return True
    printed = io.StringIO()
    job = Job(MAIN.name, work.code, (), debugging=True)
    # Inside `load`, importing path_planning gives the copy whose loops cannot run for ever.
    with (
        inside(work.folder),
        redirect_stdout(printed),
        redirect_stderr(printed),
        load(job) as program,
    ):
        names: dict[str, Any] = {}
        outcomes = {}
        program.allow(MAX_STEPS)
        if fault := _attempt(lambda: names.update(runpy.run_path(str(work.script))), printed):
            outcomes[work.script.name] = fault
        tests, for_pytest = _find_tests(names)
        for name, test in tests.items():
            program.allow(MAX_STEPS)
            outcomes[name] = _attempt(test, printed)

    say("\nYour own tests:", "heading")
    for name, fault in outcomes.items():
        say(f"  {name}: {'failed' if fault else 'passed'}", "failing" if fault else "passing")
        if fault:
            say(indent(fault, "    "))
    for name in for_pytest:
        say(f"  {name}: not run, as it needs pytest")
    return not any(outcomes.values())


def _find_tests(names: dict[str, Any]) -> tuple[dict[str, Callable[[], object]], list[str]]:
    """The plain test functions, and the names of classes and of tests that take arguments."""
    own = {
        name: value
        for name, value in names.items()
        if getattr(value, "__module__", None) == names["__name__"]
        and (name.lower().startswith("test") or hasattr(value, "assertEqual"))
    }
    plain: dict[str, Callable[[], object]] = {
        name: test
        for name, test in own.items()
        if isinstance(test, FunctionType)
        and test.__code__.co_argcount == len(test.__defaults__ or ())
    }
    return plain, [name for name in own if name not in plain]


def _attempt(test: Callable[[], object], printed: io.StringIO) -> str:
    """What went wrong, with what was printed on the way; nothing if all went well."""
    printed.seek(0)
    printed.truncate()
    try:
        test()
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).parent == Path.cwd()]
        where = "".join(traceback.format_list(own[-3:]))
        what = "".join(traceback.format_exception_only(error))
        if isinstance(error, Endless):
            what = "It never ends.\n"
        output = printed.getvalue()[-1000:]
        return (where + what + (output and f"It printed:\n{output}")).rstrip()
    return ""
