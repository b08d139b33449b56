"""nbgrader: `submitted/<student>/<assignment>/`, with the time in `timestamp.txt`."""

from collections import Counter

from fourways.intake.layouts.model import Attempt, Folder, Reading
from fourways.intake.model import Student, Unassigned
from pathcheck.parts import MAIN

LAYOUT = "nbgrader"
SUBMITTED = "submitted"
TIMESTAMP = "timestamp.txt"
NOT_WORK = (TIMESTAMP, "submission_secret.txt")


def read(folder: Folder) -> Reading | None:
    homes = [folder.inside(child) for child in folder.children if not folder.is_file(child)]
    assignment = _assignment(folder, homes)
    if assignment is None:
        return None
    reading = Reading(LAYOUT, [], tuple(home.name for home in homes))
    for home in homes:
        reading.unassigned += [
            Unassigned(f"{home.name}/{child}", f"it is not in the assignment {assignment}")
            for child in home.children
            if child != assignment
        ]
        if assignment in home.children:
            reading.attempts.append(_attempt(home.name, home.inside(assignment)))
    return reading


def _assignment(folder: Folder, homes: list[Folder]) -> str | None:
    """A course has many assignments. Ours is the one in which most students have our file."""
    inner = [
        home.inside(child) for home in homes for child in home.children if not home.is_file(child)
    ]
    stamped = sum(
        any(
            entry.path.endswith(f"/{TIMESTAMP}") and entry.path.count("/") == 1
            for entry in home.entries
        )
        for home in homes
    )
    counts = Counter(work.name for work in inner)
    shared = folder.name == SUBMITTED and 2 * max(counts.values(), default=0) > len(homes)
    files_at_home = any(
        home.is_file(child) and home.may_hold_code(child)
        for home in homes
        for child in home.children
    )
    if 2 * stamped <= len(homes) and (files_at_home or not shared):
        return None
    ours = Counter(
        work.name
        for work in inner
        if any(MAIN.name in entry.path.lower() for entry in work.entries)
    )
    return max(counts, key=lambda name: (name == MAIN.name, ours[name], counts[name]))


def _attempt(student: str, work: Folder) -> Attempt:
    return Attempt(
        Student(student, ids={"folder": student}),
        [student],
        [entry for entry in work.entries if entry.path not in NOT_WORK],
        work.text(TIMESTAMP).strip(),
    )
