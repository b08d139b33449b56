"""The step budget: it ends endless loops with the same verdict on every machine."""

import ast
import re
from collections.abc import Callable
from itertools import accumulate, chain, repeat
from typing import NoReturn

STEP = "__step__"
_MAY_REPEAT = re.compile(r"\b(?:for|while|def)\b")


class Endless(BaseException):
    """The call will never end. Not an `Exception`, so that `except Exception` lets it by."""


def budget(steps: int) -> Callable[[], bool]:
    """A function that returns True `steps` times, then raises every time. It runs at C speed."""
    return chain(repeat(True, steps), iter(_stop, None)).__next__


def _stop() -> NoReturn:
    raise Endless


def count_steps(statements: list[ast.stmt], lines: list[str]) -> None:
    """Make each turn of a loop, and each call of a function, spend a step."""
    # Most of a tree is on lines with no loop. Not walking those makes this several times faster.
    seen = list(accumulate((bool(_MAY_REPEAT.search(line)) for line in lines), initial=0))
    nodes: list[ast.AST] = list(statements)
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.stmt | ast.expr) and (
            seen[node.end_lineno or node.lineno] == seen[node.lineno - 1]
        ):
            continue
        nodes.extend(ast.iter_child_nodes(node))
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            first = int(isinstance(node, ast.FunctionDef) and _is_docstring(node.body[0]))
            # On the line of the next statement, so that a debugger sees no extra stop.
            place = node.body[min(first, len(node.body) - 1)]
            node.body.insert(first, ast.copy_location(ast.Expr(_step(place)), place))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _step(node.target))


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _step(place: ast.stmt | ast.expr) -> ast.expr:
    name = ast.Name(STEP, ast.Load(), lineno=place.lineno, col_offset=0)
    return ast.Call(name, [], [], lineno=place.lineno, col_offset=0)
