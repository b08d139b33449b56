"""Moodle: `Mara Quill_5510_assignsubmission_file`, as a folder or before each file's name.

The number is a participant's, for this assignment only, or a team's. The default team has none.
"""

import re

from fourways.intake.layouts.model import Attempt, Folder, Reading, numbered_id
from fourways.intake.model import Student

LAYOUT = "Moodle"
NAME = re.compile(
    r"(?P<prefix>(?P<name>.+?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+)(?:_(?P<file>.*))?"
)


def read(folder: Folder) -> Reading | None:
    names = folder.named_like(NAME)
    attempts: dict[tuple[str, str], Attempt] = {}
    for child, found in names.items():
        name, number = found["name"], found["number"]
        student = Student(
            numbered_id(name, number or "team"), name, {"moodle": number} if number else {}
        )
        attempts.setdefault((name, number), Attempt(student)).take(folder, child, found["file"])
    return Reading(LAYOUT, list(attempts.values())) if attempts else None


def prefix(name: str) -> str:
    """What to put before a file's name, for Moodle to take it as the same student's."""
    found = NAME.fullmatch(name)
    return f"{found['prefix']}_" if found and found["file"] else f"{name}/"
