"""What the terminal and the page both say about a diagnosis, before either lays it out."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pathcheck.cases import OPEN, WALL, Point
from pathcheck.result import Diagnosis, Route
from pathcheck.text import cell, number

ARROWS = {
    (0, -1): "↑", (1, 0): "→", (0, 1): "↓", (-1, 0): "←",
    (1, -1): "↗", (1, 1): "↘", (-1, 1): "↙", (-1, -1): "↖",
}  # fmt: skip
JUMP = "?"
MAX_FRAMES = 4


class Picture(NamedTuple):
    caption: str
    path: Sequence[Point] = ()


def pictures(diagnosis: Diagnosis) -> list[Picture]:
    """The student's path and a cheaper one, or else the bare map."""
    if not diagnosis.map:
        return []
    other = "A cheaper path" if diagnosis.path and diagnosis.path.cost else "A cheapest path"
    routes = (("Your path", diagnosis.path), (other, diagnosis.cheaper))
    drawn = [Picture(route_caption(name, route), route.cells) for name, route in routes if route]
    return drawn or [Picture("The map")]


def route_caption(name: str, route: Route) -> str:
    if route.cost is None:
        return f"{name}: not a legal walk"
    return f"{name}: cost {number(route.cost)}"


def case_caption(diagnosis: Diagnosis) -> str:
    if diagnosis.start is None:
        return ""
    where = f"the cell {cell(diagnosis.start)}, marked S"
    if diagnosis.goal is not None:
        where = f"from S {cell(diagnosis.start)} to G {cell(diagnosis.goal)}"
    if diagnosis.moves != 4:
        where += f", with {diagnosis.moves} moves"
    return f"Case {diagnosis.case_number}: {where}" if diagnosis.case_number else f"Case: {where}"


def arrows(path: Sequence[Point]) -> dict[Point, str]:
    """The way that a path leaves each of its cells."""
    return {
        here: ARROWS.get((there[0] - here[0], there[1] - here[1]), JUMP)
        for here, there in pairwise(path)
        if here != there
    }


def ends(start: Point | None, goal: Point | None) -> dict[Point, str]:
    return {point: letter for point, letter in ((goal, "G"), (start, "S")) if point is not None}


def has_walls(rows: Sequence[str], tiles: Mapping[str, int]) -> bool:
    """Whether this is an optional part's grid. A term may use the same squares as tiles."""
    used = set("".join(rows))
    return used <= {OPEN, WALL} and not used <= tiles.keys()


def legend(rows: Sequence[str], tiles: Mapping[str, int]) -> str:
    if has_walls(rows, tiles):
        return f"{OPEN} open   {WALL} wall"
    used = set("".join(rows))
    prices = [f"{tile} {cost}" for tile, cost in tiles.items() if tile in used]
    return "Cost to enter: " + "   ".join(prices) if prices else ""


def crash_lines(diagnosis: Diagnosis) -> list[str]:
    """The student's own frames, worded as Python words them so that editors link to the line."""
    lines = []
    for frame in diagnosis.frames[-MAX_FRAMES:]:
        lines.append(f'File "{frame.file}", line {frame.line}, in {frame.function}')
        lines.append(f"    {frame.text.strip()}")
    return lines
