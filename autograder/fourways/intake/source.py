"""What a Python file holds, learnt without running it."""

import ast
import re
from functools import lru_cache

from pathcheck.parts import Part
from pathcheck.syntax import parsed

LONGEST_PARSED = 100_000  # ten solutions; a tree takes hundreds of times the room of its text


def defines(source: str, part: Part) -> bool:
    """Whether it has any of the part's functions. It need not parse."""
    if part.planner:
        return bool(re.search(rf"^class\s+{part.planner}\b", source, re.MULTILINE))
    return any(_has_function(source, task.name) for task in part.tasks)


def _has_function(source: str, name: str) -> bool:
    return bool(re.search(rf"\bdef\s+{name}\s*\(", source))


@lru_cache(maxsize=16)
def definitions(source: str) -> dict[str, str] | None:
    """Each name's definition, blind to comments, docstrings and layout. None if it does not parse.

    Functions that are only stubs are left out.
    """
    module = parsed(source) if len(source) <= LONGEST_PARSED else None
    if module is None:
        return None
    try:
        return _definitions(module.body)
    except (RecursionError, ValueError):
        return None


def _definitions(statements: list[ast.stmt]) -> dict[str, str]:
    found: dict[str, str] = {}
    for node in statements:
        if isinstance(node, ast.ClassDef):
            found |= {f"{node.name}.{name}": text for name, text in _definitions(node.body).items()}
        elif isinstance(node, ast.FunctionDef):
            body = [line for line in node.body if not _is_placeholder(line)]
            if body:
                found[node.name] = "\n".join(map(ast.unparse, body))
        elif isinstance(node, ast.Assign | ast.AnnAssign | ast.Import | ast.ImportFrom):
            text = ast.unparse(node)
            found[text] = text
    return found


def _is_placeholder(node: ast.stmt) -> bool:
    if isinstance(node, ast.Expr | ast.Return):
        return (
            node.value is None
            or isinstance(node.value, ast.Constant)
            or ast.unparse(node.value) == "[]"
        )
    return isinstance(node, ast.Pass | ast.Raise)
