"""What a class's rows come to, for the report and for the summary in the terminal."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from fourways.results.row import Mistake, Row
from fourways.term.model import Term

BANDS = 10


class Band(NamedTuple):
    low: float
    high: float
    students: int


class Rate(NamedTuple):
    passed: int
    held: int
    out_of: int


class Tally(NamedTuple):
    example: Mistake
    functions: set[str]  # where it was made
    rows: list[Row]


class QuestionMarks(NamedTuple):
    number: int
    out_of: float
    extra_credit: bool
    marks: list[float]
    unmarked: int


def distribution(scores: Sequence[float], most: float) -> list[Band]:
    """The top band also holds full marks and extra credit."""
    counts = Counter(min(int(score * BANDS / (most or 1)), BANDS - 1) for score in scores)
    return [Band(most * at / BANDS, most * (at + 1) / BANDS, counts[at]) for at in range(BANDS)]


def pass_rates(rows: Sequence[Row]) -> dict[str, dict[str, Rate]]:
    """By function and check, among those whose code was judged."""
    seen: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for row in rows:
        for name, result in row.totals.functions.items():
            for check in result.checks:
                seen[name][check.name][check.status] += 1
    return {
        name: {check: Rate(n["passed"], n["held"], n.total()) for check, n in checks.items()}
        for name, checks in seen.items()
    }


def common_mistakes(rows: Sequence[Row]) -> list[Tally]:
    """By code, the commonest first. A student counts once, in however many functions."""
    tallies: dict[str, Tally] = {}
    for row in rows:
        for mistake in row.mistakes:
            tally = tallies.setdefault(mistake.code, Tally(mistake, set(), []))
            tally.functions.add(mistake.function)
            if not tally.rows or tally.rows[-1] is not row:
                tally.rows.append(row)
    return sorted(tallies.values(), key=lambda tally: -len(tally.rows))


def question_marks(rows: Sequence[Row], term: Term) -> list[QuestionMarks]:
    """Among those who handed in answers."""
    sheets = [row.totals for row in rows if row.totals.written.questions and not row.no_answers]
    return [
        QuestionMarks(
            question.number,
            question.points,
            question.extra_credit,
            [
                points
                for totals in sheets
                if (points := totals.written.questions[question.number].points) is not None
            ],
            sum(question.number in totals.unmarked for totals in sheets),
        )
        for question in term.questions
        if sheets
    ]
