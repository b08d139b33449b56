"""The steps by which a child gives up its rights, for good."""

import ctypes
import io
import os
import resource
import signal
import sys
from collections.abc import Callable

from . import limits

NOBODY = 65534
NO_CORE = 1  # unlike 0, this also stops dumps piped to a crash reporter
PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS, SECCOMP_MODE_FILTER = 1, 22, 38, 2
BPF_INSTRUCTION_BYTES = 8
SEATBELT_PROFILE = b"(version 1) (deny default)"


class FilterProgram(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


class Confinement:
    """Prepared once in the server; applied in each child."""

    def __init__(self, syscall_filter: bytes) -> None:
        self._libc = ctypes.CDLL(None, use_errno=True)
        self._server = os.getpid()
        self._program = FilterProgram(len(syscall_filter) // BPF_INSTRUCTION_BYTES, syscall_filter)
        self._steps: dict[str, Callable[[], None]] = {"leave root": _leave_root}
        self._steps["set resource limits"] = self._limit_resources
        if sys.platform == "darwin":
            self._steps["enter the Seatbelt sandbox"] = self._enter_seatbelt
        else:
            self._libc.prctl.argtypes = [ctypes.c_int] + [ctypes.c_ulong] * 4
            # After leaving root, which clears the parent-death signal.
            self._steps["set the parent-death signal"] = self._die_with_server
            self._steps["load the seccomp filter"] = self._load_filter
        self._address_space = _address_space_in_use()

    def apply(self) -> list[str]:
        """Takes every step that works here, and describes those that did not."""
        failures = []
        for name, step in self._steps.items():
            try:
                step()
            except (OSError, ValueError) as error:
                failures.append(f"could not {name} ({error})")
        return failures

    def _limit_resources(self) -> None:
        lower_limit(resource.RLIMIT_CORE, NO_CORE)
        lower_limit(resource.RLIMIT_FSIZE, 0)
        lower_limit(resource.RLIMIT_NPROC, 0)
        lower_limit(resource.RLIMIT_NOFILE, 0)
        if self._address_space:
            lower_limit(resource.RLIMIT_AS, self._address_space + limits.MEMORY)

    def _die_with_server(self) -> None:
        self._prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != self._server:
            os._exit(1)

    def _load_filter(self) -> None:
        self._prctl(PR_SET_NO_NEW_PRIVS, 1)
        self._prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(self._program))

    def _prctl(self, option: int, first: int, second: int = 0) -> None:
        if self._libc.prctl(option, first, second, 0, 0):
            raise OSError(os.strerror(ctypes.get_errno()))

    def _enter_seatbelt(self) -> None:
        error = ctypes.c_char_p()
        if self._libc.sandbox_init(SEATBELT_PROFILE, ctypes.c_uint64(0), ctypes.byref(error)):
            raise OSError(error.value)


def _leave_root() -> None:
    if os.geteuid() == 0:
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)


def lower_limit(limit: int, value: int) -> None:
    _, hard = resource.getrlimit(limit)
    if hard != resource.RLIM_INFINITY:
        value = min(value, hard)
    resource.setrlimit(limit, (value, value))


def _address_space_in_use() -> int | None:
    """None without /proc, as on macOS. There the grader watches memory from outside."""
    try:
        with io.FileIO("/proc/self/statm") as statm:  # `open` is by now the folder in memory
            return int(statm.read().split()[0]) * resource.getpagesize()
    except OSError:
        return None
