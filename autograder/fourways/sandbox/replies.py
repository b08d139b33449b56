"""Checks what a child sends. Student code can send anything, so nothing in it is trusted."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec

from fourways.errors import GraderFault
from fourways.sandbox.child import Died
from pathcheck.cases import Case
from pathcheck.watch.trace import Problem, Trace

MAX_DEPTH = 200  # of a returned value
MAX_TEXT = 2_000
MAX_ITEMS = 20  # problems, or frames
MAX_LINE = 10**7

GARBLED = "it sent the grader something other than its results"
UNREADABLE = '"<a value that is nested too deeply, or holds broken text>"'
NOT_FINITE = re.compile("NaN|-?Infinity")  # Python's json writes and reads these; msgspec does not


class Fault(msgspec.Struct, forbid_unknown_fields=True):
    """Our own code failed in the child."""

    fault: str


_PROBLEMS = msgspec.json.Decoder(tuple[Problem, ...] | Fault)
_TRACES = msgspec.json.Decoder(tuple[Trace, ...] | Fault)


def read_problems(line: bytes) -> tuple[Problem, ...]:
    problems: tuple[Problem, ...] = _clipped(_decode(_PROBLEMS, line))
    return problems


def read_traces(line: bytes, cases: Sequence[Case]) -> tuple[Trace, ...]:
    traces = _decode(_TRACES, line)
    if len(traces) != len(cases):
        raise Died(GARBLED)
    return tuple(map(_checked, traces, cases))


def _decode(decoder: msgspec.json.Decoder[Any], line: bytes) -> Any:
    try:
        reply = decoder.decode(line)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise Died(GARBLED) from None
    if isinstance(reply, Fault):
        raise GraderFault(f"The checker failed on this submission: {reply.fault[:MAX_TEXT]!a}")
    return reply


def _checked(trace: Trace, case: Case) -> Trace:
    if trace.expanded and (min(trace.expanded) < -1 or max(trace.expanded) >= case.size):
        raise Died(GARBLED)
    if trace.failure:
        trace = trace._replace(failure=_clipped(trace.failure))
    return trace if _is_readable(trace.returned) else trace._replace(returned=UNREADABLE)


def _is_readable(returned: str) -> bool:
    if "N" in returned or "I" in returned:
        returned = NOT_FINITE.sub(" null", returned)
    try:
        level = [msgspec.json.decode(returned)]
    except (msgspec.DecodeError, ValueError, RecursionError):
        return False
    if returned.count("[") + returned.count("{") <= MAX_DEPTH:
        return True
    for _ in range(MAX_DEPTH + 1):
        level = [item for value in level for item in _items(value)]
    return not level


def _items(value: Any) -> Any:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _clipped(value: Any) -> Any:
    """The same records, with every text, list and line number cut to a size fit to show."""
    if isinstance(value, tuple):
        items = map(_clipped, value[:MAX_ITEMS])
        return tuple(items) if type(value) is tuple else type(value)(*items)
    if type(value) is int:
        return max(0, min(value, MAX_LINE))
    return value[:MAX_TEXT] if isinstance(value, str) else value
