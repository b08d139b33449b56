"""Notebook cells with nbgrader's metadata, as plain JSON, so that a release needs no Jupyter."""

import json
from typing import Any

from fourways.term.model import Question

Cell = dict[str, Any]

ASSIGNMENT = "path_planning"  # nbgrader's name for both the assignment and its one notebook
NOTEBOOK = f"{ASSIGNMENT}.ipynb"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def test_id(function: str) -> str:
    return f"check_{function}"


def question_id(number: int) -> str:
    return f"question_{number}"


def cell_points(question: Question) -> float:
    """nbgrader adds every cell's points to the maximum, which extra credit must not raise."""
    return 0 if question.extra_credit else question.points


def markdown(text: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": text.strip("\n")}


def code(text: str) -> Cell:
    return markdown(text) | {"cell_type": "code", "execution_count": None, "outputs": []}


def solution(name: str, text: str) -> Cell:
    return _known_as(name, code(text), solution=True)


def test(function: str, points: float, text: str) -> Cell:
    return _known_as(test_id(function), code(text), grade=True, locked=True, points=points)


def task(function: str, points: float, text: str) -> Cell:
    """Points that nbgrader leaves for a person to give."""
    return _known_as(test_id(function), markdown(text), task=True, locked=True, points=points)


def answer(question: Question, text: str) -> Cell:
    name, points = question_id(question.number), cell_points(question)
    return _known_as(name, markdown(text), grade=True, solution=True, points=points)


def notebook_bytes(cells: list[Cell]) -> bytes:
    notebook = {
        "cells": [
            {"id": f"cell_{place}"} | cell | {"source": cell["source"].splitlines(keepends=True)}
            for place, cell in enumerate(cells, 1)
        ],
        "metadata": {"kernelspec": KERNEL, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    text = json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True)
    return f"{text}\n".encode(errors="replace")


def _known_as(name: str, cell: Cell, **kind: float) -> Cell:
    flags = dict.fromkeys(("grade", "solution", "locked", "task"), False)
    nbgrader = {"schema_version": 3, "grade_id": name, **flags, **kind}
    return cell | {"id": name, "metadata": {"nbgrader": nbgrader}}
