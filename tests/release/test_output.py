"""Faults while a release is written, each in a process of its own."""

import errno
import itertools
import multiprocessing
import os
import resource
import signal
import sys

import pytest
from filelock import FileLock

from fourways.errors import UserError
from fourways.files import read_folder
from fourways.release.output import LOCK, MANIFEST, write_release

OLD = {"student/a.py": b"old", "student/gone.py": b"old", "nbgrader/b": b"old", "c.zip": b"old"}
NEW = {"student/a.py": b"new", "nbgrader/b": b"new", "c.zip": b"new" * 1000}
DISK_EVENTS = {"open", "os.mkdir", "os.rename", "os.remove", "os.rmdir"}
NOBODY = 65534


def exit_code(prepare, out):
    """Of a process that calls `prepare`, then releases NEW. An OSError gives its number."""

    def work():
        os.chdir(out.parent)
        prepare()
        try:
            write_release(out.relative_to(out.parent), NEW)
        except OSError as error:
            sys.exit(error.errno)

    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    process.join()
    return process.exitcode


def visible(out):
    return {name: data for name, data in read_folder(out).items() if not name.startswith(".")}


@pytest.mark.parametrize("before", [{}, OLD], ids=["first", "again"])
def test_a_kill_at_any_point_mixes_nothing_and_a_rerun_mends_it(tmp_path, before):
    write_release(tmp_path / "undisturbed", NEW)
    for moment in itertools.count():
        events = itertools.count()

        def kill(event, _, moment=moment, events=events):
            if event in DISK_EVENTS and next(events) == moment:
                os.kill(os.getpid(), signal.SIGKILL)

        out = tmp_path / str(moment)
        if before:
            write_release(out, before)
        if (code := exit_code(lambda: sys.addaudithook(kill), out)) == 0:
            break
        assert code == -signal.SIGKILL
        assert visible(out).items() <= before.items() or visible(out).items() <= NEW.items()
        write_release(out, NEW)
        assert read_folder(out) == read_folder(tmp_path / "undisturbed")
    assert moment > 15


def test_a_full_disk_leaves_things_as_they_were(tmp_path):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    write_release(tmp_path / "old", OLD)
    before = read_folder(tmp_path)
    assert exit_code(fill_disk, tmp_path / "old") == errno.EFBIG
    assert exit_code(fill_disk, tmp_path / "new") == errno.EFBIG
    assert read_folder(tmp_path) == before
    assert not (tmp_path / "new").exists()


def test_an_unwritable_folder_is_left_as_it_was(tmp_path):
    write_release(tmp_path / "out", OLD)
    tmp_path.chmod(0o755)
    (tmp_path / "out").chmod(0o555)
    assert exit_code(lambda: os.getuid() or os.setuid(NOBODY), tmp_path / "out") == errno.EACCES
    assert visible(tmp_path / "out") == OLD


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("notes.txt", b"mine", "not written by a release"),
        ("nbgrader/gradebook.db", b"marks", "not written by a release"),
        ("nbgrader/submitted/mquill/a.ipynb", b"work", "not written by a release"),
        ("student/a.py", b"edited", "has changed"),
        (MANIFEST, b'{"format": 2}', "newer version"),
    ],
)
def test_nothing_that_was_added_or_changed_is_lost(tmp_path, name, data, said):
    write_release(tmp_path, OLD)
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(data)
    before = read_folder(tmp_path)
    with pytest.raises(UserError, match=said):
        write_release(tmp_path, NEW)
    assert read_folder(tmp_path) == before


def test_having_run_the_checker_there_does_not_block_the_next_release(tmp_path):
    write_release(tmp_path, OLD)
    (tmp_path / "student" / "__pycache__").mkdir()
    (tmp_path / "student" / "__pycache__" / "a.pyc").write_bytes(b"cached")
    write_release(tmp_path, NEW)
    assert visible(tmp_path) == NEW


def test_two_releases_do_not_share_a_folder(tmp_path):
    with FileLock(tmp_path / LOCK), pytest.raises(UserError, match="Another release"):
        write_release(tmp_path, NEW)
    assert visible(tmp_path) == {}
