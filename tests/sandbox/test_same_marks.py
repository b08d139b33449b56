"""Unusual but honest code keeps its marks, and marks do not depend on who grades, or where."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from support.commands import ROOT, run
from support.containment import ACCIDENTS, LEGITIMATE, REAL, STALLS, doing, grade, losses
from support.pythons import find_python
from support.student import NEVER_IMPROVES, PARENTS_H, copy_assignment, solution, student, write

NOBODY = 65534
SLOW = ("large_table", "copies_the_map_at_every_step", "slow_first_call")
MIXED = {name: work for name, work in LEGITIMATE.items() if name not in SLOW} | {
    "wrong": solution(PARENTS_H, NEVER_IMPROVES),
    "by_chance": doing("import random\nassert random.random() < 0.9"),
    **{
        name: doing((STALLS | ACCIDENTS)[name][0], top=REAL)
        for name in ("loop", "empty_queue", "memory_at_once", "segfault", "recursion")
    },
}


def marks(results):
    return {
        name: (result["score"], losses(result), result["problems"])
        for name, result in results.items()
    }


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return marks(grade(tmp_path_factory.mktemp("usual"), LEGITIMATE | MIXED)[1])


@pytest.fixture
def expected(usual):
    return {name: usual[name] for name in MIXED}


@pytest.mark.parametrize("name", LEGITIMATE)
def test_honest_code_has_full_marks_here_and_at_home(usual, name, tmp_path):
    assert usual[name] == (72, {}, [])
    folder, work = copy_assignment(tmp_path / "home"), LEGITIMATE[name]
    for file, text in ({"path_planning.py": work} if isinstance(work, str) else work).items():
        write(folder / file, text)
    assert "Every check passes" in student(folder)


def test_slow_searches_keep_their_marks_when_they_share_one_core(tmp_path):
    if not hasattr(os, "sched_setaffinity"):
        pytest.skip("needs Linux")
    one_core = partial(os.sched_setaffinity, 0, {min(os.sched_getaffinity(0))})
    students = {f"{name}_{n}": LEGITIMATE[name] for name in SLOW for n in range(3)}
    _, results = grade(tmp_path, students, "--workers=9", preexec_fn=one_core)
    assert {name: losses(result) for name, result in results.items()} == dict.fromkeys(students, {})


def test_the_c_locale_and_one_worker_change_nothing(expected, tmp_path):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    _, results = grade(tmp_path, MIXED, "--workers=1", env=os.environ | ascii_only)
    assert marks(results) == expected


@pytest.mark.parametrize("version", ["3.10", "3.11", "3.12", "3.13", "3.14"])
def test_each_python_gives_the_same_marks(version, expected, tmp_path):
    """Our libraries are installed for one Python, so only the sandbox runs on the other."""
    if sys.version.startswith(f"{version}."):
        pytest.skip("the other tests run on it")
    python = run(find_python(version), "-c", "import sys; print(sys.executable)").stdout.strip()
    start = f"import sys; sys.executable = {python!r}; from fourways.cli import main; main()"
    _, results = grade(tmp_path, MIXED, command=partial(run, sys.executable, "-c", start))
    assert marks(results) == expected


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can grade as two users")
def test_root_and_others_give_the_same_marks(expected):
    path = [ROOT / "autograder", ROOT / "assignment", *(p for p in sys.path if "-packages" in p)]
    options = {"user": NOBODY, "group": NOBODY, "extra_groups": [], "cwd": "/"}
    options["env"] = {"PYTHONPATH": os.pathsep.join(map(str, path))}
    pythons = [python for python in (sys.executable, "/usr/bin/python3") if works(python, options)]
    if not pythons:
        pytest.skip("no other user can run this checkout")
    with TemporaryDirectory(dir="/tmp") as folder:
        os.chown(folder, NOBODY, NOBODY)
        command = partial(run, pythons[0], "-c", "from fourways.cli import main; main()")
        assert marks(grade(Path(folder), MIXED, command=command, **options)[1]) == expected


def works(python, options):
    try:
        command = [python, "-c", "import fourways, msgspec"]
        return subprocess.run(command, capture_output=True, **options).returncode == 0
    except OSError:
        return False
