"""Interruptions, dead workers, full disks and folders that are not ours, with real processes."""

import json
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from fourways.errors import UserError
from fourways.results.folder import read_results
from support.commands import BIN, fourways, run
from support.grading import RIGHT, WRONG, contents, result, scores, write_class, write_term

STUDENTS = {f"s{n:02}": (WRONG if n % 3 else RIGHT) + f"# {n}\n" for n in range(4)}
STOPPING = (sys.executable, Path(__file__).with_name("stopping.py"))
WAIVE = ("late", "--waive", "--reason", "ill")


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """The words that grade the class, up to the name of the output folder."""
    folder = tmp_path_factory.mktemp("faults")
    term = write_term(folder / "term.toml", "seed = 5")
    return "grade", write_class(folder / "class", STUDENTS), "--term", term, "--workers=2", "--out"


@pytest.fixture(scope="module")
def undisturbed(command, tmp_path_factory):
    out = tmp_path_factory.mktemp("undisturbed")
    fourways(*command, out)
    return contents(out)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def frozen(at, *words):
    """The command and its workers, frozen just before the file `at` is put in place."""
    with tempfile.NamedTemporaryFile(delete=False) as once:
        process = psutil.Popen(
            [*STOPPING, *words],
            env=os.environ | {"STOP_AT": at, "STOP_ONCE": once.name},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    try:
        wait_until(lambda: process.status() == psutil.STATUS_STOPPED)
        yield process
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.communicate()


def thaw(process):
    """Let it go on to its end. Gives what it wrote to stderr."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGCONT)
    errors = process.communicate()[1]
    assert "Traceback" not in errors
    return errors


def in_place(files):
    """Less the hidden scraps that a kill leaves, and that the next run clears."""
    return {name: data for name, data in files.items() if ".partial" not in name}


@pytest.mark.parametrize(
    ("send", "how", "at"),
    [
        (os.killpg, signal.SIGINT, "feedback/s01.html"),
        (os.killpg, signal.SIGINT, "grades.csv"),
        (os.kill, signal.SIGKILL, "records/s01.json"),
        (os.kill, signal.SIGTERM, "results/s02.json"),
        (os.killpg, signal.SIGKILL, "submissions/s02"),
        (os.killpg, signal.SIGKILL, "report.html"),
    ],
)
def test_a_stopped_grading_leaves_nothing_behind_and_can_be_run_again(
    command, undisturbed, tmp_path, send, how, at
):
    with frozen(at, *command, tmp_path) as process:
        family = process.children(recursive=True)
        send(process.pid, how)
        errors = thaw(process)
    wait_until(lambda: not any(map(alive, family)))
    left = contents(tmp_path)
    if how == signal.SIGINT:
        assert (process.returncode, errors) == (
            130,
            "Stopped. Run the same command again to finish.\n",
        )
        assert in_place(left) == left
    assert in_place(left).items() < undisturbed.items()
    with pytest.raises(UserError, match="has not finished"):
        read_results(tmp_path)

    fourways(*command, tmp_path)
    assert contents(tmp_path) == undisturbed


def test_a_stopped_regrade_still_says_whose_marks_changed(out, tmp_path):
    words = "grade", write_class(tmp_path / "class", {"wrong": RIGHT}), "--out", out
    with frozen("grades.csv", *words):
        pass
    assert "wrong: 70 -> 72" in fourways(*words).stdout


def test_a_second_grader_is_refused_and_a_killed_worker_is_replaced(command, undisturbed, tmp_path):
    with frozen("records/s01.json", *command, tmp_path) as process:
        assert "already working" in fourways(*command, tmp_path, status=1).stderr
        for worker in process.children():
            worker.kill()
        thaw(process)
    assert process.returncode == 0
    assert contents(tmp_path) == undisturbed


def test_when_workers_keep_dying_the_fault_is_ours_and_never_a_zero(command, undisturbed, tmp_path):
    done = run(
        *STOPPING, *command, tmp_path, status=1, env=os.environ | {"STOP_AT": "submissions/s01"}
    )
    assert "The grader failed on 1 submission" in done.stderr
    assert scores(tmp_path) == {"s00": "72", "s01": "", "s02": "70", "s03": "72"}
    assert result(tmp_path, "s01")["status"] == "fault"
    assert in_place(contents(tmp_path)) == contents(tmp_path)

    fourways(*command, tmp_path)
    assert contents(tmp_path) == undisturbed


def files_at_most(size):
    """To a program, a limit on the size of files is a disk that fills up."""
    return {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        "env": os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},  # or Python keeps a cut-off .pyc
    }


def test_a_full_disk_loses_nothing(out, tmp_path):
    before = contents(out)
    done = fourways("adjust", out, *WAIVE, status=1, **files_at_most(1000))
    assert "disk has room" in done.stderr
    assert contents(out) == before

    large = {"path_planning.py": RIGHT, "data.bin": "#" * 600_000}
    work = write_class(tmp_path / "class", {"wrong": large, "twin": WRONG})
    done = fourways("grade", work, "--out", out, status=1, **files_at_most(500_000))
    assert "submissions/wrong: File too large" in done.stderr
    assert contents(out).keys() == before.keys()
    assert contents(out)["submissions/wrong/path_planning.py"] == WRONG.encode()

    assert "wrong: 70 -> 72" in fourways("grade", work, "--out", out).stdout
    assert scores(out)["late"] == "57.6"


@pytest.mark.parametrize(
    ("how", "at"), [(signal.SIGKILL, "results/late.json"), (signal.SIGINT, "grades.csv")]
)
def test_a_stopped_adjustment_can_be_run_again(out, tmp_path, how, at):
    calm = shutil.copytree(out, tmp_path / "calm")
    fourways("adjust", calm, *WAIVE)
    with frozen(at, "adjust", out, *WAIVE) as process:
        process.send_signal(how)
        thaw(process)
    assert scores(out)["late"] == "57.6"
    fourways("adjust", out, *WAIVE)
    assert contents(out) == contents(calm)


def test_an_unwritable_folder_is_named(command, out):
    # Root may write anywhere, unless it gives up the right to.
    drop = ["setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []
    if drop and not shutil.which("setpriv"):
        pytest.skip("needs an ordinary user, or setpriv")
    before = contents(out)
    out.chmod(0o555)
    for words in ((*command, out / "new"), ("adjust", out, *WAIVE)):
        errors = run(*drop, BIN / "fourways", *words, status=1).stderr
        assert str(out) in errors
        assert "run the command again" in errors
    out.chmod(0o755)
    assert contents(out) == before


def test_someone_elses_folder_is_left_alone(command, tmp_path):
    (tmp_path / "grades.csv").write_text("last year's")
    assert "'grades.csv'" in fourways(*command, tmp_path, status=1).stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("grades.csv", "last year's")
    ]


def test_results_cannot_go_among_the_submissions(command):
    assert "beside it" in fourways(*command, command[1] / "out", status=1).stderr
    assert not (command[1] / "out").exists()


def test_a_download_that_cannot_be_read_leaves_no_folder(tmp_path):
    (tmp_path / "half.zip").write_bytes(b"PK\3\4")
    done = fourways("grade", tmp_path / "half.zip", "--out", tmp_path / "out", status=1)
    assert "Download it again" in done.stderr
    assert not (tmp_path / "out").exists()


def newer_database(out):
    with closing(sqlite3.connect(out / "marks.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")


def newer_result(out):
    (out / "results/late.json").write_text(json.dumps(result(out, "late") | {"format": 2}))


@pytest.mark.parametrize("make_newer", [newer_database, newer_result])
def test_results_from_a_newer_version_are_left_alone(command, out, make_newer):
    make_newer(out)
    before = contents(out), (out / "marks.sqlite").read_bytes()
    for words in ((*command, out), ("adjust", out, *WAIVE)):
        assert "newer version" in fourways(*words, status=1).stderr
    assert (contents(out), (out / "marks.sqlite").read_bytes()) == before


@pytest.mark.parametrize("name", ["marks.sqlite", "records/late.json"])
def test_a_damaged_file_is_named(out, name):
    (out / name).write_bytes(b"not what it was" * 100)
    assert f"{name} is damaged" in fourways("adjust", out, *WAIVE, status=1).stderr
