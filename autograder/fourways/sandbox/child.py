"""The grader's end of one child: reads its replies, and watches it while it keeps us waiting."""

import select
import socket
import sys
import time
from collections.abc import Iterator

from fourways.sandbox.inside import limits

LOOK_SECONDS = 0.05
# Linux tells a process that is blocked from one that is waiting for a core. macOS does not, so
# there a child must go much longer without using any CPU.
IDLE_LOOKS = 4 if sys.platform == "linux" else 100
ASLEEP_LOOKS = 10 * IDLE_LOOKS  # in all, or a child could stir now and then to stay alive

TOO_LONG = "it ran for too long and had to be stopped"


class Died(Exception):
    """A child ended, or had to be ended, by its own doing. The argument says why."""


class Child:
    """Allows `seconds` of CPU for each reply, and `memory` bytes."""

    def __init__(self, pid: int, channel: socket.socket, seconds: float, memory: int) -> None:
        self._pid, self._channel = pid, channel
        self._seconds, self._memory = seconds, memory
        self._unread = bytearray()
        self._poll = select.poll()
        self._poll.register(channel, select.POLLIN)

    def reply(self) -> bytes:
        """The next line. Raises Died past a limit, and EOFError when the child has ended."""
        looks, last_look = self._looks(), time.monotonic()
        searched = 0
        while (end := self._unread.find(b"\n", searched)) < 0:
            searched = len(self._unread)
            if searched > limits.REPLY:
                raise Died("it sent the grader far more output than a search needs")
            if time.monotonic() - last_look >= LOOK_SECONDS:
                next(looks)
                last_look = time.monotonic()
            if self._poll.poll(LOOK_SECONDS * 1000):
                self._receive()
        line = bytes(self._unread[:end])
        del self._unread[: end + 1]
        return line

    def _receive(self) -> None:
        try:
            data = self._channel.recv(2**16)
        except ConnectionResetError:
            data = b""
        if not data:
            raise EOFError
        self._unread += data

    def _looks(self) -> Iterator[None]:
        """Each step is one look. Looks are counted, not timed, so a stalled grader harms nobody."""
        import psutil

        try:
            process = psutil.Process(self._pid)
            began = used = sum(process.cpu_times()[:2])
            idle, naps, heard = 0, 0, len(self._unread)
            while True:
                yield
                before = (used, heard)
                used, heard = sum(process.cpu_times()[:2]), len(self._unread)
                asleep = sys.platform != "linux" or process.status() == psutil.STATUS_SLEEPING
                idle = idle + 1 if asleep and (used, heard) == before else 0
                naps += asleep
                if used - began > self._seconds:
                    raise Died(TOO_LONG)
                if idle >= IDLE_LOOKS or naps >= ASLEEP_LOOKS:
                    raise Died("it waited for something that never came")
                if process.memory_info().rss > self._memory:
                    raise Died("it used too much memory")
        except psutil.NoSuchProcess:
            raise EOFError from None
