"""Join a download to the roster and to the students already graded, and settle everyone's id."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from fourways.intake.attempts import with_zone, zone_notes
from fourways.intake.layouts.model import numbered_id
from fourways.intake.matching import PLATFORMS, conflict, name_keys, pair, teams
from fourways.intake.model import Handin, Student
from fourways.intake.names import digest, listed, safe_name
from fourways.intake.roster import Person
from fourways.intake.times import course_zone, read_time, read_times, unclear_time
from fourways.term.model import LatePolicy


def join_roster(
    handins: list[Handin], roster: list[Person], late: LatePolicy
) -> tuple[list[Handin], list[str]]:
    """Add names, a handin for each member of a team, and the absent. The notes are for staff."""
    rows = [person.student for person in roster]
    members = teams([handin.student for handin in handins], rows)
    alone = [handin for at, handin in enumerate(handins) if at not in members]
    pairs = pair([handin.student for handin in alone], rows)
    found = {
        row: replace(alone[at], student=_merged(alone[at].student, rows[row]))
        for at, row in pairs.items()
    }
    for at, team in members.items():
        for row in team:
            found.setdefault(row, replace(handins[at], student=_with_id(rows[row])))
    times = read_times(person.time for person in roster)
    joined = [_timed(handin, roster[row], times[row], late) for row, handin in found.items()]
    notes = zone_notes([times[row] for row in found], late)

    strangers = [handin for at, handin in enumerate(alone) if at not in pairs]
    if strangers:
        ids = listed([handin.student.id for handin in strangers], most=len(strangers))
        notes.append(f"Graded, but not on the roster or not told apart from a namesake: {ids}.")
    # Someone whose work may be among these must not be called absent.
    doubtful = {key: handin.student for handin in strangers for key in name_keys(handin.student)}
    anonymous = any("anonymous" in handin.student.ids for handin in strangers)
    absent = [
        Handin(_with_id(row))
        for at, row in enumerate(rows)
        if at not in found
        and not anonymous
        and all(conflict(row, doubtful[key]) for key in name_keys(row) & doubtful.keys())
    ]
    return joined + strangers + absent, notes


def settle_ids(handins: list[Handin], known: Sequence[Student]) -> tuple[list[Handin], list[str]]:
    """Those already known keep their ids, and are not absent. The rest get safe, unused ones."""
    handins = sorted(handins, key=lambda handin: (handin.delivery is None, handin.student.id))
    pairs = pair([handin.student for handin in handins], known)
    taken = {student.id.casefold() for student in known}
    settled, notes = [], []
    for at, handin in enumerate(handins):
        student = handin.student
        if at not in pairs:
            student = replace(student, id=_unused_id(student, taken))
        elif handin.delivery is None:
            continue
        else:
            earlier = known[pairs[at]]
            if student.ids.items().isdisjoint(earlier.ids.items()):
                notes.append(f"{student.id} was taken to be {earlier.id}, who is already listed.")
            student = replace(_merged(student, earlier), id=earlier.id)
        settled.append(replace(handin, student=student))
    return sorted(settled, key=lambda handin: handin.student.id), notes


def _merged(student: Student, record: Student) -> Student:
    """A roster has the better name: Canvas's download gives only `quillmara`."""
    name = max(record.name, student.name, key=lambda name: (" " in name, bool(name)))
    return Student(student.id, name, record.ids | student.ids, student.group or record.group)


def _with_id(row: Student) -> Student:
    """An id for someone whom only the roster names."""
    for kind in ("username", "github", "id", "email", "sis"):
        if kind in row.ids:
            return replace(row, id=row.ids[kind])
    number = next((row.ids[kind] for kind in PLATFORMS if kind in row.ids), None)
    return replace(row, id=numbered_id(row.name, number) if number else row.name)


def _timed(handin: Handin, person: Person, time: datetime | None, late: LatePolicy) -> Handin:
    """Moodle and GitHub Classroom keep the times in their gradebooks, not in their downloads."""
    if handin.delivery is None or handin.delivery.time or person.time in ("", "-"):
        return handin
    if time is None:
        flags = (*handin.flags, unclear_time(person.time))
        return replace(handin, flags=flags) if late.due else handin
    zone = course_zone(late)
    extended = with_zone(read_time(person.extension), zone)
    return replace(
        handin, delivery=replace(handin.delivery, time=with_zone(time, zone), extended=extended)
    )


def _unused_id(student: Student, taken: set[str]) -> str:
    name = safe_name(student.id)
    while name.casefold() in taken:
        name = f"{safe_name(student.id)}-{digest(name + repr(student))}"
    taken.add(name.casefold())
    return name
