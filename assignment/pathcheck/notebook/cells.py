"""A notebook's cell as plain Python, line for line."""

import ast
import re
import textwrap
import warnings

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
CHECKER_CALL = re.compile(
    r"^from pathcheck import notebook[ \t]*$"
    r"|^notebook\.(check|show|replay|compare)\(.*(\n[ \t)].*)*",
    re.MULTILINE,
)


def plain_python(cell: str) -> str:
    """The cell without IPython's magics, and without its calls to the checker."""
    cell = cell.replace("\r\n", "\n")
    if cell.lstrip().startswith("%%"):
        if not PYTHON_CELL_MAGIC.match(cell.lstrip()):
            return _blank(cell)
        cell = re.sub("%%.*", "", cell, count=1)
    # IPython lets a whole cell be indented.
    cell = CHECKER_CALL.sub(lambda call: _blank(call[0]), textwrap.dedent(cell))
    # In a cell that is Python already, what looks like a magic is part of a string or a sum.
    if LINE_MAGIC.search(cell) and not _is_python(cell):
        cell = LINE_MAGIC.sub(r"\1pass", TIMED.sub(r"\1", cell))
    return cell


def _blank(text: str) -> str:
    return "\n" * text.count("\n")


def _is_python(text: str) -> bool:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            ast.parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False
    return True
