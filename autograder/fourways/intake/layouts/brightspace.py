"""Brightspace: `30412-77105 - Mara Quill - Feb 4, 2027 105 PM`, a folder or a file's prefix."""

import re

from fourways.intake.layouts.model import Attempt, Folder, Reading, numbered_id
from fourways.intake.model import Student

LAYOUT = "Brightspace"
# A name may hold " - " itself. The hour is not padded, so the last two digits are the minutes.
NAME = re.compile(
    r"(?P<attempt>(?P<user>\d+)-\d+ - (?:(?P<username>[a-z0-9][a-z0-9._@]*) - )?(?P<name>.+?) - "
    r"(?P<day>(?:(?! - ).)*?\d{4}(?:(?! - ).)*?) (?P<hour>\d\d?)[:_.h]?(?P<minute>\d\d)"
    r"(?P<half> ?[AaPp]\.?[Mm]\.?)?)(?: - (?P<file>.+))?"
)


def read(folder: Folder) -> Reading | None:
    attempts: dict[str, Attempt] = {}
    for child, found in folder.named_like(NAME).items():
        ids = {"brightspace": found["user"]}
        if found["username"]:
            ids["username"] = found["username"]
        student = Student(numbered_id(found["name"], found["user"]), found["name"], ids)
        time = f"{found['day']} {found['hour']}:{found['minute']}{found['half'] or ''}"
        attempt = attempts.setdefault(found["attempt"], Attempt(student, written_time=time))
        attempt.take(folder, child, found["file"])
    return Reading(LAYOUT, list(attempts.values()), ("index.html",)) if attempts else None
