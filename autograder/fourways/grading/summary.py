"""What `fourways grade` says when it is done."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from shlex import quote
from statistics import median

from fourways.grading.batch import Outcome
from fourways.pages.figures import common_mistakes
from fourways.wording import counted, mark_words
from pathcheck.text import number

LONGEST_LIST = 15  # of what the report lists in full


def summary(outcome: Outcome, out: Path, seconds: float) -> Iterator[str]:
    yield from _download(outcome)
    yield ""
    yield from _marks(outcome, seconds)
    yield from _changes(outcome)
    waiting = [f"{row.student.id}: {why}" for row in outcome.rows for why in row.attention]
    if len(waiting) > LONGEST_LIST:
        waiting[LONGEST_LIST:] = [f"And {len(waiting) - LONGEST_LIST} more, in the report."]
    yield from _section("Needs a person", waiting)
    yield ""
    yield f"Report: {out / 'report.html'}"
    yield f"Grades: {out / 'grades.csv'}"
    if unmarked := sum(len(row.totals.unmarked) for row in outcome.rows):
        yield f"Totals are incomplete: {counted(unmarked, 'written answer')} still to mark."
        yield f"Next:   fourways mark {quote(str(out))}"


def _download(outcome: Outcome) -> Iterator[str]:
    download = outcome.download
    yield f"Term:   {outcome.term.name}"
    yield f"Layout: {download.layout}"
    yield from download.notes
    entries = [f"{entry.path}: {entry.reason}" for entry in download.unassigned]
    yield from _section("Not given to any student", entries)
    yield from _section("Skipped, since a later attempt is graded already", outcome.outdated)


def _marks(outcome: Outcome, seconds: float) -> Iterator[str]:
    rows, full = outcome.rows, outcome.term.code_points
    handed_in = sum(handin.delivery is not None for handin in outcome.download.handins)
    graded = handed_in - len(outcome.outdated) + outcome.from_kept
    kept = f", {outcome.from_kept} of them from kept files" if outcome.from_kept else ""
    yield f"Graded {counted(graded, 'submission')} in {seconds:.1f} s{kept}."
    statuses = Counter(row.totals.status for row in rows).most_common()
    standing = ", ".join(f"{count} {status}" for status, count in statuses)
    yield f"{counted(len(rows), 'student')}: {standing}."
    if code := [row.totals.code for row in rows if row.totals.code is not None]:
        yield (
            f"Code: median {number(median(code))} of {number(full)}; "
            f"{code.count(full)} with full marks, {code.count(0)} with none."
        )
    for example, _, makers in common_mistakes(rows)[:1]:
        yield f"Commonest mistake: {example.code}, by {counted(len(makers), 'student')}."

    lateness = Counter(row.totals.lateness.status for row in rows if row.delivery)
    if lateness["late"]:
        yield f"Late: {lateness['late']}."
    if lateness["flagged"]:
        yield f"Late by the platform's flag alone, so with no penalty taken: {lateness['flagged']}."
    if lateness["unknown"]:
        yield f"No time in the download, so lateness was not judged: {lateness['unknown']}."


def _changes(outcome: Outcome) -> Iterator[str]:
    before = outcome.before
    if not before:
        return
    now = {row.student.id: row.totals.score for row in outcome.rows}
    changed = [
        f"{student}: {mark_words(before[student])} -> {mark_words(score)}"
        for student, score in now.items()
        if before.get(student, score) != score
    ]
    yield from _section("Marks changed", changed) if changed else ("", "No earlier mark changed.")
    yield from _section("Added", [f"{s}: {mark_words(now[s])}" for s in now if s not in before])


def _section(title: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield from ("", f"{title}:", *(f"  {line}" for line in lines))
