"""Worker processes that take one task at a time, so that a death is traced to its task.

`multiprocessing.Pool` hangs when a worker dies, and `ProcessPoolExecutor` drops every task.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Generic, TypeVar

from fourways.errors import UserError

Task = TypeVar("Task")
Answer = TypeVar("Answer")

TRIES = 2  # a worker may be killed for reasons that have nothing to do with its task
STOP_SECONDS = 3
RUN_ENDING = (OSError, UserError)  # such as a full disk, which the next task would meet too
STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}


@dataclass(frozen=True)
class Died(Generic[Task]):
    """Stands in for the answer to a task that no worker survived."""

    task: Task


def usable_cores() -> int:
    """Those that this process may use, which in a container can be fewer than the machine's."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_tasks(
    start: Callable[[], AbstractContextManager[Callable[[Task], Answer]]],
    tasks: Sequence[Task],
    workers: int,
) -> Generator[Answer | Died[Task]]:
    """Answers, as they come. Each worker enters `start()` once, and calls what it yields.

    A `RUN_ENDING` error in a worker is raised here.
    """
    waiting = deque((task, 1) for task in tasks)
    processes: dict[Connection, multiprocessing.process.BaseProcess] = {}
    busy: dict[Connection, tuple[Task, int]] = {}
    # Forked workers share the memory of what is already imported. Only Linux forks safely.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")

    def hire() -> Connection:
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, start))  # type: ignore[attr-defined]
        # Held back until the worker has its handlers, and we know of the worker.
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            process.start()
            processes[ours] = process
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
        theirs.close()
        return ours

    def assign(worker: Connection) -> None:
        busy[worker] = waiting.popleft()
        with suppress(ConnectionError):  # a dead worker is noticed when its answer is due
            worker.send(busy[worker][0])

    try:
        while waiting or busy:
            while waiting and len(busy) < workers:
                assign(hire())
            ready = wait(list(busy))
            for worker in [worker for worker in busy if worker in ready]:
                task, tries = busy.pop(worker)
                try:
                    answer = worker.recv()
                except (EOFError, ConnectionError):
                    processes.pop(worker).join()
                    worker.close()
                    if tries < TRIES:
                        waiting.append((task, tries + 1))
                    else:
                        yield Died(task)
                    continue
                if isinstance(answer, RUN_ENDING):
                    raise answer
                if waiting:
                    assign(worker)
                yield answer
    finally:
        for process in processes.values():
            process.terminate()
        for process in processes.values():
            process.join(STOP_SECONDS)
            process.kill()
            process.join()


def _serve(
    parent: Connection, start: Callable[[], AbstractContextManager[Callable[[Task], Answer]]]
) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, _stop)
    threading.Thread(target=_follow_parent, daemon=True).start()
    signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    with suppress(EOFError, ConnectionError), start() as work:
        while True:
            task = parent.recv()
            try:
                parent.send(work(task))
            except RUN_ENDING as error:
                parent.send(error)


def _stop(*_: object) -> None:
    """Unwind, so that the sandbox is closed and no partial file stays."""
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: None)
    sys.exit(1)


def _follow_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
