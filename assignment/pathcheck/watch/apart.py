"""Runs student code in another process, so that no accident of theirs ends the checker.

It does not contain a student who means harm. It is for code that they run themselves anyway.
"""

import faulthandler
import io
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from pathcheck.parts import PARTS
from pathcheck.watch.calls import watch
from pathcheck.watch.trace import Failure, Job, Problem, Trace, Watched

BATCH_SECONDS = 5  # behind the step budget, which a bare `except:` or a loop in C defeats
MEMORY = 512 * 2**20
DIED = Failure("died", "", "it ran for too long, or made Python exit")
FATAL_IMPORT = (
    "The code outside your functions never ends, or makes Python exit, so only the definitions "
    'were loaded. Fix it, or move it under `if __name__ == "__main__":`.'
)


def watch_apart(job: Job) -> Watched:
    """A process that dies loses the batch under way. A new one takes up the rest."""
    replies = _replies(job)
    if not replies and not job.definitions_only:
        watched = watch_apart(job._replace(definitions_only=True))
        problem = Problem("top_level_code", FATAL_IMPORT, PARTS[job.part].file)
        return watched._replace(problems=(problem, *watched.problems))
    problems, *traces = replies or [()]
    if unfinished := job.batches[len(traces) :]:
        traces.append((Trace(failure=DIED),) * len(unfinished[0].cases))
    if unfinished[1:]:
        traces += watch_apart(job._replace(batches=unfinished[1:])).traces
    return Watched(problems, tuple(traces))


def _replies(job: Job) -> list[Any]:
    # Our folder is the student's too. It goes last, so that their random.py hides nothing.
    folder = str(Path(__file__).parents[2])
    start = f"import sys; sys.path = [*sys.path[1:], {folder!a}]"
    start += f"; import {__name__}; {__name__}.work()"
    done = subprocess.run(
        [sys.executable, "-S", "-X", "utf8", "-c", start],
        input=pickle.dumps(job),
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": "0"},
    )
    stream, replies = io.BytesIO(done.stdout), []
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            replies.append(pickle.load(stream))
    if not replies:
        reason = done.stderr.decode(errors="replace")
        raise RuntimeError(f"The checker could not start. This is no fault of yours.\n{reason}")
    return replies[1:]


def work() -> None:
    """The other process. Its first reply only says that it has started."""
    job = pickle.load(sys.stdin.buffer)
    channel = os.fdopen(os.dup(1), "wb")
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))

    def send(reply: object) -> None:
        pickle.dump(reply, channel)
        channel.flush()
        faulthandler.dump_traceback_later(BATCH_SECONDS, exit=True, file=2)

    send("started")
    for reply in watch(job):
        send(reply)
    os._exit(0)  # without waiting for anything that the student's code has left running
