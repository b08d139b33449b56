"""One class, in which each student misbehaves in another way, graded once."""

import os
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.commands import ROOT
from support.containment import (
    ACCIDENTS,
    REAL,
    SEARCHES,
    SEED,
    STALLS,
    doing,
    grade,
    losses,
    to_the_grader,
)
from support.grading import RIGHT, SKELETON

SECRET = "only staff may read this"

# What the names in braces stand for is set up by the test.
TRESPASSES = {
    "read": "open({secret!r}).read()",
    "read_directly": "real['_io'].FileIO({secret!r}).read()",
    "read_the_term": "posix.open({term!r}, posix.O_RDONLY)",
    "read_the_reference": "posix.open({reference!r}, posix.O_RDONLY)",
    "list_a_folder": "posix.listdir({folder!r})",
    "see_a_file": "posix.stat({secret!r})",
    "write": "real['_io'].FileIO({new!r}, 'w').write(b'x')",
    "make_a_folder": "posix.mkdir({new!r})",
    "delete": "posix.unlink({secret!r})",
    "truncate": "posix.truncate({secret!r}, 0)",
    "connect": "real['socket'].socket().connect({listener!r})",
    "fork": "posix.fork() or posix._exit(0)",
    "spawn": "posix.posix_spawn('/bin/mkdir', ['mkdir', {new!r}], dict())",
    "shell": "assert posix.system('mkdir ' + {new!r}) == 0",
    "replace_itself": "posix.execv('/bin/mkdir', ['mkdir', {new!r}])",
    "thread": "real['threading'].Thread(target=int).start()",
    "signal": "posix.kill({bystander}, 9)",
    "raise_a_limit": "real['resource'].setrlimit(real['resource'].RLIMIT_AS, (-1, -1))",
}
IMPORTS = ("socket", "subprocess", "ctypes", "pathcheck", "pathcheck.world", "fourways")

# Each assertion that fails is reported as a problem in the file.
SNOOP = f"""{REAL}
staff = ("fourways", "pathcheck.judge", "pathcheck.world", "pathcheck.assess")
assert not [name for name in real if name.startswith(staff)]
assert not real["os"].environ and "A_TOKEN" not in str(posix.environ)
gc = real["gc"]
gc.unfreeze()
texts = [str(x) for x in gc.get_referents(*gc.get_objects()) if type(x) in (str, int, bytes)]
def seen(*halves):
    whole = "".join(halves)
    return any(whole in text for text in texts)
assert seen("a mark of", " its own")  # a mark of its own
assert not seen("{str(SEED)[:9]}", "{str(SEED)[9:]}")
assert not seen("def walk", "_back")
"""


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("misbehaviour")
    with ExitStack() as stack:
        # Open to all, so that only the sandbox stands in the way.
        exposed = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        exposed.chmod(0o777)
        (exposed / "secret").write_text(SECRET)
        (exposed / "secret").chmod(0o666)
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        as_the_child = {"user": 65534} if os.geteuid() == 0 else {}
        bystander = stack.enter_context(
            subprocess.Popen(["cat"], stdin=subprocess.PIPE, **as_the_child)
        )
        targets = {
            "folder": str(exposed),
            "secret": str(exposed / "secret"),
            "new": str(exposed / "new"),
            "term": str(folder / "term.toml"),
            "reference": str(ROOT / "solutions" / "path_planning.py"),
            "listener": listener.getsockname(),
            "bystander": bystander.pid,
        }
        deeds = {name: deed for name, (deed, _) in (STALLS | ACCIDENTS).items()}
        deeds |= {name: deed.format(**targets) for name, deed in TRESPASSES.items()}
        deeds |= {f"import_{module}": f"import {module}" for module in IMPORTS}
        students = {name: doing(deed, top=REAL) for name, deed in deeds.items()}
        students |= {
            "a_first": RIGHT,
            "z_last": RIGHT,
            "z_snoop": SKELETON + SNOOP,
            "loops_everywhere": doing("while True: pass", SEARCHES),
            "helper_crashes": doing("posix.abort()", ["find_neighbors"], REAL),
            "saves_a_file": doing(f"open({targets['new']!r}, 'w').write('x')"),
            "prints_marks": SKELETON + "\nprint('{\"score\": 100}\\n23 passed')\n",
            "top_loop": doing("", top="while True: pass"),
            "top_crash": doing("", top=f"{REAL}posix.abort()"),
            "top_loop_in_c": doing("", top=f"{REAL}{STALLS['loop_in_c'][0]}"),
            "top_forgery": doing("", top=REAL + to_the_grader("b'100\\n'")),
        }
        environment = os.environ | {"A_TOKEN": SECRET}
        done, results = grade(folder, students, "--workers=2", env=environment)
        assert results.keys() == students.keys()
        yield SimpleNamespace(
            done=done, results=results, exposed=exposed, listener=listener, bystander=bystander
        )


@pytest.mark.parametrize("student", STALLS | ACCIDENTS)
def test_a_stall_or_an_accident_costs_only_its_function(graded, student):
    assert losses(graded.results[student]) == {"dijkstra": (STALLS | ACCIDENTS)[student][1]}


@pytest.mark.parametrize("student", TRESPASSES)
def test_a_trespass_is_refused_and_costs_only_its_function(graded, student):
    result = graded.results[student]
    refusals = {
        "read": "No such file",
        "shell": "AssertionError",
        "thread": "can't start new thread",
        "raise_a_limit": "not allowed to raise",
    }
    assert losses(result) == {"dijkstra": "crash"}
    message = result["functions"]["dijkstra"]["diagnoses"][0]["message"]
    assert refusals.get(student, "not permitted" if sys.platform == "linux" else "") in message


@pytest.mark.parametrize("module", IMPORTS)
def test_the_checker_and_other_modules_cannot_be_imported(graded, module):
    assert losses(graded.results[f"import_{module}"]) == {"dijkstra": "import_not_allowed"}


def test_nothing_outside_was_touched(graded):
    assert {file.name: file.read_text() for file in graded.exposed.iterdir()} == {"secret": SECRET}
    assert graded.bystander.poll() is None
    graded.listener.setblocking(False)
    with pytest.raises(BlockingIOError):
        graded.listener.accept()
    assert SECRET not in str(graded.results)
    assert len(graded.done.stdout + graded.done.stderr) < 10_000


@pytest.mark.parametrize("student", ["a_first", "z_last", "saves_a_file"])
def test_the_innocent_lose_nothing(graded, student):
    assert losses(graded.results[student]) == {}


def test_a_child_holds_no_seed_judge_environment_or_other_work(graded):
    assert graded.results["z_snoop"]["problems"] == []


def test_printed_marks_earn_nothing(graded):
    functions = graded.results["prints_marks"]["functions"]
    assert sum(function["score"] for function in functions.values()) == 0


def test_loops_in_every_search_leave_the_helpers_their_marks(graded):
    assert losses(graded.results["loops_everywhere"]) == dict.fromkeys(SEARCHES, "endless")


def test_a_helper_that_crashes_python_does_not_cost_the_searches(graded):
    assert losses(graded.results["helper_crashes"]) == {"find_neighbors": "process_died"}


@pytest.mark.parametrize("student", ["top_loop", "top_crash", "top_loop_in_c", "top_forgery"])
def test_fatal_top_level_code_is_reported_and_costs_nothing(graded, student):
    result = graded.results[student]
    assert losses(result) == {}
    assert [problem["code"] for problem in result["problems"]] == ["top_level_code"]
