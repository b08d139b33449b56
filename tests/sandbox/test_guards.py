"""A machine on which a guard fails, and faults of our own. Neither may become a student's mark."""

import errno
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from threading import Event, Thread

import psutil
import pytest

from support.commands import run
from support.containment import REAL, doing, grade, losses, to_the_grader
from support.grading import RIGHT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs seccomp")

PR_SET_SECCOMP = 22


def after(preparation):
    """The `fourways` command, in a process that has run `preparation` first."""
    start = f"{preparation}\nfrom fourways.cli import main\nmain()"
    return partial(run, sys.executable, "-c", start)


def without_seccomp(error):
    """A kernel that answers a request for a filter with this error. 0 feigns success."""
    return after(
        "from pyseccomp import *\nkernel = SyscallFilter(ALLOW)\n"
        f"kernel.add_rule(ERRNO({error}), 'prctl', Arg(0, EQ, {PR_SET_SECCOMP}))\nkernel.load()"
    )


WITHOUT_LIBRARY = after("import sys; sys.modules['pyseccomp'] = None")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (without_seccomp(errno.EINVAL), "could not load the seccomp filter"),
        (without_seccomp(0), "student code could write to the disk"),
        (WITHOUT_LIBRARY, "libseccomp is missing"),
    ],
    ids=["refused", "feigned", "no library"],
)
def test_a_failed_guard_stops_grading_unless_submissions_are_trusted(command, reason, tmp_path):
    done, _ = grade(tmp_path, {"ada": RIGHT}, command=command, status=1)
    assert reason in done.stderr and "--trust-submissions" in done.stderr
    assert not (tmp_path / "out").exists()

    students = {"ada": RIGHT, "bo": doing("while True: pass")}
    _, results = grade(tmp_path, students, "--trust-submissions", command=command)
    assert (losses(results["ada"]), losses(results["bo"])) == ({}, {"dijkstra": "endless"})


def test_a_fork_server_that_cannot_start_is_our_fault(tmp_path):
    broken = after("import shutil, sys; sys.executable = shutil.which('false')")
    done, results = grade(tmp_path, {"ada": RIGHT}, command=broken, status=1)
    assert "The grader's fork server stopped" in done.stderr and not results


def test_a_bug_in_the_checker_is_our_fault(tmp_path):
    python = tmp_path / "python"
    bug = (
        "import pathcheck.watch.loader as loader; load = loader.read_source; "
        "loader.read_source = lambda file, text: 1 / 0 if 'unlucky' in text else load(file, text); "
    )
    python.write_text(
        f"#!{sys.executable}\nimport os, sys\n"
        f"sys.argv[-1] = sys.argv[-1].replace('from inside', {bug!r} + 'from inside')\n"
        "os.execv(sys.executable, [sys.executable, *sys.argv[1:]])"
    )
    python.chmod(0o755)
    students = {"ada": RIGHT + "# unlucky", "bo": RIGHT}
    command = after(f"import sys; sys.executable = {str(python)!r}")
    done, results = grade(tmp_path, students, "--workers=1", command=command, status=1)
    assert "The grader failed on 1 submission" in done.stderr
    assert results["ada"]["score"] is None and "ZeroDivisionError" in results["ada"]["fault"]
    assert results["bo"]["score"] == 72


def test_a_child_killed_from_outside_is_our_fault(tmp_path):
    """As when the machine runs out of memory. The child spins until its memory gives it away."""
    waiting = "real['signal'].setitimer(1, 0); real['signal'].setitimer(2, 0)\n"
    students = {"ada": doing(f"{waiting}big = b'x' * 10**8\nsum(range(10**15))", top=REAL)}
    finished = Event()

    def kill_the_child():
        while not finished.wait(0.05):
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    is_sandbox = "inside.watching" in " ".join(process.cmdline())
                    if is_sandbox and process.memory_info().rss > 10**8:
                        os.kill(process.pid, signal.SIGKILL)

    killer = Thread(target=kill_the_child)
    killer.start()
    try:
        _, results = grade(tmp_path, students | {"bo": RIGHT}, "--workers=1", status=1)
    finally:
        finished.set()
        killer.join()
    assert results["ada"]["score"] is None and "outside the grader" in results["ada"]["fault"]
    assert results["bo"]["score"] == 72


def test_a_child_that_switches_its_timers_off_is_stopped_from_outside(tmp_path):
    deed = "real['signal'].setitimer(1, 0); real['signal'].setitimer(2, 0)\nsum(range(10**15))"
    impatient = after("from fourways.sandbox.inside import limits; limits.BATCH_SECONDS = 0.5")
    _, results = grade(tmp_path, {"ada": doing(deed, top=REAL)}, command=impatient)
    assert losses(results["ada"]) == {"dijkstra": "process_died"}


def test_a_feigned_fault_earns_no_mark_and_stops_nobody_else(tmp_path):
    feigned = doing(to_the_grader("""b'{"fault": "oops"}\\n'"""), top=REAL)
    _, results = grade(tmp_path, {"ada": feigned, "bo": RIGHT}, "--workers=1", status=1)
    assert (results["ada"]["score"], results["bo"]["score"]) == (None, 72)
