"""Turn a Jupyter notebook into plain Python."""

import re

import msgspec

from fourways.intake.limits import CODE_BYTES, Refusal, megabytes
from pathcheck.notebook.cells import plain_python
from pathcheck.parts import PARTS
from pathcheck.text import decode

WRITES_MODULE = re.compile(r"\s*%%(?:writefile|file) +(\w+)\.py\b")


class Cell(msgspec.Struct):
    cell_type: str = ""
    source: str | list[str] = ""


class Notebook(msgspec.Struct):
    cells: list[Cell]


def notebook_code(path: str, data: bytes) -> dict[str, str]:
    """Its code under the key "", and any helper module that it writes. Empty if it is damaged."""
    try:
        notebook = msgspec.json.decode(decode(data), type=Notebook)
    except (ValueError, RecursionError):
        return {}
    cells = ["".join(cell.source) for cell in notebook.cells if cell.cell_type == "code"]
    if sum(map(len, cells)) > CODE_BYTES:
        raise Refusal(f"The code in {path} is over the limit of {megabytes(CODE_BYTES)}.")
    files: dict[str, list[str]] = {"": []}
    for cell in cells:
        module = WRITES_MODULE.match(cell)
        name = f"{module[1]}.py" if module and module[1] not in PARTS else ""
        files.setdefault(name, []).append(plain_python(cell).strip("\n"))
    return {name: "\n\n\n".join(filter(None, texts)) + "\n" for name, texts in files.items()}
