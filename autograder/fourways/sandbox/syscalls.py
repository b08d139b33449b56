"""The system calls that a child may make on Linux. Any other fails with a PermissionError."""

import errno
import mmap
import tempfile
from functools import cache

# A name that this processor lacks is ignored by libseccomp.
ALLOWED = (
    *("read", "write"),  # all that it holds is its channel to the grader, and /dev/null
    *("brk", "mremap", "munmap"),
    *("futex", "sched_yield", "getpid", "gettid", "getrandom"),
    *("clock_gettime", "clock_getres", "gettimeofday", "time", "times", "getrusage"),
    *("setitimer", "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "restart_syscall"),
    *("exit", "exit_group"),
)
MMAP_FLAGS = 3  # the argument's position


@cache
def syscall_filter() -> bytes:
    """The allowlist, compiled for this processor. Raises RuntimeError without libseccomp."""
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name in ALLOWED:
        rules.add_rule(seccomp.ALLOW, name)
    # Shared memory stays allocated when partly unmapped, and so would escape the memory limit.
    private = seccomp.Arg(MMAP_FLAGS, seccomp.MASKED_EQ, mmap.MAP_SHARED, 0)
    rules.add_rule(seccomp.ALLOW, "mmap", private)
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
