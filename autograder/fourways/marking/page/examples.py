"""What a student's own searches return on the handout's examples, found in the sandbox."""

from contextlib import closing
from functools import cache

from fourways.sandbox import Sandbox, check_guards
from fourways.term.model import Term
from fourways.written.searches import SEARCHES
from pathcheck.judge.values import returned, show
from pathcheck.maps import map_text
from pathcheck.parts import MAIN
from pathcheck.watch.trace import Batch, Code, Job, Trace

FAILURES = {"crash": "crashed", "endless": "never ended", "died": "was stopped"}

_check_guards_once = cache(check_guards)


def own_figures(code: Code, term: Term) -> dict[str, list[str]]:
    """By search, "visited / cost" for each example. Raises UserError if it cannot be contained."""
    if MAIN.file not in code.sources:
        return {}
    _check_guards_once()
    terrain = {"terrain.txt": map_text(term.map)}
    batches = tuple(Batch(name, term.examples) for name in SEARCHES)
    with closing(Sandbox()) as sandbox:
        watched = sandbox.run(Job(MAIN.name, code._replace(data=code.data | terrain), batches))
    return {
        name: [_figures(trace) for trace in traces]
        for name, traces in zip(SEARCHES, watched.traces, strict=True)
    }


def _figures(trace: Trace) -> str:
    if trace.failure:
        return FAILURES[trace.failure.kind]
    match returned(trace):
        case [visited, cost, path]:
            return f"{show(visited, 12)} / {'no path' if path is None else show(cost, 12)}"
        case other:
            return show(other, 24)
