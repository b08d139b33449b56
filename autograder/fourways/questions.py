"""Load the written questions: ours, or an instructor's own in the same format."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import fields, replace
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from fourways.errors import UserError
from fourways.kit import REFLECTIONS, SOLUTIONS
from pathcheck.parts import PARTS

# The term package imports this module, so whatever comes from there is imported late.
if TYPE_CHECKING:
    from fourways.term.model import Question

# Where the handout can ask a question. One that is named for an optional part goes with it.
SECTIONS = (
    *("graphs", "maps", "uninformed", "breadth_first", "dijkstra", "heuristics", "best_first"),
    *("astar", "extra_credit", "eight_ways"),
)
MAX_NUMBER = 99  # the reader of answers looks for one or two digits
MAX_POINTS = 1000
MAX_PROMPT = 2000


def load_questions(parts: Collection[str], own_file: Path | None = None) -> tuple[Question, ...]:
    """The questions of these parts, in order. An instructor's own take the place of all of ours."""
    questions = _own_questions(own_file) if own_file else _our_questions()
    left_out = set(PARTS).difference(parts)
    asked = (question for question in questions if question.section not in left_out)
    return tuple(sorted(asked, key=lambda question: question.number))


def _our_questions() -> list[Question]:
    models = {table.pop("number"): table for table in _tables(SOLUTIONS / "answers.toml")}
    questions = _questions(REFLECTIONS / "questions.toml")
    return [replace(question, **models.get(question.number, {})) for question in questions]


def _own_questions(file: Path) -> list[Question]:
    from fourways.written.guide import check_template

    questions = _questions(file)
    for question in questions:
        check_template(question, file)
    return questions


def _questions(file: Path) -> list[Question]:
    questions: dict[int, Question] = {}
    for place, table in enumerate(_tables(file), 1):
        try:
            question = _question(table, max(questions, default=0) + 1)
            if question.number in questions:
                raise ValueError(f"number {question.number} is used twice. Renumber one of them")
        except ValueError as error:
            raise UserError(f"{file}, [[question]] {place} from the top: {error}.") from error
        questions[question.number] = question
    return list(questions.values())


def _tables(file: Path) -> list[dict[str, Any]]:
    from fourways.term.settings import read_text

    try:
        document = msgspec.toml.decode(read_text(file))
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise UserError(
            f"{file} is not valid TOML: {error}. Put text in straight quotes, and text of several "
            'lines between """ and """.'
        ) from error
    tables: Any = document.get("question")
    listed = isinstance(tables, list) and all(isinstance(table, dict) for table in tables)
    if not listed or len(document) > 1:
        raise UserError(
            f"{file} must hold questions and nothing else. Begin each with a line [[question]], "
            'and under it write prompt = "...".'
        )
    return list(tables)


def _question(table: dict[str, Any], next_number: int) -> Question:
    from fourways.term.model import Question

    keys = [field.name for field in fields(Question)]
    for key in table:
        if key not in keys:
            choices = " or ".join(get_close_matches(key.lower(), keys, n=1) or keys)
            raise ValueError(f"there is no key `{key}`. Use {choices}")
    section = "extra_credit" if table.get("extra_credit") else "astar"
    defaults = {"number": next_number, "section": section, "points": 1, "prompt": ""}
    try:
        question = msgspec.convert(defaults | table, Question)
    except msgspec.ValidationError as error:
        raise ValueError(f"{error}. Give it a value of that kind".replace("$.", "")) from error

    if not 0 < len(question.prompt.strip()) <= MAX_PROMPT:
        raise ValueError(f'it needs prompt = "...", of at most {MAX_PROMPT} characters')
    if not 1 <= question.number <= MAX_NUMBER:
        raise ValueError(f"`number` is {question.number}. Make it from 1 to {MAX_NUMBER}")
    if not 0 <= question.points <= MAX_POINTS:
        raise ValueError(f"`points` is {question.points}. Make it from 0 to {MAX_POINTS}")
    if question.section not in SECTIONS:
        raise ValueError(f"there is no section {question.section!r}. Use {', '.join(SECTIONS)}")
    return replace(question, prompt=question.prompt.strip())
