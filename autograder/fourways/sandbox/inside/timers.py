"""CPU limits on each call, for what the step budget cannot see: slow steps, and loops in C."""

import signal
import time
from collections.abc import Collection
from types import FrameType

from pathcheck.cases import Case
from pathcheck.watch.steps import Endless

from . import limits

REPEAT_SECONDS = 0.01


class Timers:
    """The first interrupts the call. If that fails, the second has the kernel end the process."""

    def __init__(self, student_files: Collection[str], patient: bool) -> None:
        self._student_files = student_files
        self._patience = limits.PATIENCE_SECONDS if patient else 0
        self._hurried_until: float | None = None
        signal.signal(signal.SIGPROF, self._interrupt)
        signal.signal(signal.SIGVTALRM, signal.SIG_DFL)

    def start(self, case: Case | None, hurried: bool) -> None:
        """For a call, or without a case for a top-level statement. `hurried`: one was endless."""
        if case is None:
            seconds = limits.CALL_SECONDS if hurried else limits.TOP_LEVEL_SECONDS + self._patience
        elif hurried:
            seconds = self._hurried_seconds()
        else:
            seconds = limits.CALL_SECONDS + limits.CALL_SECONDS_PER_CELL * case.size
            seconds += self._patience
        signal.setitimer(signal.ITIMER_PROF, seconds, REPEAT_SECONDS)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds + limits.GRACE_SECONDS)

    def stop(self) -> None:
        """At the end of loading, and of each batch."""
        self._hurried_until = None
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.setitimer(signal.ITIMER_PROF, 0)

    def _hurried_seconds(self) -> float:
        now = time.process_time()
        if self._hurried_until is None:
            self._hurried_until = now + limits.HURRIED_SECONDS
        if now >= self._hurried_until:
            raise Endless
        return self._hurried_until - now

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        while frame:
            if frame.f_code.co_filename in self._student_files:
                # The rest of this batch would cost as much again, and show nothing.
                self._patience = self._hurried_until = 0
                raise Endless
            frame = frame.f_back
