"""Facts, staff decisions and the term, added up. Every mark that anyone sees comes from here."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from fourways.marking.scores import WrittenScore
from fourways.results.adjustments import TOTAL, Adjustment
from fourways.results.lateness import Lateness, lateness
from fourways.results.record import Record
from fourways.term.model import Term
from fourways.wording import counted
from pathcheck.result import Check, FunctionResult
from pathcheck.text import number

Status = Literal["final", "incomplete", "absent", "excused", "refused", "fault"]


@dataclass(frozen=True)
class Totals:
    status: Status
    score: float | None  # so far. None is no mark: excused, refused, or a fault of ours
    max_score: float
    code: float | None
    functions: dict[str, FunctionResult]  # with changed marks, and without diagnoses
    written: WrittenScore
    written_so_far: float | None  # None until there is a mark, so that unmarked never reads as zero
    lateness: Lateness
    penalty: float
    adjustments: tuple[Adjustment, ...]
    undecided: tuple[str, ...]  # what a person must settle, apart from marking answers
    unmarked: tuple[int, ...]  # the questions that the total waits for

    @property
    def complete(self) -> bool:
        return not self.pending

    @property
    def pending(self) -> tuple[str, ...]:
        """Every reason why the mark cannot stand yet."""
        waiting = f"{counted(len(self.unmarked), 'written answer')} still to mark."
        return (*self.undecided, waiting) if self.unmarked else self.undecided

    @property
    def changed(self) -> set[str]:
        """The functions, checks and total whose marks staff have set."""
        return {change.target for change in self.adjustments if change.target}


def add_up(
    record: Record, decided: dict[str, Adjustment], written: WrittenScore, term: Term
) -> Totals:
    marks = {name: change.amount or 0 for name, change in decided.items() if change.target}
    functions = {name: _function(name, result, marks) for name, result in record.functions.items()}
    code = round(sum(result.score for result in functions.values()), 2)
    late = lateness(record.delivery, term.late, decided)
    answers, unmarked = written.score, written.unmarked
    written_so_far = answers if answers or (written.questions and not unmarked) else None
    penalty = round((code + answers) * late.percent / 100, 2)

    score: float | None = round(code + answers - penalty, 2)
    undecided = [*_doubts(record, decided, functions, late), *_outdated(record, decided, term)]
    status: Status
    if "excusal" in decided:
        status, score, penalty, undecided, unmarked = "excused", None, 0, [], ()
    elif TOTAL in marks:
        score, penalty, unmarked = marks[TOTAL], 0, ()
        undecided = list(_outdated(record, {TOTAL: decided[TOTAL]}, term))
        status = "incomplete" if undecided else "final"
    elif record.fault:
        status, score, undecided = "fault", None, [record.fault]
    elif record.refusal:
        status, score, undecided = "refused", None, [record.refusal]
    elif record.delivery is None:
        status = "absent"
    else:
        status = "incomplete" if undecided or unmarked else "final"
    return Totals(
        status=status,
        score=score,
        max_score=term.max_score,
        code=code if record.assessment else None,
        functions=functions,
        written=written,
        written_so_far=written_so_far,
        lateness=late,
        penalty=penalty,
        adjustments=tuple(decided.values()),
        undecided=tuple(undecided),
        unmarked=unmarked,
    )


def maximums(record: Record, term: Term) -> dict[str, float]:
    """Each mark that staff can set, and the most that it can be."""
    most = {TOTAL: term.code_points + sum(question.points for question in term.questions)}
    for name, result in record.functions.items():
        most[name] = result.max_score
        most |= {f"{name}.{check.name}": check.max_score for check in result.checks}
    return {name: round(points, 2) for name, points in most.items()}


def _function(name: str, result: FunctionResult, marks: dict[str, float]) -> FunctionResult:
    if not any(target.partition(".")[0] == name for target in marks):
        return replace(result, diagnoses=()) if result.diagnoses else result
    checks = tuple(_check(check, marks.get(f"{name}.{check.name}")) for check in result.checks)
    score = min(marks.get(name, round(sum(check.score for check in checks), 2)), result.max_score)
    if name not in marks and any(check.status == "held" for check in checks):
        return FunctionResult("held", score, result.max_score, checks)
    full = score == result.max_score
    return FunctionResult("passing" if full else "failing", score, result.max_score, checks)


def _check(check: Check, mark: float | None) -> Check:
    if mark is None:
        return check
    status: Literal["passed", "failed"] = "passed" if mark >= check.max_score else "failed"
    return replace(check, status=status, score=min(mark, check.max_score))


def _doubts(
    record: Record,
    decided: dict[str, Adjustment],
    functions: dict[str, FunctionResult],
    late: Lateness,
) -> Iterator[str]:
    if "accept" not in decided or decided["accept"].work != record.digest:
        yield from record.flags
    for name, result in functions.items():
        held = [f"{name}.{check.name}" for check in result.checks if check.status == "held"]
        if held and name not in decided:
            yield (
                f"{name} could not be watched. Read it, then set {' and '.join(held)} "
                "with adjust --mark."
            )
    if late.undecided:
        yield f"{late.note} Give the time with adjust --submitted, or use --waive."


def _outdated(record: Record, decided: dict[str, Adjustment], term: Term) -> Iterator[str]:
    """These still count, but the total is not final until someone has looked again."""
    for change in decided.values():
        again = f"Set it again, or use adjust --remove {change.name}."
        if change.kind in ("mark", "submitted") and change.work != record.digest:
            yield f"The work was replaced after staff decided: {change.words}. {again}"
        elif change.target and (change.amount or 0) > (
            most := maximums(record, term).get(change.target, 0)
        ):
            yield f"Staff decided: {change.words}. It is now out of {number(most)}. {again}"
