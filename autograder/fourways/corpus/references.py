"""The staff solution of each part under a term's tiles, and the skeleton that is cut from it."""

import json
import re
import runpy

from fourways.errors import UserError
from fourways.kit import SOLUTIONS
from pathcheck.cases import OPEN, WALL, Case
from pathcheck.parts import MAIN, PARTS, WARM_UP

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"
PATH_MARKERS = "🔴🔵🟣🟠🟡🟢🟤⚪"


def reference(part: str, tiles: dict[str, int]) -> str:
    """The solved file, with its solution markers."""
    source = (SOLUTIONS / PARTS[part].file).read_text(encoding="utf-8")
    return _with_tiles(source, tiles) if part == MAIN.name else source


def skeleton(part: str, tiles: dict[str, int]) -> str:
    """The file that a student starts from."""
    return strip_solutions(reference(part, tiles), PARTS[part].file)


def strip_solutions(source: str, file: str) -> str:
    """Put "YOUR CODE HERE" in place of each marked region. What is left still runs."""
    kept: list[str] = []
    opened_at = None
    for number, line in enumerate(source.splitlines(), 1):
        if line.strip() == BEGIN:
            if opened_at:
                raise _bad_marker(file, number, f"begins inside the one from line {opened_at}")
            opened_at = number
            kept.append(line.replace(BEGIN, _stub(kept)))
        elif line.strip() == END:
            if not opened_at:
                raise _bad_marker(file, number, "ends, but none has begun")
            opened_at = None
        elif not opened_at:
            kept.append(line)
    if opened_at:
        raise _bad_marker(file, opened_at, "begins and never ends")
    return "\n".join(kept) + "\n"


def cost_table(tiles: dict[str, int]) -> str:
    """The tiles as a Python dict."""
    return json.dumps(tiles, ensure_ascii=False)


def warm_up_case() -> Case:
    """The board that warm_up.py draws."""
    names = runpy.run_path(str(SOLUTIONS / WARM_UP.file))
    rows = ("".join(WALL if mark == "#" else OPEN for mark in row) for row in names["BOARD"])
    return Case(tuple(rows), tuple(names["START"]), tuple(names["GOAL"]))


def _stub(lines_before: list[str]) -> str:
    code = [line for line in lines_before if line.strip() and not line.lstrip().startswith("#")]
    block_is_empty = bool(code) and code[-1].endswith(":")
    return "pass  # YOUR CODE HERE" if block_is_empty else "# YOUR CODE HERE"


def _bad_marker(file: str, line: int, fault: str) -> UserError:
    return UserError(
        f"solutions/{file}, line {line}: a solution {fault}. "
        f"Give each '{BEGIN}' one '{END}' of its own."
    )


def _with_tiles(source: str, tiles: dict[str, int]) -> str:
    prices = "".join(f"        {tile} costs {cost}\n" for tile, cost in tiles.items())
    marker = next((marker for marker in PATH_MARKERS if marker not in tiles), "*")
    source = _rewrite(source, r"( {8}\S costs \d+\n)+", prices.replace("\\", "\\\\"))
    source = _rewrite(source, r"tile_costs = \{.*\}", f"tile_costs = {cost_table(tiles)}")
    return _rewrite(source, r'PATH_MARKER = ".*"', f'PATH_MARKER = "{marker}"')


def _rewrite(source: str, pattern: str, text: str) -> str:
    rewritten, count = re.subn(pattern, lambda _: text, source)
    if count != 1:
        raise UserError(
            f"solutions/{MAIN.file} cannot follow the term's tiles: it needs one place that "
            f"matches {pattern}, and has {count}. Restore those lines."
        )
    return rewritten
