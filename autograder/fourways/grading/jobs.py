"""Which work to grade: what is in the download, and what was graded under another term."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fourways.intake import Delivery, Handin, Student
from fourways.results.record import TermStamp

REPLACED = "other work has replaced this download's. To go back to it, rename the download."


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
    outdated: list[str]  # a line for each student whose work is older than what is graded


def plan(handins: Sequence[Handin], earlier: dict[str, Earlier], term: TermStamp) -> Plan:
    jobs, outdated = {}, []
    for handin in handins:
        student = handin.student.id
        new, old = handin.delivery, earlier[student].delivery if student in earlier else None
        if _is_older(new, old):
            outdated.append(student)
        elif new and old and new.copy in old.replaced:
            outdated.append(f"{student}: {REPLACED}")
        else:
            if new and old:
                handin = replace(handin, delivery=replace(new, replaced=_replaced(new, old)))
            jobs[student] = Job(student, handin, known=student in earlier)
    for student, before in earlier.items():
        if before.term != term or before.failed:
            jobs.setdefault(student, Job(student))
    return Plan(list(jobs.values()), outdated)


def _replaced(new: Delivery, old: Delivery) -> tuple[str, ...]:
    """So that running an earlier command again does not undo the late work graded since."""
    same_upload = (new.time or new.serial) and (new.time, new.serial) == (old.time, old.serial)
    return old.replaced if same_upload or new.copy == old.copy else (*old.replaced, old.copy)


def _is_older(new: Delivery | None, old: Delivery | None) -> bool:
    """Where the platform gives no way to tell, the work graded last is taken to be the newer."""
    if new is None or old is None:
        return old is not None
    if new.time and old.time:
        return new.time < old.time
    if new.serial and old.serial and new.layout == old.layout:
        return new.serial < old.serial
    return False
