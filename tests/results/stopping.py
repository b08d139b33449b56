"""`fourways`, halted just as it puts a chosen file in place, so that no test has to race it.

STOP_AT is a pattern for that file. With STOP_ONCE, the name of a file to use up, the command and
its workers freeze there. Without it, each process that gets there is killed.
"""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from fourways.cli import main


def halt(event, details):
    if event == "os.rename" and Path(details[1]).match(os.environ["STOP_AT"]):
        if "STOP_ONCE" not in os.environ:
            os.kill(os.getpid(), signal.SIGKILL)
        with suppress(FileNotFoundError):
            os.unlink(os.environ["STOP_ONCE"])
            os.killpg(0, signal.SIGSTOP)


sys.addaudithook(halt)  # also in workers that start afresh and import this file

if __name__ == "__main__":
    main()
