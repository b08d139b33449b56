"""The student's work, as it stands in the running kernel."""

import builtins
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pathcheck.commands.folder import inside, read_folder
from pathcheck.commands.inputs import BadInput
from pathcheck.notebook.script import Script
from pathcheck.parts import PART_OF, PARTS
from pathcheck.suite import PUBLIC_SUITE, read_suite
from pathcheck.watch.apart import watch_apart
from pathcheck.watch.trace import Frame, Job, Problem, Trace, Watched

# The notebook's own folder has the term's cases, even if Python found another copy of this package.
# It is fixed now, whatever a later cell does with %cd.
SUITE = Path("pathcheck", PUBLIC_SUITE.name)
FOLDER = Path.cwd() if os.path.isfile(SUITE) else PUBLIC_SUITE.parents[1]
MAP_FILES = ("*.txt", "maps/*.txt")


class Kernel:
    def __init__(self) -> None:
        if not hasattr(builtins, "get_ipython"):
            raise BadInput("This works in a notebook. Elsewhere, run python test_path_planning.py")
        self.script = Script(builtins.get_ipython().history_manager.input_hist_raw)
        self.suite = read_suite((FOLDER / SUITE).read_text(encoding="utf-8"))
        # One notebook holds every part. Python files beside it may be helper modules.
        self._own = {PARTS[part].file: self.script.source for part in self.suite.parts}
        beside, _ = read_folder(FOLDER, self.suite)
        self.code = beside._replace(sources=beside.sources | self._own)

    def require(self, function: str) -> None:
        if function not in PART_OF or PART_OF[function].name not in self.suite.parts:
            names = ", ".join(name for name in self.suite.points if name in PART_OF)
            raise BadInput(f"{function!r} is not one of the functions. In quotes, give: {names}.")

    def run(self, job: Job) -> Watched:
        """A `Runner`. nbgrader gives no marks once a kernel dies, so the code runs outside it."""
        problems, batches = watch_apart(job)
        return Watched(problems, tuple(tuple(map(self._in_cells, batch)) for batch in batches))

    def bearing_on(self, function: str, problems: tuple[Problem, ...]) -> Iterator[str]:
        """Jupyter has shown the other cells' errors already, and those cells may be long gone."""
        own_cell = self.script.last_to_define(PART_OF[function].planner or function)
        for code, message, file, line, _ in problems:
            if file not in self._own or line is None:
                yield message
            elif code == "defined_twice" or self.script.is_rehearsal(line):
                continue
            elif code == "import_not_allowed" or self.script.locate(line)[0] == own_cell:
                yield self.script.relabel(message)

    def _in_cells(self, trace: Trace) -> Trace:
        if not (failure := trace.failure):
            return trace
        message, frames = self.script.relabel(failure.message), map(self._in_cell, failure.frames)
        return trace._replace(failure=failure._replace(message=message, frames=tuple(frames)))

    def _in_cell(self, frame: Frame) -> Frame:
        if frame.file not in self._own:
            return frame
        run, line = self.script.locate(frame.line)
        return frame._replace(file=run.name, line=line)


class Refused(Exception):
    """IPython shows this as its message alone, with none of our frames."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


@contextmanager
def this_kernel() -> Iterator[Kernel]:
    try:
        with _scratch_folder():
            yield Kernel()
    except BadInput as error:
        raise Refused(str(error)) from None


@contextmanager
def _scratch_folder() -> Iterator[None]:
    """The checker runs old cells again. Here, one that writes a map cannot spoil the real one."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "maps").mkdir()
        for path in (path for pattern in MAP_FILES for path in FOLDER.glob(pattern)):
            with suppress(OSError):
                shutil.copyfile(path, scratch / path.relative_to(FOLDER))
        with inside(Path(scratch)):
            yield
