"""A copy of the student's folder. Standard library only, so that it works on Windows."""

import os
import shutil
import sys

from support.commands import ROOT, run

SCRIPT = "test_path_planning.py"

# Slips, each as (the function, what the reference says there, what to say instead).
PARENTS_H = ("astar", "manhattan_distance(neighbor, goal)", "manhattan_distance(current, goal)")
NEVER_IMPROVES = ("breadth_first", " or cost < best_costs[neighbor][0]", "")


def solution(*slips, part="path_planning"):
    source = (ROOT / "solutions" / f"{part}.py").read_text(encoding="utf-8")
    for function, old, new in slips:
        before, header, after = source.partition(f"def {function}(")
        assert old in after
        source = before + header + after.replace(old, new, 1)
    return source


def first_line(function, statement):
    """A slip that makes a search begin with this statement."""
    return function, "visit_count = 0", f"visit_count = 0; {statement}"


def copy_assignment(folder, source=None):
    shutil.copytree(ROOT / "assignment", folder, ignore=shutil.ignore_patterns("__pycache__"))
    if source is not None:
        write(folder / "path_planning.py", source)
    return folder


def write(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def student(folder, *words, status=0, cwd=None, python=sys.executable, encoding="utf-8", width=81):
    """What the student's command prints. -S hides all that is installed."""
    settings = os.environ | {"PYTHONIOENCODING": encoding, "COLUMNS": str(width)}
    settings.pop("PYTHONDONTWRITEBYTECODE", None)
    command = (python, "-S", folder / SCRIPT, *words)
    done = run(*command, status=status, cwd=cwd or folder, env=settings)
    assert done.stderr == ""
    return done.stdout


def flat(text):
    """Without the line breaks and padding, which depend on the lengths of words."""
    return " ".join(text.split())
