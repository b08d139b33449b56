"""Gradescope: `submission_9001/` folders, whose owners only `submission_metadata.yml` knows."""

import re
from typing import Any

from fourways.errors import UserError
from fourways.intake.layouts.model import Attempt, Folder, Reading
from fourways.intake.limits import MB
from fourways.intake.model import Student, Unassigned
from fourways.intake.names import printable

LAYOUT = "Gradescope"
METADATA = "submission_metadata.yml"
METADATA_BYTES = 300 * MB
# Each submission's test results and earlier attempts are most of the file, and are not needed.
UNUSED = re.compile(
    r"^(?:\.\.\.|  :(?:results|history):.*(?:\n(?:   .*|  -.*|\.\.\.|\r?)$)*)\r?$", re.MULTILINE
)


def read(folder: Folder) -> Reading | None:
    if METADATA not in folder.children:
        return None
    reading = Reading(LAYOUT, [], (METADATA,))
    for child, record in _metadata(folder).items():
        students = _submitters(record, child)
        if child not in folder.children:
            names = ", ".join(student.name or student.id for student in students)
            reading.unassigned.append(
                Unassigned(
                    printable(child),
                    f"{METADATA} lists it for {names}, but it is not in the download",
                )
            )
            continue
        for student in students:
            attempt = Attempt(student, written_time=_created_at(record))
            attempt.take(folder, child)
            reading.attempts.append(attempt)
    return reading


def _metadata(folder: Folder) -> dict[str, Any]:
    import yaml

    # The base loader builds only text, whatever Ruby tags there are, and keeps an id's zeros.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    advice = "Export the submissions from Gradescope again."
    try:
        records = yaml.load(UNUSED.sub("", folder.text(METADATA, METADATA_BYTES)), loader)
    except (yaml.YAMLError, RecursionError) as error:
        raise UserError(f"{METADATA} is damaged, so nobody can be named. {advice}") from error
    if not isinstance(records, dict):
        raise UserError(f"{METADATA} lists no submissions. {advice}")
    return {child: record for child, record in records.items() if isinstance(record, dict)}


def _created_at(record: dict[str, Any]) -> str:
    """Ruby may write a time as an object, with the instant under `utc`."""
    time = record.get(":created_at", "")
    return str(time.get("utc", "") if isinstance(time, dict) else time)


def _submitters(record: dict[str, Any], child: str) -> list[Student]:
    people = [person for person in record.get(":submitters", []) if isinstance(person, dict)]
    students = []
    for person in people:
        name, sid, email = (
            printable(str(person.get(key, ""))) for key in (":name", ":sid", ":email")
        )
        ids = {
            kind: value
            for kind, value in (("email", email), ("sis", sid))
            if value not in ("", "null", "~")
        }
        group = child if len(people) > 1 else ""
        students.append(Student(next(iter(ids.values()), f"{name} {child}"), name, ids, group))
    return students
