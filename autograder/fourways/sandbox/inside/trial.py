"""What a child tries at start-up, to show that each guard works on this machine."""

import os
import posix
import socket
import sys
from collections.abc import Callable

from . import limits


def breaches(readable: str, creatable: str, listener: str) -> list[str]:
    """The forbidden things that this process can do. The grader has set up the three paths."""
    attempts: dict[str, Callable[[], object]] = {
        "read a file": lambda: posix.open(readable, os.O_RDONLY),
        "see a file": lambda: posix.stat(readable),
        "write to the disk": lambda: posix.mkdir(creatable),
        "open a socket": lambda: socket.socket(socket.AF_UNIX).connect(listener),
        "start a process": lambda: os.fork() or os._exit(0),
        "signal another process": lambda: os.kill(os.getppid(), 0),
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
