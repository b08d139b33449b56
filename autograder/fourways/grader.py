"""Marks one submission's code after another, contained. Each worker process has one Grader."""

from contextlib import ExitStack, closing
from dataclasses import replace

from fourways.sandbox import Sandbox
from fourways.term.model import Term
from fourways.typecheck import MYPY, TypeChecker
from pathcheck.assess import assess
from pathcheck.maps import map_text
from pathcheck.result import Assessment
from pathcheck.suite import Suite
from pathcheck.watch.trace import Code


class Grader:
    """Use it in a `with` block, after `fourways.sandbox.check_guards`."""

    def __init__(self, term: Term, suite: Suite, trust: bool = False) -> None:
        self._suite = suite
        self._given = {"terrain.txt": map_text(term.map)}
        self._types = None
        with ExitStack() as servers:
            self._sandbox = servers.enter_context(closing(Sandbox(trust)))
            if points := term.points.get(MYPY):
                self._types = servers.enter_context(closing(TypeChecker(points)))
            self._servers = servers.pop_all()

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, *error: object) -> None:
        self._servers.close()

    def assess(self, code: Code) -> Assessment:
        """Raises GraderFault when the fault is ours, and can still be used afterwards."""
        code = code._replace(data=code.data | self._given)
        assessment = assess(self._suite, code, self._sandbox.run)
        if not self._types:
            return assessment
        types = self._types.mark(code, assessment)
        return replace(assessment, functions=assessment.functions | {MYPY: types})
