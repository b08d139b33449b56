"""Draws the cases. Public, hidden and notebook cases are separate draws of the same kinds."""

from dataclasses import replace
from hashlib import sha256
from random import Random
from typing import Literal

from fourways.cases.kinds import KINDS
from fourways.term.model import Term
from pathcheck.parts import PARTS
from pathcheck.suite import Suite

Draw = Literal["public", "hidden", "notebook"]


def draw_suite(term: Term, draw: Draw) -> Suite:
    kinds = dict.fromkeys(task.cases for part in term.parts for task in PARTS[part].tasks)
    # The handout's examples take as long as all the other cases, and expose no further mistake.
    tried = term if draw == "public" else replace(term, examples=())
    return Suite(
        name=term.name,
        parts=term.parts,
        tiles=term.tiles,
        points=term.points,
        questions={question.number: question.prompt for question in term.questions},
        extra_credit=tuple(question.number for question in term.questions if question.extra_credit),
        examples=term.examples,
        cases={kind: KINDS[kind](tried, _random(f"{draw} {kind} {term.seed}")) for kind in kinds},
    )


def _random(secret: str) -> Random:
    """Hashed first, so that no draw reveals the seed or another draw."""
    return Random(sha256(secret.encode()).digest())
