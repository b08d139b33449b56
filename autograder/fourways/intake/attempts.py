"""Take each student's latest attempt, and say what is known of its time."""

from collections import defaultdict
from datetime import datetime, timezone, tzinfo
from pathlib import Path
from posixpath import splitext

from fourways.intake.layouts.model import Attempt, Reading
from fourways.intake.model import Delivery, Handin
from fourways.intake.names import listed
from fourways.intake.times import course_zone
from fourways.term.model import LatePolicy

LEFT_BEHIND = "Only in an earlier attempt, and so not graded"
NEVER = datetime.min.replace(tzinfo=timezone.utc)


def latest_attempts(reading: Reading, source: Path, late: LatePolicy) -> list[Handin]:
    by_student = defaultdict(list)
    for attempt in reading.attempts:
        by_student[attempt.student.ids.get("brightspace") or attempt.student.id].append(attempt)
    zone = course_zone(late)
    return [_latest(attempts, reading.layout, source, zone) for attempts in by_student.values()]


def with_zone(time: datetime | None, zone: tzinfo | None) -> datetime | None:
    """With no zone known there is no due time either, and a guessed instant would mislead."""
    if time is None or time.tzinfo:
        return time
    return time.replace(tzinfo=zone) if zone else None


def zone_notes(times: list[datetime | None], late: LatePolicy) -> list[str]:
    zone = course_zone(late)
    if zone is None or all(time is None or time.tzinfo for time in times):
        return []
    if late.zone:
        return [f"The times have no zone. They were read as {late.zone}, the term's zone."]
    return [
        f"The times have no zone. They were read as {zone}, like the due time. "
        "If the clocks changed around then, set the term's zone."
    ]


def _left_behind(attempts: list[Attempt]) -> list[str]:
    """Some students hand in one file at a time. A kind of file that the last lacks shows it."""
    *earlier, last = attempts
    kinds = {splitext(entry.path)[1].lower() for entry in last.entries}
    paths = {entry.path for attempt in earlier for entry in attempt.entries if entry.kind == "file"}
    return sorted(path for path in paths if splitext(path)[1].lower() not in kinds)


def _latest(attempts: list[Attempt], layout: str, source: Path, zone: tzinfo | None) -> Handin:
    attempts.sort(key=lambda attempt: with_zone(attempt.time, timezone.utc) or NEVER)
    last = attempts[-1]
    notes, flags = list(last.notes), []
    if len(attempts) > 1 and all(attempt.time for attempt in attempts):
        count = len(attempts)
        notes.insert(0, f"Attempt {count} of {count} was graded, from {last.time:%Y-%m-%d %H:%M}.")
    elif len(attempts) > 1:
        flags.append(
            f"There are {len(attempts)} attempts, and not all of their times could be read. "
            f"{last.names[0]} was graded."
        )
    if missing := _left_behind(attempts):
        notes.append(f"{LEFT_BEHIND}: {listed(missing)}.")
    delivery = Delivery(
        layout, tuple(last.names), with_zone(last.time, zone), last.late, len(attempts), last.serial
    )
    return Handin(last.student, delivery, source, tuple(last.entries), tuple(notes), tuple(flags))
