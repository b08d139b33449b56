import shutil

import pytest

from fourways.kit import MAPS
from support.commands import fourways
from support.grading import RIGHT, WRONG, write_class, write_term
from support.marking import marking

MARKUP = "<img src=x onerror=document.title=1></div><b>bold"
CLASS = {
    "ada": {
        "path_planning.py": RIGHT,
        "path_planning.txt": "Ada Ashby\n1. A graph has nodes.\n9. A queue.\n"
        "29. trap.txt, start 0,1 and goal (2, 1). maze.txt is hard.",
        "trap.txt": "🌿🌿🌿\n🌿🔥🌿\n",
        "maze.txt": (MAPS / "fire_maze.txt").read_text(encoding="utf-8"),
        "ragged.txt": "🌿🌿🌿\n🌿🌿\n",
    },
    "bram": {"path_planning.py": RIGHT, "answers.md": "## 1\nA graph  has\nnodes.\n## 9\nA stack."},
    "chidi": {"path_planning.py": f"{WRONG}# {MARKUP}\n", "reflections.txt": f"Q1: Dots. {MARKUP}"},
    "dara": {
        "path_planning.py": RIGHT,
        "reflections.txt": "1) What do we mean by a graph?\nEdges and vertices.",
    },
    "emil": {"path_planning.py": RIGHT, "emil.pdf": "%PDF-1.4"},
    "farah": RIGHT,
}


@pytest.fixture(scope="session")
def marking_course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marking")
    write_class(folder / "class", CLASS)
    write_term(folder / "term.toml", "seed = 1\n[questions]\nask = [1, 9, 29]\n")
    fourways("grade", "class", "--term", "term.toml", "--out", "out", "--workers", 1, cwd=folder)
    return folder


@pytest.fixture
def out(marking_course, tmp_path):
    """A copy of the graded class, to mark."""
    return shutil.copytree(marking_course / "out", tmp_path / "out")


@pytest.fixture
def server(out):
    with marking(out) as running:
        yield running
