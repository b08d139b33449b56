"""Keeps grades.csv and the pages up to date while someone marks.

It is a process of its own, for two reasons: a keystroke never waits for it, and when the server is
killed it sees its input close, publishes once more, and ends.
"""

import os
import select
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from fourways.kit import PACKAGE

QUIET_SECONDS = 2


@contextmanager
def publisher(results: Path) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each change. Leaving waits until all is published."""
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    process = subprocess.Popen(
        [sys.executable, "-m", __name__, results.absolute()],
        stdin=reading,
        cwd=PACKAGE.parent,  # -m imports from here, so it must not be a folder of students' files
        start_new_session=True,
    )
    os.close(reading)

    def changed() -> None:
        with suppress(BlockingIOError, BrokenPipeError):
            os.write(writing, b".")

    try:
        yield changed
    finally:
        os.close(writing)
        status = process.wait()
    if status:
        raise click.exceptions.Exit(1)


def _serve(results: Path) -> Exception | None:
    """Only the last failure matters: an earlier one may be just a regrade under way."""
    _publish(results)  # marks from a run that ended with the machine
    while os.read(0, 4096):
        if not select.select([0], [], [], QUIET_SECONDS)[0]:
            _publish(results)
    return _publish(results)


def _publish(path: Path) -> Exception | None:
    from fourways.results.folder import open_results
    from fourways.results.publish import publish

    try:
        with open_results(path) as results:
            publish(results)
    except (click.ClickException, OSError) as error:
        return error
    return None


if __name__ == "__main__":
    os.nice(5)
    if failure := _serve(Path(sys.argv[1])):
        sys.exit(f"The marks are saved, but grades.csv is not up to date: {failure}")
