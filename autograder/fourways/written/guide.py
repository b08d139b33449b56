"""Model answers, with their figures worked out by the reference on the term's map."""

from functools import partial
from pathlib import Path

from jinja2 import Environment, StrictUndefined, TemplateError, TemplateSyntaxError

from fourways.errors import UserError
from fourways.term.model import Question, Term
from fourways.written.searches import SEARCHES, Found, search
from pathcheck.text import cell, number

TEMPLATES = Environment(undefined=StrictUndefined)


def marking_guide(term: Term) -> str:
    """Every question with its model answer, as Markdown."""
    pieces = [f"# Marking guide: {term.name}", "For staff only."]
    for question in term.questions:
        worth = f"{number(question.points)} point{'' if question.points == 1 else 's'}"
        if question.extra_credit:
            worth = f"extra credit, up to {worth}"
        pieces += [f"## Question {question.number} ({worth})", question.prompt]
        pieces.append(model_answer(question, term))
    return "\n\n".join(pieces) + "\n"


def model_answer(question: Question, term: Term) -> str:
    """The answer and what to look for, as Markdown."""
    pieces = []
    if question.model_answer:
        pieces += ["**Model answer**", question.model_answer]
    if question.look_for:
        pieces += ["**Look for**", question.look_for]
    try:
        return TEMPLATES.from_string("\n\n".join(pieces) or "There is no model answer.").render(
            table=partial(_table, term), width=len(term.map[0]), height=len(term.map)
        )
    except (TemplateError, TypeError, ValueError) as error:
        raise UserError(
            f"The model answer to question {question.number} cannot be filled in: {error}. Between "
            f"{{{{ and }}}} use width, height, or table(...) with any of {', '.join(SEARCHES)} in "
            "quotes."
        ) from error


def check_template(question: Question, file: Path) -> None:
    try:
        TEMPLATES.parse(question.model_answer + question.look_for)
    except TemplateSyntaxError as error:
        raise UserError(
            f"{file}, the model answer to question {question.number}: {error.message}. "
            "To show {{, {% or {# as they are, put them between {% raw %} and {% endraw %}."
        ) from error


def _table(term: Term, *names: str, scale: float | None = None) -> str:
    """The searches on the handout's examples. `scale` adds A* with its heuristic multiplied."""
    if unknown := set(names).difference(SEARCHES):
        raise ValueError(f"there is no search {unknown.pop()!r}")
    columns = [(f"`{name}`", name, 1.0) for name in names]
    if scale is not None:
        columns.append((f"`astar`, h × {number(scale)}", "astar", scale))
    rows = [["Visited / cost", *(title for title, _, _ in columns)], ["---"] * (len(columns) + 1)]
    for case in term.examples:
        found = (search(name, case, term.tiles, factor) for _, name, factor in columns)
        rows.append([f"{cell(case.start)} to {cell(case.goal)}", *map(_figures, found)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _figures(found: Found) -> str:
    return f"{found.visited} / {found.cost if found.path else 'no path'}"
