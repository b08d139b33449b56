"""What goes to the process that runs student code, and what comes back. All plain data."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pathcheck.cases import Case, Point


class Code(NamedTuple):
    """A submission, as text by file name. Each part's file goes under its proper name."""

    sources: dict[str, str]  # Python files, the student's own helper modules included
    data: dict[str, str]  # what `open` can see in the sandbox: terrain.txt and their own maps


class StandIns(NamedTuple):
    """Right answers to look up, for use in place of a student's wrong helper."""

    neighbors: dict[Case, dict[Point, list[tuple[Point, float]]]] | None = None
    distances: dict[Point, float] | None = None  # by the offset between the two cells


class Batch(NamedTuple):
    """Calls to one function. If the process dies, only the batch under way is lost."""

    function: str
    cases: tuple[Case, ...]


class Job(NamedTuple):
    part: str
    code: Code
    batches: tuple[Batch, ...]
    stand_ins: StandIns = StandIns()
    definitions_only: bool = False  # skip top-level code, once it has killed a process
    debugging: bool = False  # let prints through, and keep `breakpoint()` working


class Frame(NamedTuple):
    file: str
    line: int
    function: str
    text: str


class Failure(NamedTuple):
    """Why a call did not return: it raised, it never ended, or its process died."""

    kind: Literal["crash", "endless", "died"]
    error: str  # the exception's class, if any
    message: str
    frames: tuple[Frame, ...] = ()  # the student's own, innermost last


class Trace(NamedTuple):
    """What one call did."""

    expanded: tuple[int, ...] = ()  # each expansion, as y * width + x; -1 is off the map
    returned: str = "null"  # as JSON
    failure: Failure | None = None
    changed_map: bool = False


class Problem(NamedTuple):
    """Something wrong with a file, apart from what its functions do. It costs no points itself."""

    code: str
    message: str
    file: str
    line: int | None = None
    stops_python: bool = True  # a plain `import` of the file would fail or hang


class Watched(NamedTuple):
    problems: tuple[Problem, ...]
    traces: tuple[tuple[Trace, ...], ...]  # for each batch, one for each case


Runner = Callable[[Job], Watched]
