"""From what staff type to adjustments that make sense for this student and this term."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from math import nan
from typing import get_args

from fourways.errors import UserError
from fourways.intake.matching import name_keys
from fourways.intake.names import words
from fourways.intake.times import CLOCK, course_zone, read_time
from fourways.results.adjustments import TOTAL, Adjustment, Kind, moment
from fourways.results.folder import Results
from fourways.results.record import Record
from fourways.results.totals import maximums
from fourways.term.model import LatePolicy, Term
from pathcheck.text import number

LENGTH = re.compile(r"\+?(\d{1,4}(?:\.\d+)?) *(d|days?|h|hours?|)", re.IGNORECASE)
ZONE_NAME = re.compile(r"\b[A-Z]{2,4}T$")


@dataclass(frozen=True)
class Request:
    extension: str | None
    submitted: str | None
    waive: bool
    excuse: bool
    accept: bool
    total: str | None
    marks: tuple[str, ...]  # each NAME=POINTS

    @property
    def empty(self) -> bool:
        return all(value in (None, False, ()) for value in vars(self).values())


def find_student(results: Results, typed: str) -> Record:
    """By id or, failing that, by name or by any id that the platform or the roster gave."""
    ids = results.students()
    if typed in ids:
        return results.record(typed)
    students = [record.student for record in results.records()]
    wanted, letters = typed.strip().casefold(), "".join(words(typed))
    matches = [
        student.id
        for student in students
        if wanted in map(str.casefold, (student.id, *student.ids.values()))
        or letters in name_keys(student)
    ]
    if len(matches) == 1:
        return results.record(matches[0])
    if matches:
        raise UserError(f"{typed!r} could be {' or '.join(matches)}. Give one of those.")
    close = get_close_matches(typed, ids) or [name for name in ids if wanted in name.casefold()][:3]
    fix = f"Did you mean {' or '.join(close)}?" if close else "Use an id from grades.csv."
    raise UserError(
        f"There is no student {typed!r} in {results.path}. {fix} "
        "To add those who have handed in nothing, grade again with --roster."
    )


def adjustments_for(
    request: Request, reason: str, record: Record, term: Term
) -> Iterator[Adjustment]:
    if request.extension is not None:
        yield _extension(request.extension, reason, term.late)
    if request.submitted is not None:
        if record.delivery is None:
            raise UserError(f"{record.student.id} has handed in nothing. Grade their work first.")
        time = _time(request.submitted, term.late, "--submitted")
        yield Adjustment("submitted", reason, time=time, work=record.digest)
    if request.waive:
        yield Adjustment("waiver", reason)
    if request.excuse:
        yield Adjustment("excusal", reason)
    if request.accept:
        if not record.flags:
            raise UserError(f"{record.student.id} has no flagged files, so nothing to accept.")
        yield Adjustment("accept", reason, work=record.digest)
    total = [] if request.total is None else [f"{TOTAL}={request.total}"]
    for typed in (*request.marks, *total):
        target, points = _mark(typed, maximums(record, term))
        yield Adjustment("mark", reason, target, points, work=record.digest)


def check_removable(name: str, decided: dict[str, Adjustment], record: Record, term: Term) -> None:
    """A name that is gone already passes, so that a stopped command can be run again."""
    if name not in {*decided, *get_args(Kind), *maximums(record, term)} - {"mark"}:
        has = ", ".join(decided) or "none"
        raise UserError(f"No adjustment is called {name!r}. {record.student.id} has: {has}.")


def _extension(typed: str, reason: str, late: LatePolicy) -> Adjustment:
    if late.due is None:
        raise UserError("The term has no due time to extend. Set `due` in it and grade again.")
    if length := LENGTH.fullmatch(typed.strip()):
        days = float(length[1]) / (24 if length[2].lower().startswith("h") else 1)
        return Adjustment("extension", reason, amount=days)
    day_only = not CLOCK.search(typed) and read_time(f"{typed} 23:59:59")
    time = _time(f"{typed} 23:59:59" if day_only else typed, late, "--extension")
    if time < late.due:
        due = moment(late.due.astimezone(course_zone(late)))
        raise UserError(f"{moment(time)} is before the due time, {due}. Give a later time.")
    return Adjustment("extension", reason, time=time)


def _time(typed: str, late: LatePolicy, option: str) -> datetime:
    if late.due is None:
        raise UserError("The term has no due time to compare with. Set `due` and grade again.")
    time = read_time(typed)
    if time is None:
        length = ", or a length like 2d or 36h" if option == "--extension" else ""
        raise UserError(f'{option} {typed!r} is unclear. Write "2027-02-06 23:59"{length}.')
    if time.tzinfo:
        return time
    time = time.replace(tzinfo=course_zone(late))
    if (zone := ZONE_NAME.search(typed.strip())) and zone[0] != time.tzname():
        raise UserError(
            f"{option} {typed!r}: the course's zone is then {time.tzname()}. "
            f"Give the time in that, or write an offset like -08:00 in place of {zone[0]}."
        )
    return time


def _mark(typed: str, most: dict[str, float]) -> tuple[str, float]:
    target, _, figure = (text.strip() for text in typed.partition("="))
    if target not in most:
        names = get_close_matches(target, most) or [name for name in most if "." not in name]
        raise UserError(
            f"This student has no mark called {target!r}. "
            f"Write --mark NAME=POINTS, with a name such as: {', '.join(names)}."
        )
    try:
        points = float(figure.replace(",", "."))
    except ValueError:
        points = nan
    if not 0 <= points <= most[target]:
        raise UserError(f"{target} takes points from 0 to {number(most[target])}, not {figure!r}.")
    return target, round(points, 2)
