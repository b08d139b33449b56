"""The step budget: it ends endless loops with the same verdict on every machine."""

import ast
import re
from collections.abc import Callable
from itertools import accumulate, chain, repeat
from typing import NoReturn

STEP = "__step__"
_FOR = re.compile(r"\bfor\b")
_LOOPS = (ast.For, ast.While)
_LEAVES = (ast.expr, ast.Expr, ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Return)


class Endless(BaseException):
    """The call will never end. Not an `Exception`, so that `except Exception` lets it by."""


def budget(steps: int) -> Callable[[], bool]:
    """A function that returns True `steps` times, then raises every time. It runs at C speed."""
    return chain(repeat(True, steps), iter(_stop, None)).__next__


def _stop() -> NoReturn:
    raise Endless


def count_steps(statements: list[ast.stmt], lines: list[str]) -> None:
    """Make each turn of a loop, and each call of a function, spend a step."""
    # Most of a tree is expressions with no loop. Not walking those is several times faster.
    loops = list(accumulate((bool(_FOR.search(line)) for line in lines), initial=0))
    nodes: list[ast.AST] = list(statements)
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.FunctionDef):
            nodes += node.body
            _count(node.body, first=int(_is_docstring(node.body[0])))
        elif not isinstance(node, _LEAVES) or loops[node.lineno - 1] < loops[node.end_lineno or -1]:
            nodes += ast.iter_child_nodes(node)
            if isinstance(node, _LOOPS):
                _count(node.body, first=0)
            elif isinstance(node, ast.comprehension):
                node.ifs.insert(0, _step(node.target))


def _count(body: list[ast.stmt], first: int) -> None:
    # On the line of the next statement, so that a debugger sees no extra stop.
    place = body[min(first, len(body) - 1)]
    body.insert(first, ast.Expr(_step(place), lineno=place.lineno, col_offset=0))


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _step(place: ast.stmt | ast.expr) -> ast.expr:
    name = ast.Name(STEP, ast.Load(), lineno=place.lineno, col_offset=0)
    return ast.Call(name, [], [], lineno=place.lineno, col_offset=0)
