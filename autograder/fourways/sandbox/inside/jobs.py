"""A child's whole life: give up its rights, read one job, and reply with a line for each batch."""

import json
import sys

from pathcheck.cases import Case
from pathcheck.parts import MAIN
from pathcheck.watch.calls import watch
from pathcheck.watch.trace import Batch, Code, Job

from .confine import Confinement
from .files import Folder
from .server import read_request, send_line
from .timers import Timers

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

REHEARSAL = """
import random
random.seed("text, which makes some versions import a hash function")
def find_neighbors(terrain, p):
    return [(cell, 1) for cell in [p]]
def astar(terrain, start, goal):
    for cell, cost in find_neighbors(terrain, start):
        return 1, cost, [cell]
"""


def rehearse() -> None:
    """Runs jobs in the server, so that no child pays for what Python does on first use."""
    batch = Batch("astar", (Case(("..",), (0, 0), (1, 0)),))
    for _ in range(10):
        _encode(list(watch(Job(MAIN.name, Code({MAIN.file: REHEARSAL}, {}), (batch,)))))


class Worker:
    def __init__(self, confinement: Confinement, folder: Folder) -> None:
        self._confinement, self._folder = confinement, folder
        modules = (vars(module) for module in sys.modules.values() if module is not sys)
        # Not their data, some of which Python itself replaces after a fork.
        self._functions = [
            (names, {name: value for name, value in names.items() if callable(value)})
            for names in modules
        ]

    def work(self, channel: int) -> None:
        failed_guards = self._confinement.apply()
        job, patient = read_request(channel)
        send_line(channel, _encode(failed_guards))  # the last line that no student can have forged
        self._folder.fill(job.code.sources | job.code.data)
        timers = Timers(job.code.sources, patient)
        try:
            for reply in watch(job, timers.start):
                timers.stop()
                send_line(channel, _encode(reply))
        except (MemoryError, RecursionError):
            raise
        except Exception as error:
            if not self._tampered_with():
                send_line(channel, _encode({"fault": repr(error)}))

    def _tampered_with(self) -> bool:
        """Whether student code replaced a function in a module, and so broke our code itself."""
        return any(
            names.get(name) is not value
            for names, original in self._functions
            for name, value in original.items()
        )
