"""Loads a submission a statement at a time, so that one that fails does not stop the rest."""

import __future__

import ast
import builtins
import io
import os
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from random import seed
from types import CodeType, ModuleType
from typing import Any, NoReturn

from pathcheck.cases import Case
from pathcheck.parts import PARTS
from pathcheck.watch.imports import NotAllowed, import_standard
from pathcheck.watch.indents import read_source
from pathcheck.watch.source import DEFINING_NODES, Source, raising
from pathcheck.watch.spy import Spy, Wrappers
from pathcheck.watch.steps import STEP, Endless, budget, count_steps
from pathcheck.watch.trace import Failure, Frame, Job, Problem

TOP_LEVEL_STEPS = 500_000
STEPS_AFTER_A_LOOP = 10_000  # so that a file with many endless loops costs little more than one
MAX_PROBLEMS = 20
MAX_FRAMES = 6

# Told before student code runs, so that timers can be set: the case (None for top-level code),
# and whether it is hurried, having already run out of steps once.
Starting = Callable[[Case | None, bool], object]

_LAZY_ANNOTATIONS = __future__.annotations.compiler_flag


class Program:
    """A part's file, loaded. `names` holds what it defined."""

    def __init__(self, job: Job, spy: Spy, starting: Starting) -> None:
        self.spy = spy
        self.starting = starting
        self.names: dict[str, Any] = {}
        self.problems: list[Problem] = []
        self.uses_random = False  # seeding takes as long as a small search
        self.modules: dict[str, ModuleType] = {}
        self._job = job
        self._sources: dict[str, Source] = {}
        self._top_level_steps = TOP_LEVEL_STEPS
        self._builtins: dict[str, Any] = vars(builtins) | {
            "__import__": self._import,
            "input": _no_input,
            "exit": sys.exit,
            "quit": sys.exit,
        }
        if not job.debugging:
            self._builtins |= {"print": _quiet_print, "breakpoint": lambda: None}

    def allow(self, steps: int) -> None:
        self._builtins[STEP] = budget(steps)

    def failure(self, error: BaseException) -> Failure:
        """The error, with only the student's own frames."""
        if isinstance(error, KeyboardInterrupt):
            raise error
        frames = []
        for frame, line in traceback.walk_tb(error.__traceback__):
            file = os.path.basename(frame.f_code.co_filename)
            if frame.f_builtins is self._builtins and file in self._sources:
                text = self._sources[file].line(line or 0)
                frames.append(Frame(file, line or 0, frame.f_code.co_name[:100], text))
        shown = tuple(frames[-MAX_FRAMES:])
        try:
            message = str(error)[:300]
        except (Exception, Endless):
            message = ""
        if isinstance(error, Endless):
            return Failure("endless", "", message, shown)
        return Failure("crash", type(error).__name__[:100], message, shown)

    def load_module(self, name: str) -> ModuleType:
        file = f"{name}.py"
        module = self.modules[name] = ModuleType(name)
        vars(module).update(__file__=os.path.join(os.curdir, file), __builtins__=self._builtins)
        sys.modules[name] = module  # dataclasses look their module up there
        source = self._sources[file] = read_source(file, self._job.code.sources.get(file, ""))
        count_steps(source.statements, source.lines)
        flags = 0
        for statement in _one_import_each(source.statements):
            if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
                flags = _LAZY_ANNOTATIONS
            elif not self._job.definitions_only or _is_definition(statement):
                self._execute(statement, source, vars(module), flags)
                self.spy.install(vars(module))
        self.problems += source.problems
        return module

    def _execute(self, node: ast.stmt, source: Source, names: dict[str, Any], flags: int) -> None:
        self.allow(self._top_level_steps)
        try:
            compiled = self._compile(node, source, flags)
            self.starting(None, self._top_level_steps == STEPS_AFTER_A_LOOP)
            exec(compiled, names)
        except BaseException as error:
            failure = self.failure(error)
            if failure.kind == "endless":
                self._top_level_steps = STEPS_AFTER_A_LOOP
            problem = _top_level_problem(failure, source, node.lineno)
            if problem not in source.problems:
                source.problems.append(problem)
            if not flags and isinstance(node, ast.FunctionDef | ast.ClassDef):
                # A wrong type hint should not cost the function.
                self._execute(node, source, names, _LAZY_ANNOTATIONS)

    def _compile(self, node: ast.stmt, source: Source, flags: int) -> CodeType:
        file = os.path.abspath(source.file) if self._job.debugging else source.file
        while True:
            try:
                compiled: CodeType = compile(ast.Module([node], []), file, "exec", flags, True)
                return compiled
            except SyntaxError as error:  # found only now, such as `break` outside a loop
                line = error.lineno or node.lineno
                node = _without_error(node, source.report(error, line), line)

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        if f"{name}.py" in self._job.code.sources:
            return self.load_module(name)
        self.uses_random |= name == "random"
        return import_standard(name, fromlist)


@contextmanager
def load(
    job: Job, *, wrap: Wrappers | None = None, starting: Starting = lambda case, hurried: None
) -> Iterator[Program]:
    """The job's file, loaded. Inside the block, prints are silent unless the job is debugging."""
    program = Program(job, Spy(PARTS[job.part], job.stand_ins, wrap), starting)
    own_names = [job.part, *(file.removesuffix(".py") for file in job.code.sources)]
    hidden = {name: sys.modules[name] for name in own_names if name in sys.modules}
    with ExitStack() as undo:
        undo.callback(sys.modules.update, hidden)
        undo.callback(lambda: [sys.modules.pop(name, None) for name in program.modules])
        undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        undo.enter_context(warnings.catch_warnings())
        warnings.simplefilter("ignore")
        if not job.debugging:
            undo.callback(setattr, sys, "stdin", sys.stdin)
            sys.stdin = io.StringIO()
            undo.enter_context(redirect_stdout(_silence()))
            undo.enter_context(redirect_stderr(_silence()))
        seed(0)
        program.names = vars(program.load_module(job.part))
        program.spy.supply_missing(program.names)
        del program.problems[MAX_PROBLEMS:]
        yield program


def _one_import_each(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Split `import numpy, heapq`, so that refusing the first does not lose the second."""
    for statement in statements:
        if isinstance(statement, ast.Import):
            yield from (ast.copy_location(ast.Import([a]), statement) for a in statement.names)
        else:
            yield statement


def _is_definition(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call))
        return all(ast.unparse(call.func) in ("dict", "float", "math.sqrt") for call in calls)
    return isinstance(statement, DEFINING_NODES)


def _without_error(node: ast.stmt, message: str, line: int) -> ast.stmt:
    """The statement with the part that holds the error taken out, or made to raise it."""
    if isinstance(node, ast.ClassDef):
        for place, member in enumerate(node.body):
            if member.lineno <= line <= (member.end_lineno or 0) and member.lineno > node.lineno:
                node.body[place] = _without_error(member, message, line)
                return node
    if isinstance(node, ast.FunctionDef):
        return raising(node.name, message, line)[0]
    return ast.Pass(lineno=0, col_offset=0)


def _top_level_problem(failure: Failure, source: Source, line: int) -> Problem:
    if failure.error == NotAllowed.__name__:
        message = f"Line {line} was skipped: {failure.message}. Remove that import."
        return Problem("import_not_allowed", message, source.file, line)
    if failure.kind == "endless":
        what = "never ends"
    elif failure.error == "SystemExit":
        what = "exits"
    elif failure.error == "EOFError":
        what = "asks for input"
    else:
        what = f"raises {failure.error} ({failure.message})"
    message = (
        f"Line {line} runs whenever the file is imported, and {what}, so it was skipped: "
        f'{source.line(line)}\nFix it, or move experiments under `if __name__ == "__main__":`.'
    )
    return Problem("top_level_code", message, source.file, line)


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() has nobody to answer it while your code is being checked")


def _quiet_print(*values: object, file: Any = None, **options: Any) -> None:
    if file is not None:
        print(*values, file=file, **options)


class _Nowhere(io.BytesIO):
    def write(self, data: Any) -> int:
        return len(data)


def _silence() -> io.TextIOWrapper:
    return io.TextIOWrapper(_Nowhere(), encoding="utf-8", errors="replace")
