"""`report.html`: the class at a glance, for staff."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean, median

from fourways.intake.model import Unassigned
from fourways.pages import figures
from fourways.pages.environment import environment
from fourways.results.row import Row
from fourways.term.model import Term


def report_page(
    rows: Sequence[Row], term: Term, unassigned: Mapping[str, Sequence[Unassigned]]
) -> str:
    handed_in = [row for row in rows if row.delivery]
    scores = [row.totals.score for row in handed_in if row.totals.score is not None]
    template = environment().get_template("report.html")
    return template.render(
        term=term,
        rows=rows,
        unassigned=unassigned,
        scores=scores,
        code=[row.totals.code for row in rows if row.totals.code is not None],
        mean=fmean,
        median=median,
        statuses=Counter(row.totals.status for row in rows),
        lateness=Counter(row.totals.lateness.status for row in handed_in),
        unmarked=sum(len(row.totals.unmarked) for row in rows),
        distribution=figures.distribution,
        rates=figures.pass_rates(rows),
        mistakes=figures.common_mistakes(rows),
        questions=figures.question_marks(rows, term),
    )
