"""What a command costs, counting every process that it starts."""

import ctypes
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
import psutil

from benchmarks.commands import BIN, Command

PR_SET_CHILD_SUBREAPER = 36
SAMPLE_SECONDS = 0.02

ENVIRONMENT = os.environ | {
    "PATH": f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}",  # nbgrader looks there for alembic
    # Either would unfairly slow a peer, which starts Python again for each student.
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "PYTHONDONTWRITEBYTECODE": "",
}


class Cost(NamedTuple):
    """In seconds."""

    wall: float
    cpu: float

    def times(self, factor: float) -> "Cost":
        return Cost(self.wall * factor, self.cpu * factor)


def total(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(sum, zip(*costs, strict=True)))


def median(measure: Callable[[], Cost], runs: int) -> Cost:
    return sorted(measure() for _ in range(runs))[runs // 2]


def timed(command: Command, cwd: Path | None = None, ok: tuple[int, ...] = (0,)) -> Cost:
    cpu, started = _children_cpu(), time.perf_counter()
    _run(command, cwd, ok, lambda process: process.wait())
    wall = time.perf_counter() - started
    return Cost(wall, _children_cpu() - cpu)


def peak_megabytes(command: Command, cwd: Path | None = None, ok: tuple[int, ...] = (0,)) -> float:
    """Sampling takes CPU time from the command, so this needs a run of its own."""
    samples = [0]

    def sample(process: "subprocess.Popen[bytes]") -> None:
        while process.poll() is None:
            samples.append(sum(map(_memory, psutil.Process().children(recursive=True))))
            time.sleep(SAMPLE_SECONDS)

    _run(command, cwd, ok, sample)
    return max(samples) / 1e6


def _run(
    command: Command,
    cwd: Path | None,
    ok: tuple[int, ...],
    wait: Callable[["subprocess.Popen[bytes]"], object],
) -> None:
    if sys.platform == "linux":
        # Adopt any process that outlives its parent, or its CPU time would go uncounted.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd=cwd,
            env=ENVIRONMENT,
        )
        wait(process)
        if process.returncode not in ok:
            output.seek(0)
            raise click.ClickException(f"{' '.join(map(str, command))} failed:\n{output.read()}")


def _children_cpu() -> float:
    with suppress(ChildProcessError):
        while True:
            os.wait()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _memory(process: psutil.Process) -> int:
    """Proportional set size, where the system has it: a page that forks share counts once."""
    with suppress(psutil.NoSuchProcess):
        with suppress(psutil.AccessDenied, AttributeError):
            return process.memory_full_info().pss
        return process.memory_info().rss
    return 0
