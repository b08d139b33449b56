"""Which modules student code may import, the same at home and at grading."""

import builtins
import os
import queue
import sys
import time
from functools import cache
from types import ModuleType
from typing import Any

from pathcheck.watch.steps import Endless

ALLOWED_MODULES = (
    "__future__",
    "abc",
    "array",
    "bisect",
    "codecs",
    "collections",
    "collections.abc",
    "contextlib",
    "copy",
    "dataclasses",
    "datetime",
    "enum",
    "functools",
    "heapq",
    "io",
    "itertools",
    "json",
    "logging",
    "math",
    "numbers",
    "operator",
    "os",
    "os.path",
    "pathlib",
    "pprint",
    "queue",
    "random",
    "re",
    "string",
    "sys",
    "textwrap",
    "time",
    "types",
    "typing",
    "warnings",
)

WAITS_ON_EMPTY_QUEUE = "get() on an empty queue waits for ever"


class NotAllowed(ModuleNotFoundError):
    pass


def import_standard(name: str, fromlist: Any) -> ModuleType:
    # Only the interpreter passes a list, when it imports on behalf of a built-in function.
    if name not in ALLOWED_MODULES and not (fromlist == [] and name in sys.stdlib_module_names):
        raise NotAllowed(
            f"{name} is not among the modules that the handout allows, or among your own files"
        )
    module = builtins.__import__(name, fromlist=fromlist)
    return _tamed().get(module.__name__, module)


@cache
def _tamed() -> dict[str, ModuleType]:
    """Copies of the modules that could stall or end the checker without spending a step."""
    kinds = (queue.Queue, queue.LifoQueue, queue.PriorityQueue)
    queues = {kind.__name__: _never_waiting(kind) for kind in kinds}
    return {
        "os": _copy(os, _exit=sys.exit),
        "time": _copy(time, sleep=lambda seconds: None),
        "queue": _copy(queue, **queues, SimpleQueue=queues["Queue"]),
    }


def _copy(module: ModuleType, **changes: object) -> ModuleType:
    copy = ModuleType(module.__name__)
    vars(copy).update(vars(module), **changes)
    return copy


def _never_waiting(base: Any) -> type:
    """Student code has one thread, so its queues need no locks, and a wait would never end."""

    def get(self: Any, block: Any = True, timeout: Any = None) -> Any:
        if self._qsize():
            return self._get()
        raise Endless(WAITS_ON_EMPTY_QUEUE) if block and timeout is None else queue.Empty

    def put(self: Any, item: Any, block: Any = True, timeout: Any = None) -> None:
        if 0 < self.maxsize <= self._qsize():
            raise queue.Full
        self._put(item)
        self.unfinished_tasks += 1

    def empty(self: Any) -> bool:
        return not self._qsize()

    return type(base.__name__, (base,), {"get": get, "put": put, "empty": empty})
