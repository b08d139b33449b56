"""Write function bodies into a skeleton, as a student would."""

import ast
import re
from functools import cache
from textwrap import indent

from fourways.corpus.files import read_data
from fourways.corpus.references import cost_table, skeleton
from fourways.corpus.styles import Slots, fill
from fourways.kit import SOLUTIONS

MAIN_BLOCK = re.compile(r'^(#.*\n)*if __name__ == "__main__":', re.MULTILINE)
FIRST_IMPORT = re.compile(r"^(import|from) ", re.MULTILINE)


def term_slots(tiles: dict[str, int]) -> Slots:
    return {"tiles": cost_table(tiles)}


def program(part: str, tiles: dict[str, int], bodies: dict[str, str]) -> str:
    """The part's file, with these bodies under their docstrings and the helpers that they use."""
    start = skeleton(part, tiles)
    lines = start.split("\n")
    for name, stub, column in _stubs(start):
        if name in bodies:
            lines[stub] = [indent(bodies[name], " " * column)]
    source = "\n".join(lines)

    for helper in _helpers_for("\n".join(bodies.values())):
        code = fill(helper, term_slots(tiles))
        if not FIRST_IMPORT.match(code):
            source = _insert(code + "\n\n\n", MAIN_BLOCK, source)
        elif code not in lines:
            source = _insert(code + "\n", FIRST_IMPORT, source)
    return source


@cache
def _stubs(source: str) -> list[tuple[str, slice, int]]:
    """Each function's name, its lines after the docstring, and their column. Last first."""
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    return [
        (node.name, slice(node.body[0].end_lineno, node.end_lineno), node.body[0].col_offset)
        for node in sorted(functions, key=lambda node: -node.lineno)
    ]


def _helpers_for(code: str) -> list[str]:
    used = set(re.findall(r"\w+", code))
    needed: list[str] = []
    for name, helper in reversed(_helpers().items()):
        if name in used:
            used.update(re.findall(r"\w+", helper))
            needed.insert(0, helper)
    return needed


@cache
def _helpers() -> dict[str, str]:
    return read_data(SOLUTIONS / "helpers.toml", dict[str, str])


def _insert(code: str, before: re.Pattern[str], source: str) -> str:
    return before.sub(lambda place: code + place[0], source, count=1)
