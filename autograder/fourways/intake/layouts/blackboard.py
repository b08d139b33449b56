"""Blackboard: `HW 2_mquill_attempt_2027-02-04-13-05-09_path_planning.py`, and a receipt.

The receipt's labels follow the course's language, so it is read by its shape.
"""

import re
from itertools import pairwise
from os.path import commonprefix

from fourways.intake.layouts.model import Attempt, Folder, Reading
from fourways.intake.model import Student
from fourways.intake.names import printable

LAYOUT = "Blackboard"
ATTEMPT = "(?i:attempt|poging|versuch|intento|tentativ[aeo])"
NAME = re.compile(
    rf"(?P<attempt>(?P<head>.+?)_{ATTEMPT}_"
    r"(?P<day>\d{4}-\d\d-\d\d)-(?P<clock>\d\d-\d\d-\d\d))"
    r"(?:\.txt|_(?P<file>.+))"
)
PERSON = re.compile(r"[^:\n]*: *(.*) \(([^()\n]+)\)")
TYPED = re.compile(
    r"^(?:Submission Field|Comments):\s*(?!There (?:is|are) no student)(\S.*)", re.MULTILINE
)
RECEIPT_BYTES = 100_000


def read(folder: Folder) -> Reading | None:
    names = folder.named_like(NAME)
    if not names:
        return None
    receipts = {
        found["attempt"]: folder.text(found["attempt"] + ".txt", RECEIPT_BYTES)
        for found in names.values()
    }
    students = _students({found["attempt"]: found["head"] for found in names.values()}, receipts)
    attempts: dict[str, Attempt] = {}
    for child, found in names.items():
        receipt = receipts[found["attempt"]]
        time = f"{found['day']} {found['clock'].replace('-', ':')}"
        student = students[found["head"]]
        attempt = attempts.setdefault(found["attempt"], Attempt(student, written_time=time))
        if found["file"]:
            attempt.take(folder, child, _original_name(receipt, child) or found["file"])
        else:
            attempt.names.append(child)
            attempt.notes += [
                f"Typed into Blackboard: {printable(text.strip()[:300])}"
                for text in TYPED.findall(receipt)
                if not text.strip().endswith(":")
            ]
    return Reading(LAYOUT, list(attempts.values()))


def assignment(name: str, username: str) -> str:
    """The title that a name in the download begins with."""
    found = NAME.fullmatch(name)
    return found["head"].removesuffix(f"_{username}") if found else ""


def _students(heads: dict[str, str], receipts: dict[str, str]) -> dict[str, Student]:
    """A head is `<assignment>_<username>`. Either may have underscores; a receipt settles it."""
    people = {}
    for attempt, head in heads.items():
        person = PERSON.match(receipts[attempt].lstrip()[:500])
        if person and head.endswith(f"_{person[2]}"):
            people[head] = (printable(person[1]), person[2])
    titles = [head.removesuffix(username) for head, (_, username) in people.items()]
    shared = commonprefix(titles or list(heads.values()))
    title = shared[: shared.rfind("_") + 1]
    students = {}
    for head in heads.values():
        name, username = people.get(head, ("", head.removeprefix(title)))
        students[head] = Student(username, name, {"username": username})
    return students


def _original_name(receipt: str, stored: str) -> str | None:
    """Blackboard mangles some names. The line above the stored name has the student's."""
    values = [printable(line.partition(":")[2].strip()) for line in receipt.splitlines()]
    original = next((before for before, value in pairwise(values) if value == stored), "")
    return re.split(r"[/\\]", original)[-1] or None
