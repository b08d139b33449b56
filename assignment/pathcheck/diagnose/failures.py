"""Functions that are absent, and calls that did not return."""

import re
from collections.abc import Sequence
from math import inf

from pathcheck.diagnose.finding import Finding, name
from pathcheck.judge.attempt import Attempt
from pathcheck.judge.function import Call
from pathcheck.judge.order import frontier
from pathcheck.parts import Task
from pathcheck.text import cell
from pathcheck.watch.calls import MISSING
from pathcheck.watch.imports import WAITS_ON_EMPTY_QUEUE, NotAllowed
from pathcheck.watch.trace import Failure

_SAME_CLASS = re.compile(r"not supported between instances of '(\w+)' and '\1'")
_BY_ERROR = {
    NotAllowed.__name__: "import_not_allowed",
    "MemoryError": "out_of_memory",
    "RecursionError": "endless",
}


def explain_absence(task: Task, calls: Sequence[Call], started: bool) -> list[Finding]:
    failures = [call.trace.failure for call in calls if call.trace.failure]
    if failures and failures[0].error == MISSING:
        return [Finding("missing", f"{failures[0].message} was not found.", None)]
    if not started:
        return [Finding("not_started", "", None)]
    if broken := next((failure for failure in failures if failure.error == "SyntaxError"), None):
        return [Finding("syntax_error", f"{broken.message}\n", None)]
    return []


def explain_failure(call: Call, failure: Failure, code: str | None = None) -> Finding:
    where = f" on line {failure.frames[-1].line}" if failure.frames else ""
    if failure.kind == "died":
        return Finding("process_died", f"The call did not return: {failure.message}.", call)
    if failure.kind == "endless":
        facts = f"The call was stopped{where}, after far more work than this map needs."
        return Finding("endless", f"{facts} {_how_endless(call, failure)}".strip(), call)
    said = f"{failure.error}: {failure.message}" if failure.message else failure.error
    facts = f"Your code raised an error{where}. {said.rstrip('.')}."
    return Finding(code or _crash_code(call, failure), facts, call)


def _crash_code(call: Call, failure: Failure) -> str:
    if failure.error == "TypeError" and "unhashable type: 'list'" in failure.message:
        return "unhashable_point"
    if isinstance(call, Attempt):
        if failure.error == "TypeError" and _SAME_CLASS.search(failure.message):
            return "nodes_not_comparable"
        if failure.error == "KeyError":
            return _key_error_code(call, failure.message)
        if failure.error == "IndexError" and call.world.goal is None:
            if len(call.steps) <= 1 and failure.message == "list index out of range":
                return "index_off_map"
            if failure.message == "index out of range" or "empty" in failure.message:
                return "open_list_empty"
    return _BY_ERROR.get(failure.error, "crash")


def _key_error_code(attempt: Attempt, key: str) -> str:
    world, steps = attempt.world, attempt.steps
    if -1 in steps:
        return "crash"
    waiting = frontier(world, steps)
    if steps and key in {name(world, new) for new in waiting - frontier(world, steps[:-1])}:
        return "unseen_cell_key_error"
    is_over = (
        attempt.has_seen_goal or world.start == world.goal or (world.best == inf and not waiting)
    )
    if is_over and key in ("None", cell(world.case.start), cell(world.case.goal)):
        return "walk_back_key_error"
    return "crash"


def _how_endless(call: Call, failure: Failure) -> str:
    if failure.message == WAITS_ON_EMPTY_QUEUE:
        return "It called get() on an empty queue, which waits for ever. A queue is never false."
    if not isinstance(call, Attempt) or not call.steps:
        return ""
    if len(call.calls) >= 10 * call.world.case.size:
        last = call.calls[-1]
        return f"It expanded {name(call.world, last)} again and again."
    if call.has_seen_goal:
        return (
            "By then it had seen the goal and was expanding no more, so look at the walk back, and "
            "at whether the predecessors that it follows go round in a circle."
        )
    return ""
