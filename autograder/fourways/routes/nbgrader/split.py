"""Cuts a part's reference into the code that is given and the code that students write."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from fourways.corpus.references import BEGIN, END
from pathcheck.parts import Part


class Split(NamedTuple):
    given: list[str]  # a top-level statement each, with the comments and blank lines above it
    solutions: dict[str, str]  # by the function or class that students complete


def split_reference(source: str, part: Part) -> Split:
    to_complete = {part.planner} if part.planner else {task.name for task in part.tasks}
    split = Split([], {})
    helpers = ""  # a helper that students write shares the cell of the function after it
    for node, text in _statements(source):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in to_complete:
            split.solutions[node.name], helpers = helpers + text, ""
        elif BEGIN in text:
            helpers += text
        elif not isinstance(node, ast.Expr | ast.If):  # the docstring and the __main__ block
            split.given.append(text)
    return split


def _statements(source: str) -> Iterator[tuple[ast.stmt, str]]:
    lines = source.splitlines(keepends=True)
    start = 0
    for node in ast.parse(source).body:
        end = node.end_lineno or node.lineno
        following = next((n for n in range(end, len(lines)) if lines[n].strip()), None)
        if following and lines[following].strip() == END:
            end = following + 1
        yield node, "".join(lines[start:end])
        start = end
