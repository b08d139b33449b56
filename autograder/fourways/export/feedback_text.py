"""A student's feedback as plain text, for where a page cannot go."""

from collections.abc import Iterator

from fourways.results.record import Record
from fourways.results.totals import Totals
from fourways.term.model import Term
from pathcheck.render.text import diagnosis_text, printable, wrap
from pathcheck.text import number

NO_ANSWERS = "None were found among your files. If you did hand them in, tell the course staff."


def feedback_text(record: Record, totals: Totals | None, term: Term) -> str:
    """Without `totals` it is only about the code, and so fit for a whole team to read."""
    blocks = [f"Feedback: {term.name}"]
    if totals:
        blocks += _total(totals)
    notes = (record.refusal, *record.notes, *(problem.message for problem in record.problems))
    blocks += [wrap(note) for note in notes if note]
    for name, result in record.functions.items():
        marked = totals.functions[name] if totals else result
        held = ", and staff have yet to decide the rest" if marked.status == "held" else ""
        blocks.append(f"== {name}: {number(marked.score)} of {number(marked.max_score)}{held}")
        blocks += [diagnosis_text(diagnosis, term.tiles) for diagnosis in result.diagnoses]
    if totals and totals.written.questions:
        none = record.written and record.written.nothing_handed_in and not record.written.maps
        marks = wrap(NO_ANSWERS) if none else "\n".join(_written(totals, term))
        blocks += ["== Written answers", marks]
    return printable("\n\n".join(blocks)) + "\n"


def _total(totals: Totals) -> Iterator[str]:
    if totals.score is None:
        yield "You are excused." if totals.status == "excused" else "There is no mark yet."
    else:
        so_far = "" if totals.complete else " so far; it is not final"
        yield f"Total: {number(totals.score)} of {number(totals.max_score)}{so_far}."
    if totals.lateness.status in ("late", "flagged"):
        yield wrap(totals.lateness.note)
    yield from (wrap(f"Staff decided: {change.words}.") for change in totals.adjustments)


def _written(totals: Totals, term: Term) -> Iterator[str]:
    for question in term.questions:
        score = totals.written.questions[question.number]
        mark = (
            "not marked yet"
            if score.points is None
            else f"{number(score.points)} of {number(question.points)}"
        )
        yield wrap(" ".join([f"Question {question.number}: {mark}.", *score.comments]))
