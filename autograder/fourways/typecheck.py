"""The points for `mypy path_planning.py`."""

import site
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import Literal

import msgspec

from fourways.errors import GraderFault, UserError
from fourways.sandbox.child import Died
from fourways.sandbox.fork_server import ForkServer
from fourways.sandbox.inside import limits
from pathcheck.parts import MAIN
from pathcheck.result import Assessment, Check, Diagnosis, FunctionResult
from pathcheck.watch.imports import ALLOWED_MODULES
from pathcheck.watch.trace import Code

MYPY = "mypy"
ERRORS_SHOWN = 5
HINT = (
    f"Run `mypy {MAIN.file}` and fix its first error. Grading ignores mypy's configuration "
    "files, `# mypy:` lines, and a `# type: ignore` that covers the whole file."
)


class TypeChecker:
    """Keeps mypy loaded, with a cache of the standard library that all submissions share."""

    def __init__(self, points: float) -> None:
        installed = find_spec("mypy")
        if not installed or not installed.origin:
            raise UserError("The term gives points for mypy. Install it: pip install mypy")
        libraries = [str(Path(installed.origin).parents[1]), *site.getsitepackages()]
        self._server = ForkServer("typechecking", libraries=libraries)
        self._points = points
        self._numbers = count(1)
        self._ready = False

    def close(self) -> None:
        self._server.close()

    def mark(self, code: Code, assessment: Assessment) -> FunctionResult:
        """The skeleton passes mypy, so the points need some function to have been started."""
        if all(assessment.functions[task.name].status == "not_started" for task in MAIN.tasks):
            check = Check(MYPY, "failed", 0, self._points)
            return FunctionResult("not_started", 0, self._points, (check,))
        self._warm_up()
        try:
            status, lines = self._run(code.sources, limits.MYPY_SECONDS)
        except Died as death:
            return self._lost("failed", f"mypy could not finish your file: {death}.")
        if status == 0:
            check = Check(MYPY, "passed", self._points, self._points)
            return FunctionResult("passing", self._points, self._points, (check,))
        errors = [line for line in lines if ": error: " in line and "INTERNAL ERROR" not in line]
        if not errors:
            return self._lost("held", "mypy itself crashed on your file, so staff will decide.")
        return self._lost("failed", "\n".join(["mypy reports:", *errors[:ERRORS_SHOWN]]))

    def _warm_up(self) -> None:
        """Fills the cache, and shows that mypy works, on no student's time."""
        if self._ready:
            return
        imports = "".join(f"import {module}\n" for module in ALLOWED_MODULES)
        try:
            status, lines = self._run({MAIN.file: imports}, limits.MYPY_FIRST_SECONDS)
        except Died as death:
            status, lines = 2, [str(death)]
        if status:
            raise GraderFault(f"mypy does not work on this machine: {' '.join(lines[-2:])}")
        self._ready = True

    def _run(self, sources: dict[str, str], seconds: float) -> tuple[int, list[str]]:
        request = (next(self._numbers), MAIN.file, sources)
        with self._server.child(request, seconds, limits.MYPY_MEMORY) as child:
            return msgspec.json.decode(child.reply(), type=tuple[int, list[str]])

    def _lost(self, status: Literal["failed", "held"], message: str) -> FunctionResult:
        return FunctionResult(
            "held" if status == "held" else "failing",
            0,
            self._points,
            (Check(MYPY, status, 0, self._points),),
            (Diagnosis("type_errors", message, HINT, "Debugging", (MYPY,)),),
        )
