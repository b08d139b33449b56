"""A notebook's cell as plain Python, line for line."""

import ast
import re
import textwrap

from pathcheck.syntax import parsed

# The other cell magics hold a shell script, a map or some such.
PYTHON_CELL_MAGIC = re.compile(r"%%(time|timeit|capture|prun|(writefile|file) .*\.py)\b")
TIMED = re.compile(r"^([ \t]*)%time[ \t]+(?=\S)", re.MULTILINE)
LINE_MAGIC = re.compile(
    r"""^([ \t]*)(
        (\w+[ \t]*=[ \t]*)? (%[A-Za-z] | !(?!=)) .*  # %pwd, !ls, names = !ls
        | \?.* | [\w.]+\?+[ \t]*                     # asking for help
        | (pip|conda)[ ]install[ ].*
    )$""",
    re.MULTILINE | re.VERBOSE,
)
CHECKER_IMPORT = re.compile(r"^from pathcheck import notebook[ \t]*$", re.MULTILINE)


def plain_python(cell: str) -> str:
    """The cell without IPython's magics, and without its calls to the checker."""
    cell = re.sub("\r\n?", "\n", cell)
    if cell.lstrip().startswith("%%"):
        if not PYTHON_CELL_MAGIC.match(cell.lstrip()):
            return "\n" * cell.count("\n")
        cell = re.sub("%%.*", "", cell, count=1)
    # IPython lets a whole cell be indented.
    cell = CHECKER_IMPORT.sub("", textwrap.dedent(cell))
    # In a cell that is Python already, what looks like a magic is part of a string or a sum.
    if LINE_MAGIC.search(cell) and not parsed(cell):
        cell = LINE_MAGIC.sub(r"\1pass", TIMED.sub(r"\1", cell))
    return _without_checker_calls(cell) if "notebook." in cell else cell


def _without_checker_calls(cell: str) -> str:
    """At any depth, since a student may draw a map from inside a search to debug it."""
    lines = cell.split("\n")
    for node in ast.walk(parsed(cell) or ast.Pass()):
        if isinstance(node, ast.Expr | ast.Assign) and any(map(_is_checker, ast.walk(node))):
            first, last = node.lineno - 1, node.end_lineno or node.lineno
            indent = lines[first][: node.col_offset]
            after = lines[last - 1].encode()[node.end_col_offset :].partition(b"#")[0]
            if not indent.strip() and not after.strip(b"; \t"):  # it has its lines to itself
                lines[first:last] = [indent and f"{indent}pass", *[""] * (last - first - 1)]
    return "\n".join(lines)


def _is_checker(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(ast.Name("notebook"), "check" | "show" | "replay" | "compare"):
            return True
    return False
