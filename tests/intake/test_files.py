"""One class, in which every student's files are odd in a different way."""

import os
import stat
from zipfile import ZIP_BZIP2, ZipInfo

import pytest

from fourways.corpus import reference, skeleton
from fourways.files import read_folder
from fourways.intake import code_of, open_submission
from support.downloads import (
    FULL,
    NEARLY,
    RIGHT,
    SKELETON,
    TERM,
    Graded,
    notebook,
    tarred,
    write,
    zipped,
)

FILE = "path_planning.py"
TILES_AS_ESCAPES = RIGHT.encode("ascii", "backslashreplace")
KIT = {
    FILE: SKELETON,
    "pathcheck/judge.py": NEARLY,
    "test_path_planning.py": "import path_planning",
    "terrain.txt": "\n".join(TERM.map),
}
OLDER_SKELETON = "def find_neighbors(terrain, p):\n    return []\n\ndef astar(t, s, g):\n    pass\n"


def under(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def nested(depth):
    data = zipped({FILE: RIGHT})
    for _ in range(depth - 1):
        data = zipped({"inner.zip": data})
    return data


def link(name):
    info = ZipInfo(name)
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return info


def locked(data):
    at = data.index(b"PK\1\2") + 8
    return data[:at] + b"\1" + data[at + 1 :]


# Each gets full marks, with these words in a note.
MEANT = {
    "bom": ({FILE: RIGHT.encode("utf-8-sig")}, "byte-order mark"),
    "crlf": ({FILE: RIGHT.replace("\n", "\r\n")}, "CRLF"),
    "utf16": ({FILE: RIGHT.encode("utf-16")}, "UTF-16"),
    "cp1252": ({FILE: "# José’s\n".encode("cp1252") + TILES_AS_ESCAPES}, "not UTF-8"),
    "numbered": ({"Path_Planning (1).py": RIGHT}, "Path_Planning (1).py was graded"),
    "canvas_copy": ({"path_planning-2.py": RIGHT}, "path_planning-2.py was graded"),
    "notepad": ({"path_planning.py.txt": RIGHT}, "path_planning.py.txt was graded"),
    "as_text": ({"code.txt": RIGHT, "answers.txt": "1. def astar(x) it is"}, "code.txt was graded"),
    "text_and_skeleton": ({FILE: SKELETON, "code.txt": RIGHT}, "code.txt was graded"),
    "notebook_as_py": ({FILE: notebook(RIGHT)}, "code cells of the notebook"),
    "py_as_notebook": ({"hw.ipynb": RIGHT}, "hw.ipynb was graded"),
    "renamed": ({"hw1.py": RIGHT, "scratch.py": "print(1)"}, "hw1.py was graded"),
    "deep": ({f"a/b/{FILE}": RIGHT}, f"a/b/{FILE} was graded"),
    "zip": ({"work.zip": zipped({f"hw\\{FILE}": RIGHT})}, "Unpacked work.zip"),
    "zip_in_zip": ({"work.zip": nested(4)}, "inner.zip"),
    "tar": ({"work.tgz": tarred(f"./hw/{FILE}", RIGHT)}, "Unpacked work.tgz"),
    "macosx": ({"a.zip": zipped({FILE: RIGHT, f"__MACOSX/._{FILE}": b"\0\5"})}, "__MACOSX"),
    "git": ({FILE: RIGHT, f".git/{FILE}": NEARLY, f".history/{FILE}": NEARLY}, ".git"),
    "environment": (
        {
            "a.zip": zipped(
                {FILE: RIGHT, "e/pyvenv.cfg": "", **{f"e/Lib/{n}.py": "" for n in range(2500)}}
            )
        },
        "Lib",
    ),
    "work_in_environment": ({FILE: RIGHT, "pyvenv.cfg": "", "bin/astar.py": NEARLY}, "bin"),
    "kit_below": ({FILE: RIGHT, **under("assignment", KIT)}, "a copy of the kit"),
    "kit_above": ({**KIT, "mine/hw1.py": RIGHT}, f"mine/hw1.py was graded, and not {FILE}"),
    "older_kit": ({FILE: OLDER_SKELETON, "hw1.py": RIGHT}, f"and not {FILE}"),
    "empty_twin": ({FILE: "", "path_planning (1).py": RIGHT}, f"and not {FILE}"),
    "same_twice": ({FILE: RIGHT, "path_planning-1.py": "# again\n" + RIGHT}, "and not"),
    "backup": ({FILE: RIGHT, f"old/{FILE}": NEARLY}, f"and not old/{FILE}"),
    "experiment": ({FILE: RIGHT, "no_cost.py": NEARLY}, "and not no_cost.py"),
    "notebook": (
        {
            "Untitled.ipynb": notebook(
                "%matplotlib inline\n!ls", "%%time\n" + RIGHT, "%%bash\nls -l"
            )
        },
        "code cells of the notebook",
    ),
    "our_notebook": (
        {
            **KIT,
            "path_planning.ipynb": notebook(
                "from pathcheck import notebook", RIGHT, 'notebook.check("astar")'
            ),
        },
        "code cells of the notebook",
    ),
    "helper": (
        {FILE: RIGHT + "\nfrom tools import ONE\nassert ONE\n", "Tools-1.py": "ONE = 1"},
        "Tools-1.py was used as the helper module tools.py",
    ),
    "escape": ({"a.zip": zipped({FILE: RIGHT, "../../escaped.py": NEARLY})}, "leads out"),
    "zip_link": ({"a.zip": zipped({FILE: RIGHT, link("map.txt"): "../notes"})}, "not followed"),
}
# Each gets full marks, and the feedback has these words about what to fix.
TOLERATED = {
    "nbsp": (RIGHT.replace("    ", "\xa0" * 4), "space"),
    "prints": (RIGHT + "\nprint('x' * 100_000)\n", ""),
    "asks": ("name = input('Name? ')\n" + RIGHT, "input"),
    "lost_map": (RIGHT + "\nmine = load_map('lost.txt')\n", "lost.txt"),
    "loops": ("while True:\n    pass\n" + RIGHT, "never ends"),
    "exits": ("import sys\nsys.exit(1)\n" + RIGHT, "sys.exit(1)"),
    "raises": ("1 / 0\n" + RIGHT, "ZeroDivisionError"),
    "numpy": ("import numpy as np\n" + RIGHT, "numpy"),
    "twice": ("def astar(terrain, start, goal):\n    pass\n" + RIGHT, "astar"),
}
# Each loses astar, and nothing else.
BROKEN = {
    "syntax_error": RIGHT.replace("def astar(", "def astar(("),
    "half_written": RIGHT[: RIGHT.index("def astar")] + "def astar(t, s, g):\n    for x in\n",
    "conflict": RIGHT[: RIGHT.index("def astar")]
    + "def astar(t, s, g):\n<<<<<<< HEAD\n    return 1\n=======\n    return 2\n>>>>>>> main\n",
}
FLAGGED = {
    "rich_text": ({FILE: "{\\rtf1\\ansi def astar(t, s, g):}"}, "not plain text"),
    "a_class": ({f"{n}/{FILE}": RIGHT + f"N = {n}" for n in range(3)}, "several students"),
    "far_apart": ({f"ann/{FILE}": NEARLY, "bo/hw1.py": RIGHT}, "unclear which file"),
    "two_versions": ({FILE: NEARLY, "path_planning (1).py": RIGHT}, "unclear which file"),
    "two_folders": ({f"a/{FILE}": RIGHT, f"b/{FILE}": NEARLY}, "unclear which file"),
    "two_names": ({"first.py": RIGHT, "second.py": NEARLY}, "unclear which file"),
    "stale": ({FILE: NEARLY, "hw_final.py": RIGHT}, "unclear which file"),
    "no_code": ({"report.pdf": b"%PDF"}, "holds report.pdf"),
    "nothing": ({"/": ""}, "holds no files"),
    "torn_zip": ({"work.zip": nested(1)[:200]}, "Damaged"),
    "torn_notebook": ({"path_planning.ipynb": '{"cells": ['}, "Damaged"),
    "rar": ({"work.rar": b"Rar!"}, "Only zip and tar"),
    "package": ({FILE: "import grid.moves\n" + RIGHT, "grid/moves.py": ""}, "the folder grid"),
}
REFUSED = {
    "bomb": ({"a.zip": zipped({FILE: RIGHT, "zeros": bytes(101_000_000)})}, "100 MB"),
    "many": ({"a.zip": zipped({f"{n}.txt": "" for n in range(2001)})}, "2,000 files"),
    "too_deep": ({"a.zip": nested(5)}, "more than 4 deep"),
    "long_path": ({"a.zip": zipped({"a/" * 50 + FILE: RIGHT})}, "more than 40 deep"),
    "long_code": ({FILE: RIGHT + "#" * 1_000_000}, "1 MB"),
    "much_code": ({f"{n}.py": "#" * 900_000 for n in range(6)}, "5 MB"),
    "long_name": ({"a.zip": zipped({"a" * 1000: ""})}, "1,000 characters"),
    "password": ({"a.zip": locked(nested(1))}, "password"),
    "bzip2": ({"a.zip": zipped({FILE: RIGHT}, ZIP_BZIP2)}, "method"),
}
OTHERS = {
    "all_in_helper": {FILE: "from searches import *", "searches.py": RIGHT},
    "keeps": {
        **under("kit", {**KIT, "maps/Maze.txt": "🌼🌼"}),
        "hw1.py": RIGHT,
        "answers.pdf": b"%PDF",
        "maze.txt": "🌿🌼",
        "a.zip": zipped({"what: now?.txt": "", "NUL.txt": ""}),
    },
    "linked": {"notes.md": "hello"},
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    home = tmp_path_factory.mktemp("files")
    folders = {name: files for name, (files, _) in (MEANT | FLAGGED | REFUSED).items()} | OTHERS
    folders |= {name: {FILE: source} for name, (source, _) in TOLERATED.items()}
    folders |= {name: {FILE: source} for name, source in BROKEN.items()}
    for name, files in folders.items():
        write(home / "class", under(name, files))
    (home / "solution.py").write_text(RIGHT, encoding="utf-8")
    (home / "class/linked" / FILE).symlink_to(home / "solution.py")
    os.mkfifo(home / "class/linked/pipe.py")
    return Graded(home / "class", home / "results")


@pytest.mark.parametrize("student", MEANT)
def test_the_marks_are_those_of_the_clean_file(graded, student):
    result = graded[student]
    assert (result["code_score"], result["flags"], result["problems"]) == (FULL, [], [])
    assert MEANT[student][1] in " ".join(result["notes"])


@pytest.mark.parametrize("student", TOLERATED)
def test_what_lies_around_the_functions_costs_nothing(graded, student):
    result = graded[student]
    assert (result["code_score"], result["flags"]) == (FULL, [])
    assert TOLERATED[student][1] in " ".join(problem["message"] for problem in result["problems"])


@pytest.mark.parametrize("student", BROKEN)
def test_broken_code_costs_only_its_own_function(graded, student):
    result = graded[student]
    assert (result["code_score"], result["functions"]["astar"]["score"]) == (FULL - 15, 0)
    assert result["problems"]


@pytest.mark.parametrize("student", FLAGGED)
def test_doubt_goes_to_a_person(graded, student):
    assert graded[student]["status"] == "incomplete"
    assert FLAGGED[student][1] in " ".join(graded[student]["flags"])


@pytest.mark.parametrize("student", REFUSED)
def test_past_a_limit_there_is_a_reason_and_no_mark(graded, student):
    assert graded.rows[student]["score"] == ""
    assert REFUSED[student][1] in graded[student]["refusal"]


def test_the_file_that_imports_the_searches_is_the_submission(graded):
    assert graded.kept("all_in_helper") == {FILE, "searches.py"}
    assert graded["all_in_helper"]["flags"] == []


def test_links_are_not_followed_and_nothing_escapes(graded):
    assert graded.kept("linked") == {"notes.md"}
    assert graded["linked"]["flags"]
    assert not list(graded.path.parent.rglob("escaped.py"))


def test_only_the_students_work_is_kept_and_under_safe_names(graded):
    assert graded.kept("notebook_as_py") == {FILE, "path_planning.ipynb"}
    assert graded.kept("keeps") == {
        *(FILE, f"not_graded/{FILE}", "answers.pdf", "maze.txt", "Maze (2).txt"),
        *("what_ now_.txt", "_NUL.txt"),
    }


def test_the_kept_files_give_the_code_as_graded(graded):
    code = open_submission(graded.path.parent / "class/helper", TERM).code
    assert code_of(read_folder(graded.path / "submissions/helper")) == code
    assert set(code.sources) == {FILE, "tools.py"}


def test_each_part_comes_from_its_own_file_or_from_the_one_notebook(tmp_path):
    (tmp_path / "term.toml").write_text('parts = ["warm_up", "eight_ways"]')
    warm_up, eight_ways = (reference(part, TERM.tiles) for part in ("warm_up", "eight_ways"))
    kit = {"warm_up.py": skeleton("warm_up", TERM.tiles)}
    files = {
        **under(
            "files", {"hw.py": RIGHT, "WarmUp (1).py": warm_up, "planner.py": eight_ways, **kit}
        ),
        **under("cells", {"path_planning.ipynb": notebook(warm_up, RIGHT, eight_ways), **kit}),
    }
    graded = Graded(
        write(tmp_path / "class", files), tmp_path / "out", "--term", tmp_path / "term.toml"
    )
    assert graded.code_scores == {"cells": FULL + 28, "files": FULL + 28}
