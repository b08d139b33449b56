"""A server whose child tries each forbidden thing, to show that the guards work here."""

import json
import os
import socket
import sys
from collections.abc import Callable
from functools import partial

from . import limits
from .confine import Confinement
from .server import read_request, send_line, serve


def main(syscall_filter: str) -> None:
    serve(partial(_try, Confinement(bytes.fromhex(syscall_filter)), os.getpid()))


def _try(confinement: Confinement, server: int, channel: int) -> None:
    failed_guards = confinement.apply()
    send_line(channel, json.dumps(failed_guards + _breaches(server, *read_request(channel))))


def _breaches(server: int, readable: str, creatable: str, listener: str) -> list[str]:
    """The forbidden things that this process can do. The grader has set up the three paths."""
    attempts: dict[str, Callable[[], object]] = {
        "read a file": lambda: os.open(readable, os.O_RDONLY),
        "see a file": lambda: os.stat(readable),
        "write to the disk": lambda: os.mkdir(creatable),
        "open a socket": lambda: socket.socket(socket.AF_UNIX).connect(listener),
        "start a process": lambda: os.fork() or os._exit(0),
        "signal another process": lambda: os.kill(server, 0),
    }
    if sys.platform == "linux":  # elsewhere memory is watched from outside
        attempts["take too much memory"] = lambda: bytes(2 * limits.MEMORY)
    return [f"student code could {deed}" for deed, attempt in attempts.items() if _works(attempt)]


def _works(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except (OSError, MemoryError):
        return False
    return True
