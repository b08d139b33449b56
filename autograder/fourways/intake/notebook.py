"""Turn a Jupyter notebook into plain Python."""

import re

import msgspec

from fourways.intake.limits import CODE_BYTES, Refusal, megabytes
from fourways.intake.source import parse
from pathcheck.text import decode

PYTHON_CELL_MAGICS = {"time", "timeit", "capture", "prun", "python", "python3"}
CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)\n?")
TIMED = re.compile(r"^([ \t]*)%time[ \t]+", re.MULTILINE)
# %magic, !shell, name = !shell, and a request for help, name?
LINE_MAGIC = re.compile(
    r"^([ \t]*)((?:\w+ *= *)?(?:%[A-Za-z]|![^=\n]).*|\?\??[\w.]+|[\w.]+\?\??)$", re.MULTILINE
)
CHECKER_IMPORT = re.compile(
    r"^(?:from pathcheck[\w.]* import (.+)|import pathcheck.*)$", re.MULTILINE
)


class Cell(msgspec.Struct):
    cell_type: str = ""
    source: str | list[str] = ""


class Notebook(msgspec.Struct):
    cells: list[Cell]


def notebook_code(path: str, data: bytes) -> dict[str, str] | None:
    """Its code under the key "", and each file that it writes. None if it is no notebook."""
    try:
        notebook = msgspec.json.decode(decode(data), type=Notebook)
    except (msgspec.DecodeError, RecursionError):
        return None
    cells = ["".join(cell.source) for cell in notebook.cells if cell.cell_type == "code"]
    if sum(map(len, cells)) > CODE_BYTES:
        raise Refusal(f"The code in {path} is over the limit of {megabytes(CODE_BYTES)}.")
    checker = _checker_names(cells)
    written, kept = {}, []
    for cell in cells:
        if magic := CELL_MAGIC.match(cell):
            cell = cell[magic.end() :]
            if magic[1] in ("writefile", "file") and magic[2].strip().endswith(".py"):
                written[magic[2].split()[-1]] = cell
            if magic[1] not in PYTHON_CELL_MAGICS:
                continue
        if re.search(r"^(def|class) ", cell, re.MULTILINE):
            kept.append(_without_magics(CHECKER_IMPORT.sub("", cell)))
        elif checker.isdisjoint(re.findall(r"\w+", cell)):
            kept.append(_without_magics(cell))
    return {**written, "": "\n\n\n".join(cell.strip("\n") for cell in kept if cell.strip()) + "\n"}


def _checker_names(cells: list[str]) -> set[str]:
    """Our own notebook imports the checker and calls it. Those cells are not the student's."""
    imported = " ".join(names for cell in cells for names in CHECKER_IMPORT.findall(cell))
    return {"pathcheck", *re.findall(r"\w+", imported)} - {"as"}


def _without_magics(cell: str) -> str:
    # In a cell that is Python already, such a line is part of a string or of an expression.
    if not LINE_MAGIC.search(cell) or parse(cell):
        return cell
    return LINE_MAGIC.sub(r"\1pass  # \2", TIMED.sub(r"\1", cell))
