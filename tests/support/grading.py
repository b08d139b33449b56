"""Small classes to grade, and ways to read what came out."""

import csv
import json
import zipfile

from fourways.corpus import reference, skeleton
from fourways.term.tiles import DEFAULT_TILES

RIGHT = reference("path_planning", DEFAULT_TILES)
SKELETON = skeleton("path_planning", DEFAULT_TILES)
WRONG = RIGHT.replace("abs(p1[0] - p2[0])", "(p1[0] - p2[0])")  # loses manhattan_distance's 2
# Its astar works, but never calls find_neighbors, so two of its checks are held.
UNSEEN = RIGHT + "\n".join(
    source.replace("find_neighbors(", "around(")
    for source in (
        RIGHT[RIGHT.index("def find_neighbors") : RIGHT.index("def walk_back")],
        RIGHT[RIGHT.index("def astar") :],
    )
)
ANSWERS = "1. Nodes joined by edges.\n\n2. Only breadth-first search.\n"
ON_TIME = "2027-02-04-13-05-09"


def blackboard(student, time, name="path_planning.py"):
    return f"HW 2_{student}_attempt_{time}_{name}"


def write_class(folder, students):
    """A folder for each student. Their work is the source, or files by name."""
    for student, work in students.items():
        (folder / student).mkdir(parents=True, exist_ok=True)
        for name, text in ({"path_planning.py": work} if isinstance(work, str) else work).items():
            (folder / student / name).write_text(text, encoding="utf-8")
    return folder


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def write_term(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def result(out, student):
    return json.loads((out / "results" / f"{student}.json").read_bytes())


def feedback(out, student):
    return (out / "feedback" / f"{student}.html").read_text(encoding="utf-8")


def grades(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def scores(out):
    return {student: row["score"] for student, row in grades(out).items()}


def contents(folder):
    """Every file's bytes, but for the database's, whose pages lie in no fixed order."""
    return {
        str(path.relative_to(folder)): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.name != "marks.sqlite" and path.suffix != ".lock"
    }
