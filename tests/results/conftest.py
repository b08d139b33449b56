import shutil

import pytest

from support.commands import fourways
from support.grading import (
    ANSWERS,
    ON_TIME,
    RIGHT,
    SKELETON,
    UNSEEN,
    WRONG,
    blackboard,
    write_term,
    write_zip,
)

TERM = """
name = "Spring <2027>"
seed = 918273645546372819
due = 2027-02-04T23:59:00
zone = "America/Toronto"
[late]
grace_minutes = 15
percent_per_day = 10
max_percent = 50
"""
MARKUP = "<img src=x onerror=document.title=1>"
ROSTER = f"""Username,Name
right,Mara Quill
wrong,=HYPERLINK(1)
crash,{MARKUP}
absent,Tobin Osk
"""


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    """A folder with a Blackboard download, its term and roster, and `out`, which it graded to."""
    folder = tmp_path_factory.mktemp("course")
    crash = f"\ndef astar(terrain, start, goal):\n    raise ValueError({MARKUP!r} + '\\udc80')\n"
    stack = WRONG.replace("open_list.pop(0)", "open_list.pop()")
    files = {
        blackboard("right", ON_TIME): RIGHT,
        blackboard("right", ON_TIME, "path_planning.txt"): ANSWERS,
        blackboard("wrong", ON_TIME): WRONG,
        blackboard("twin", ON_TIME): stack.replace("def dijkstra(", "def dijkstra(("),
        blackboard("crash", ON_TIME): RIGHT + crash,
        blackboard("skeleton", ON_TIME): SKELETON,
        blackboard("unseen", ON_TIME): UNSEEN,
        blackboard("grace", "2027-02-05-00-14-00"): RIGHT,
        blackboard("late", "2027-02-06-09-00-00"): RIGHT,
        blackboard("no_code", ON_TIME, "notes.pdf"): "%PDF-1.4",
        blackboard("huge", ON_TIME): RIGHT + "#" * 2_000_000,
        "stray.txt": "Who left this here?",
    }
    write_zip(folder / "download.zip", files)
    write_term(folder / "term.toml", TERM)
    (folder / "roster.csv").write_text(ROSTER, encoding="utf-8")
    done = fourways(
        *("grade", "download.zip", "--term", "term.toml", "--out", "out"),
        *("--roster", "roster.csv", "--workers", 3),
        cwd=folder,
    )
    (folder / "said.txt").write_text(done.stdout, encoding="utf-8")
    return folder


@pytest.fixture
def out(course, tmp_path):
    """A copy of the graded class, to change."""
    return shutil.copytree(course / "out", tmp_path / "out")
