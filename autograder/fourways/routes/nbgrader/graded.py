"""The notebook that nbgrader's feedback page and Formgrader show for a submission that we graded.

It is made afresh. The student's own may be missing or damaged, and its outputs could hold scripts.
"""

from collections.abc import Iterator
from dataclasses import replace

from fourways.release.pieces import Ask
from fourways.results.folder import Results
from fourways.results.record import Record
from fourways.results.totals import Totals
from fourways.routes.nbgrader import ipynb
from fourways.routes.nbgrader.ipynb import Cell
from fourways.term.model import Term
from pathcheck.notebook.display import mark_picture, paragraph
from pathcheck.parts import TASKS
from pathcheck.text import decode


def graded_notebook(results: Results, record: Record, totals: Totals) -> bytes:
    files = results.kept_files(record)
    # The parts of a notebook are kept as files with the same text.
    code = dict.fromkeys(decode(files[n]) for n in files if n.endswith(".py") and "/" not in n)
    return ipynb.notebook_bytes(
        [
            *(ipynb.markdown(paragraph(text)) for text in _remarks(record, totals) if text),
            *_checks(record, totals, results.term),
            *_answers(record, results.term),
            ipynb.markdown("## Your code, as it was graded"),
            *map(ipynb.code, code),
        ]
    )


def _remarks(record: Record, totals: Totals) -> Iterator[str]:
    if not totals.complete:
        yield "This mark is not final. Whatever staff have still to mark shows as 0."
    yield totals.lateness.note
    yield from (f"Staff decided: {change.words}." for change in totals.adjustments)
    yield from record.notes
    yield from dict.fromkeys(problem.message for problem in record.problems)


def _checks(record: Record, totals: Totals, term: Term) -> Iterator[Cell]:
    for name in filter(term.points.__contains__, record.functions):
        result = replace(totals.functions[name], diagnoses=record.functions[name].diagnoses)
        shown = mark_picture(name, result, term.tiles)
        if name in TASKS:
            data = {"text/plain": shown.text, "text/html": shown.html}
            output = {"output_type": "display_data", "data": data, "metadata": {}}
            yield ipynb.test(name, term.points[name], f"# {name}") | {"outputs": [output]}
        else:
            text = "".join(paragraph(diagnosis.message) for diagnosis in result.diagnoses)
            yield ipynb.task(name, term.points[name], text or name)


def _answers(record: Record, term: Term) -> Iterator[Cell]:
    for question in term.questions:
        yield ipynb.markdown(Ask(question).text)
        text = record.written.under(question.number) if record.written else ""
        yield ipynb.answer(question, paragraph(text or "No answer found."))
    if record.written and record.written.unplaced:
        yield ipynb.markdown("**Text that is under no question**")
        yield ipynb.markdown(paragraph(record.written.unplaced))
