"""Which work to grade: what is in the download, and what was graded under another term."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fourways.intake import Delivery, Handin, Student
from fourways.results.record import TermStamp


class Earlier(NamedTuple):
    """As much of an earlier grading as it takes to plan, and to say what changed."""

    student: Student
    delivery: Delivery | None
    term: TermStamp
    failed: bool
    score: float | None


@dataclass(frozen=True)
class Job:
    student: str
    handin: Handin | None = None  # None: grade the kept files again
    known: bool = True  # whether the student has a record already


class Plan(NamedTuple):
    jobs: list[Job]
    outdated: list[str]  # students whose work in the download is older than what is graded


def plan(handins: Sequence[Handin], earlier: dict[str, Earlier], term: TermStamp) -> Plan:
    jobs, outdated = {}, []
    for handin in handins:
        student = handin.student.id
        if student in earlier and _is_older(handin.delivery, earlier[student].delivery):
            outdated.append(student)
        else:
            jobs[student] = Job(student, handin, known=student in earlier)
    for student, before in earlier.items():
        if before.term != term or before.failed:
            jobs.setdefault(student, Job(student))
    return Plan(list(jobs.values()), outdated)


def _is_older(new: Delivery | None, old: Delivery | None) -> bool:
    """Where the platform gives no way to tell, the work graded last is taken to be the newer."""
    if new is None or old is None:
        return old is not None
    if new.time and old.time:
        return new.time < old.time
    if new.serial and old.serial and new.layout == old.layout:
        return new.serial < old.serial
    return False
