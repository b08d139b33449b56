"""Take each student's latest attempt, and say what is known of its time."""

import os
from collections import defaultdict
from datetime import datetime, timezone, tzinfo
from pathlib import Path
from posixpath import splitext

from fourways.intake.layouts.model import Attempt, Reading
from fourways.intake.model import Delivery, Handin
from fourways.intake.names import listed
from fourways.intake.times import course_zone, read_times, unclear_time
from fourways.term.model import LatePolicy

LEFT_BEHIND = "Only in an earlier attempt, and so not graded"
NEVER = datetime.min.replace(tzinfo=timezone.utc)


def latest_attempts(reading: Reading, source: Path, late: LatePolicy) -> list[Handin]:
    by_student = defaultdict(list)
    times = read_times(attempt.written_time for attempt in reading.attempts)
    for attempt, time in zip(reading.attempts, times, strict=True):
        attempt.time = time
        if late.due and attempt.written_time and not time:
            attempt.flags.append(unclear_time(attempt.written_time))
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


def _copy(source: Path, attempt: Attempt) -> str:
    """It stays the same only while the zip, or the student's files on disk, are left untouched."""
    changed = max((entry.changed for entry in attempt.entries), default=0)
    return f"{os.fsencode(source.name)!r} {changed or source.stat().st_ctime_ns}"


def _latest(attempts: list[Attempt], layout: str, source: Path, zone: tzinfo | None) -> Handin:
    attempts.sort(key=lambda it: (with_zone(it.time, timezone.utc) or NEVER, it.serial or 0))
    last = attempts[-1]
    notes, flags = list(last.notes), list(last.flags)
    count = len(attempts)
    if count > 1 and all(attempt.time for attempt in attempts):
        notes.insert(0, f"Attempt {count} of {count} was graded, from {last.time:%Y-%m-%d %H:%M}.")
    elif count > 1 and all(attempt.serial for attempt in attempts):
        notes.insert(0, f"Attempt {count} of {count} was graded, the last to be uploaded.")
    elif count > 1:
        flags.append(
            f"There are {count} attempts, and not all of their times could be read. "
            f"{last.names[0]} was graded."
        )
    if missing := _left_behind(attempts):
        notes.append(f"{LEFT_BEHIND}: {listed(missing)}.")
    delivery = Delivery(
        last.layout or layout,
        tuple(last.names),
        with_zone(last.time, zone),
        last.late,
        count,
        last.serial,
        copy=_copy(source, last),
    )
    return Handin(last.student, delivery, source, tuple(last.entries), tuple(notes), tuple(flags))
