"""A student's feedback page: one file that needs no network.

It shows what staff decided, but never their reasons or the flags that are meant for them.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from fourways.pages.environment import environment
from fourways.results.record import Record
from fourways.results.totals import Totals
from fourways.term.model import Term
from pathcheck.render.html import diagnosis_html, viewer_assets
from pathcheck.result import Diagnosis

# Past this many bytes of maps and replays, the remaining diagnoses are shown in words alone.
PICTURE_BYTES = 110_000


class Fix(NamedTuple):
    function: str
    diagnosis: Diagnosis
    held: bool
    html: Markup


def feedback_page(record: Record, totals: Totals, term: Term) -> str:
    fixes = list(_fixes(record, totals, term))
    marks = totals.written.questions
    required = {q.number for q in term.questions if q.points and not q.extra_credit}
    template = environment().get_template("feedback.html")
    return template.render(
        record=record,
        totals=totals,
        term=term,
        fixes=fixes,
        viewer=Markup(viewer_assets() if fixes else ""),
        problems=[
            p for p in record.problems if not any(p.message in f.diagnosis.message for f in fixes)
        ],
        not_started=[name for name, f in totals.functions.items() if f.status == "not_started"],
        marking_begun=bool(totals.written.score) or not required <= set(totals.written.unmarked),
        questions=[(q, marks[q.number]) for q in term.questions if q.number in marks],
    )


def _fixes(record: Record, totals: Totals, term: Term) -> Iterator[Fix]:
    """In the handout's order, since each function builds on the last. Held ones come last.

    Once staff have settled a held function, or given a failing one full marks, it is left out.
    """
    room = PICTURE_BYTES
    for status in ("failing", "held"):
        for name, result in record.functions.items():
            settled = ("passing", "failing") if status == "held" else ("passing",)
            if result.status != status or totals.functions[name].status in settled:
                continue
            for diagnosis in result.diagnoses:
                html = diagnosis_html(diagnosis, term.tiles, name)
                if len(html.encode()) > room:
                    words = replace(diagnosis, map=(), start=None, expanded=())
                    html = diagnosis_html(words, term.tiles, name)
                room -= len(html.encode())
                yield Fix(name, diagnosis, status == "held", Markup(html))
