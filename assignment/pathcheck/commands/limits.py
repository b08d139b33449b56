"""Limits for a search on a large map, where the step budget alone would allow hours."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pathcheck.watch.loader import Program

SECONDS, MEGABYTES = 30, 1_000  # for a map of up to CELLS cells; a larger one gets more
CELLS = 512 * 512


@contextmanager
def limited(program: Program, cells: int) -> Iterator[list[str]]:
    """Takes away the program's steps once it passes a limit, which the list then names."""
    share = max(1, round(cells / CELLS))
    seconds, megabytes = SECONDS * share, MEGABYTES * share
    deadline = time.process_time() + seconds
    ceiling = max(megabytes, _peak_megabytes() + 50)  # an earlier search may have set the peak
    used: list[str] = []
    done = threading.Event()

    def watch() -> None:
        while not used and not done.wait(0.1):
            if time.process_time() > deadline:
                used.append(f"{seconds} seconds")
            elif _peak_megabytes() > ceiling:
                used.append(f"{megabytes:,} MB of memory")
        program.allow(0)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield used
    finally:
        done.set()


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)  # bytes there, KB on Linux
