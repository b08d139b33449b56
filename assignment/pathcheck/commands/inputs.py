"""The files, maps and cells that a student names."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pathcheck.cases import Case, Point
from pathcheck.maps import MapError, parse_map
from pathcheck.suite import Suite
from pathcheck.text import cell, decode

MAX_BYTES = 10_000_000

Parsed = TypeVar("Parsed")


class BadInput(Exception):
    """Something that the student can put right. The message says how."""


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path} ({error.strerror}). Check the name.") from None
    if len(data) > MAX_BYTES:
        raise BadInput(f"{path.name} is over {MAX_BYTES:,} bytes, too large to be read.")
    return data


def read_file(path: Path, parse: Callable[[str], Parsed]) -> Parsed:
    try:
        return parse(decode(read_bytes(path)))
    except MapError as error:
        raise BadInput(f"{path.name}, {error}") from None


def parse_point(text: str) -> Point:
    if not (found := re.fullmatch(r"[(\[ ]*(-?\d{1,9})[, ]+(-?\d{1,9})[)\] ]*", text)):
        raise BadInput(f"{text!r} is not a cell. Write X,Y with whole numbers, such as 3,0.")
    return int(found[1]), int(found[2])


def chosen_case(
    suite: Suite, map_file: Path | None, start: Point | None, goal: Point | None
) -> Case | None:
    """None if nothing was chosen. Otherwise the handout's map and its corners fill the gaps."""
    if map_file is None and start is None and goal is None:
        return None
    rows = suite.examples[0].map
    if map_file is not None:
        rows = read_file(map_file, lambda text: parse_map(text, suite.tiles))
    case = Case(rows, start or (0, 0), goal or (len(rows[0]) - 1, len(rows) - 1))
    require_on_map(case, "start", case.start)
    return case


def on_map(case: Case, point: Point) -> bool:
    return 0 <= point[0] < case.width and 0 <= point[1] < len(case.map)


def require_on_map(case: Case, name: str, point: Point) -> None:
    if not on_map(case, point):
        raise BadInput(
            f"The {name} {cell(point)} is off the map, where x runs from 0 to {case.width - 1} "
            f"and y from 0 to {len(case.map) - 1}."
        )
