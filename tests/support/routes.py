"""Drive nbgrader and Gradescope's scripts as a course does."""

import csv
import json
import os
import sqlite3
import tempfile
import zipfile
from contextlib import closing, contextmanager

from support.commands import BIN, run

ASSIGNMENT = "path_planning"
NOTEBOOK = "path_planning.ipynb"


def activated(**extra):
    """nbgrader looks for alembic on PATH, and run_autograder for Python."""
    return os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"} | extra


@contextmanager
def kernel_sockets():
    """Settings for a KernelManager. Jupyter picks TCP ports some time before it binds them, so
    tests that run side by side can be given the same one. A socket's path must be short."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        yield {"transport": "ipc", "ip": f"{folder}/kernel"}


def nbgrader(course, *arguments):
    with kernel_sockets() as sockets:
        options = [f"--KernelManager.{name}={value}" for name, value in sockets.items()]
        return run(BIN / "nbgrader", *arguments, *options, cwd=course, env=activated())


def read_notebook(path):
    notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    return notebook


def cells_by_id(notebook):
    return {cell["id"]: cell for cell in notebook["cells"]}


def gradebook(course, student):
    """(automatic score, whether it needs a person) by the id of each graded cell."""
    query = """
        SELECT base_cell.name, auto_score, needs_manual_grade FROM grade
        JOIN base_cell ON base_cell.id = grade.cell_id
        JOIN submitted_notebook AS notebook ON notebook.id = grade.notebook_id
        JOIN submitted_assignment AS work ON work.id = notebook.assignment_id
        WHERE student_id = ?"""
    with closing(sqlite3.connect(course / "gradebook.db")) as database:
        rows = database.execute(query, (student,))
        return {name: (score, bool(waiting)) for name, score, waiting in rows}


def exported(course):
    nbgrader(course, "export")
    with (course / "grades.csv").open(encoding="utf-8") as file:
        return {row["student_id"]: row for row in csv.DictReader(file)}


def unzip(path, folder):
    """With each file's mode, which `extractall` drops."""
    with zipfile.ZipFile(path) as archive:
        for entry in archive.infolist():
            os.chmod(archive.extract(entry, folder), entry.external_attr >> 16)


def autograde(root, files, **environment):
    """Gradescope's results.json for these files, given the unpacked zip in root/source."""
    (root / "submission").mkdir(exist_ok=True)
    for old in (root / "submission").iterdir():
        old.unlink()
    for name, text in files.items():
        (root / "submission" / name).write_text(text, encoding="utf-8")
    environment = activated(AUTOGRADER_ROOT=str(root), **environment)
    # Not `run`: staff read the traceback of a fault in this script's output.
    done = run("sh", "-c", '"$0" 2>&1', root / "source" / "run_autograder", env=environment)
    return json.loads((root / "results" / "results.json").read_bytes()) | {"stdout": done.stdout}
