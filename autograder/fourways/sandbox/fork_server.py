"""The grader's end of a fork server."""

import os
import pickle
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from fourways.errors import GraderFault
from fourways.kit import PATHCHECK
from fourways.sandbox.child import TOO_LONG, Child, Died
from fourways.sandbox.inside.server import NUMBER


class ForkServer:
    """A fresh interpreter that runs `main(*arguments)` of a module in `inside`."""

    def __init__(self, module: str, *arguments: str, libraries: Sequence[str] = ()) -> None:
        path = [str(Path(__file__).parent), str(PATHCHECK.parent), *libraries]
        start = (
            f"import sys; sys.path[:] = sys.path[1:] + {path!r}; "
            f"from inside.{module} import main; main(*{arguments!r})"
        )
        self._command = [sys.executable, "-S", "-X", "utf8", "-c", start]
        self._process: subprocess.Popen[bytes] | None = None
        self._start()

    def _start(self) -> None:
        # Some builds of Python cannot find their own library without LD_LIBRARY_PATH.
        environment = {name: os.environ[name] for name in os.environ.keys() & {"LD_LIBRARY_PATH"}}
        self._control, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                self._command,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=environment | {"PYTHONHASHSEED": "0"},
                cwd="/",
                start_new_session=True,  # Ctrl-C must not look like a student's crash
            )

    def close(self) -> str:
        """Ends the server and its child. Returns whatever it printed while starting."""
        process, self._process = self._process, None
        if not process:
            return ""
        with self._control, suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)
        return process.communicate()[1].decode(errors="replace")

    @contextmanager
    def child(self, request: object, seconds: float, memory: int) -> Iterator[Child]:
        """A new child, which has been sent `request`. It is gone when the block ends."""
        if not self._process:
            self._start()
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                pid = self._ask([theirs.fileno()])
            with suppress(OSError):  # a child that died unread is noticed by its silence
                ours.sendall(pickle.dumps(request))
                ours.shutdown(socket.SHUT_WR)
            try:
                yield Child(pid, ours, seconds, memory)
            except EOFError:
                raise _cause_of_death(self._ask()) from None
            except Died:
                self._ask()
                raise
            except BaseException:
                self.close()
                raise
            self._ask()

    def _ask(self, channels: Sequence[int] = ()) -> int:
        answer = b""
        with suppress(OSError):
            socket.send_fds(self._control, [b"."], channels)
            answer = self._control.recv(NUMBER.size, socket.MSG_WAITALL)
        if len(answer) != NUMBER.size:
            last_words = self.close().strip().rpartition("\n")[2] or "no reason given"
            raise GraderFault(f"The grader's fork server stopped ({last_words}). Grade again.")
        return int(NUMBER.unpack(answer)[0])


def _cause_of_death(exit_code: int) -> Exception:
    if exit_code == -signal.SIGVTALRM:
        return Died(TOO_LONG)
    if -exit_code in (signal.SIGKILL, signal.SIGTERM):  # a child cannot send signals
        return GraderFault(
            "Something outside the grader killed the process that was running this submission. "
            "The machine may be short of memory. Grade again."
        )
    if exit_code < 0:
        return Died(f"it crashed Python itself ({signal.strsignal(-exit_code)})")
    return Died("it made Python exit")
