"""Reads the .map and .scen files of the Moving AI Lab's pathfinding benchmarks."""

import math
import re
from typing import NamedTuple

from pathcheck.cases import OPEN, WALL, Case
from pathcheck.commands.inputs import on_map
from pathcheck.maps import MapError
from pathcheck.text import cell

MAX_SIDE = 2_048

# S is swamp, which open ground leads into. W is water, which it does not.
TILES = dict.fromkeys(".GS", OPEN) | dict.fromkeys("@OTW", WALL)
_DRAW = str.maketrans(TILES)
_SIZE = re.compile(r"(height|width)\s+(\d{1,9})", re.IGNORECASE)


class Scenario(NamedTuple):
    line: int
    case: Case
    length: float  # of a cheapest path, rounded


def parse_grid(text: str) -> tuple[str, ...]:
    """Four lines (`type octile`, `height H`, `width W`, `map`), then the rows."""
    lines = _lines(text)
    sizes = {m[1].lower(): int(m[2]) for _, line in lines[1:3] if (m := _SIZE.fullmatch(line))}
    if len(sizes) < 2 or [line.lower() for _, line in lines[3:4]] != ["map"]:
        cause = 'a Moving AI map begins with "type octile", "height H", "width W" and "map"'
        raise MapError(1, 1, cause + ", each on its own line")
    height, width = sizes["height"], sizes["width"]
    if not (0 < height <= MAX_SIDE and 0 < width <= MAX_SIDE):
        raise MapError(lines[1][0], 1, f"each side must be from 1 to {MAX_SIDE} cells")
    rows = lines[4:]
    for number, row in rows:
        if unknown := set(row).difference(TILES):
            column = min(map(row.index, unknown))
            cause = f"{row[column]!r} is not a cell. The cells are {' '.join(TILES)}"
            raise MapError(number, column + 1, cause)
        if len(row) != width:
            cause = f"this row has {len(row)} cells, but the width is {width}"
            raise MapError(number, min(len(row), width) + 1, cause)
    if len(rows) != height:
        raise MapError(lines[-1][0], 1, f"there are {len(rows)} rows, but the height is {height}")
    return tuple(row.translate(_DRAW) for _, row in rows)


def parse_scenarios(text: str, rows: tuple[str, ...]) -> list[Scenario]:
    """Each line: bucket, map, width, height, start x and y, goal x and y, length.

    A file with no `version` line leaves out the width and height.
    """
    lines = _lines(text)
    versioned = bool(lines) and lines[0][1].lower().startswith("version")
    if not lines[versioned:]:
        raise MapError(1, 1, "the file lists no scenarios")
    return [_scenario(number, line, rows, versioned) for number, line in lines[versioned:]]


def is_open(case: Case, x: int, y: int) -> bool:
    return on_map(case, (x, y)) and case.map[y][x] == OPEN


def _scenario(number: int, line: str, rows: tuple[str, ...], sized: bool) -> Scenario:
    # Counted from the end, since the map's path may hold spaces.
    fields = line.split()[2:][-7 if sized else -5 :]
    try:
        *size, start_x, start_y, goal_x, goal_y = map(int, fields[:-1])
        length = float(fields[-1])
        if len(size) != 2 * sized or not math.isfinite(length):
            raise ValueError
    except ValueError:
        wanted = "bucket, map, " + "width, height, " * sized + "start x, start y, goal x, goal y"
        raise MapError(number, 1, f"expected {wanted} and length") from None
    case = Case(rows, (start_x, start_y), (goal_x, goal_y), moves=8)
    if sized and size != [case.width, len(rows)]:
        cause = f"it is for a {size[0]}x{size[1]} map, but this one is {case.width}x{len(rows)}"
        raise MapError(number, 1, cause)
    for point in (case.start, case.goal):
        if not is_open(case, *point):
            raise MapError(number, 1, f"{cell(point)} is not an open cell. Is this the right map?")
    return Scenario(number, case, length)


def _lines(text: str) -> list[tuple[int, str]]:
    return [(n, line.strip()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
