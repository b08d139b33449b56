"""Canvas: `quillmara_LATE_4821_90317_path_planning.py`, a user's id and then the file's."""

import re
from statistics import median

from fourways.intake.layouts.model import Attempt, Folder, Reading, numbered_id
from fourways.intake.model import Student

LAYOUT = "Canvas"
NAMED = r"(?P<name>\S*?)_(?P<late>LATE_|late_)?(?P<user>\d{1,20})"
ANONYMOUS = r"(?P<late>LATE_)?anon_(?P<user>[A-Za-z0-9]{5})"
FILE = r"_(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
ANY_NAME = re.compile(re.sub(r"\?P<\w+>", "?:", f"(?:{NAMED}|{ANONYMOUS}){FILE}"))


def read(folder: Folder) -> Reading | None:
    names = folder.named_like(ANY_NAME)
    if not any(map(folder.is_file, names)):
        return None
    readings = {name: _readings(name) for name in names}
    certain = [int(found[0]["attachment"] or 0) for found in readings.values() if len(found) == 1]
    typical = median(filter(None, certain)) if any(certain) else None
    attempts: dict[str, Attempt] = {}
    for name, options in readings.items():
        found = min(options, key=lambda option: _doubt(option, typical))
        student = _student(found)
        attempt = attempts.setdefault(student.id, Attempt(student, late=False))
        attempt.late = attempt.late or bool(found["late"])
        if found["attachment"]:
            attempt.serial = max(attempt.serial or 0, int(found["attachment"]))
        attempt.take(folder, name, found["file"] or found["entry"])
    reading = Reading(LAYOUT, list(attempts.values()))
    return None if _are_other_numbers(reading.attempts) else reading


def _are_other_numbers(attempts: list[Attempt]) -> bool:
    """`quill_2027_02_hw.py` and `cs_101_4821_hw.py` fit too, but 2027 and 101 are nobody."""
    if len(attempts) == 1:
        paths = [entry.path for entry in attempts[0].entries]
        return len(set(paths)) < len(paths)
    return 2 * len({tuple(attempt.student.ids.values()) for attempt in attempts}) <= len(attempts)


def returnable(name: str, latest_attachment: int | None) -> str:
    """Canvas reads the first two numbers of a returned file's name, so a group's must go."""
    found = min(_readings(name), key=lambda option: _doubt(option, latest_attachment))
    start = found.start("user")
    return re.sub(r"_(?=\d+_)", "", name[:start]).lstrip("0123456789") + name[start:]


def _readings(name: str) -> list[re.Match[str]]:
    """A group's name can end in a number, and a file's can begin with one."""
    if anonymous := re.fullmatch(ANONYMOUS + FILE, name):
        return [anonymous]
    pattern = re.compile(NAMED + FILE)
    first = pattern.fullmatch(name)
    assert first
    second = None if first["late"] else pattern.fullmatch(name, first.start("user"))
    return [first, second] if second else [first]


def _doubt(found: re.Match[str], typical_attachment: float | None) -> float:
    """The files of one assignment were uploaded at about one time, so their ids are close."""
    if found["late"] or not found["attachment"]:
        return -1
    if typical_attachment is None:
        return len(found["user"]) < 3
    return abs(int(found["attachment"]) - typical_attachment)


def _student(found: re.Match[str]) -> Student:
    if "name" not in found.groupdict():
        return Student(f"anon_{found['user']}", ids={"anonymous": found["user"]})
    name = found.string[: found.end("name")]
    return Student(numbered_id(name, found["user"]), name, {"canvas": found["user"]})
