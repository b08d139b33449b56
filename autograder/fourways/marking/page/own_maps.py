"""A student's own maps, with what the staff's four searches do on them."""

import re
from typing import NamedTuple

from markupsafe import Markup

from fourways.term.model import Term
from fourways.written import OwnMap
from fourways.written.maps import parse_own_map
from fourways.written.searches import SEARCHES, Found, search
from pathcheck.cases import Case
from pathcheck.render.html import map_html
from pathcheck.text import cell

MAX_CELLS = 10_000  # for all of a student's maps together
POINT = re.compile(
    r"(?:[(\[]|\b(?:start|goal|end|from|to|at|is)[ :=]{1,3}) ?(?:x ?= ?)?([0-9]{1,3}) ?, ?"
    r"(?:y ?= ?)?([0-9]{1,3})(?! ?,? ?[0-9])",
    re.IGNORECASE,
)


class Drawing(NamedTuple):
    search: str
    found: Found
    picture: Markup


class MapView(NamedTuple):
    map: OwnMap
    caption: str
    width: int = 0
    drawings: tuple[Drawing, ...] = ()


def map_views(
    maps: tuple[OwnMap, ...], files: dict[str, bytes], answer: str, term: Term
) -> list[MapView]:
    views, room = [], MAX_CELLS
    for own in maps:
        if own.fault or own.file not in files:
            continue
        rows = parse_own_map(files[own.file], term)
        case, source = _case(rows, _passage(answer, own, maps))
        size = f"{case.width} wide and {len(rows)} high"
        if case.size > room:
            views.append(MapView(own, f"{size}: too much to draw here. Open the file."))
            continue
        room -= case.size
        caption = f"{size}. From {cell(case.start)} to {cell(case.goal)}, {source}."
        drawings = tuple(_draw(name, case, term) for name in SEARCHES)
        views.append(MapView(own, caption, case.width, drawings))
    return views


def _draw(name: str, case: Case, term: Term) -> Drawing:
    found = search(name, case, term.tiles)
    return Drawing(name, found, Markup(map_html(case.map, found.path or (), case.start, case.goal)))


def _passage(answer: str, own: OwnMap, maps: tuple[OwnMap, ...]) -> str:
    """The part of the answer from this map's name to the next map's."""
    if len(maps) == 1:
        return answer
    places = {}
    for other in maps:
        stem = re.escape(other.file.rpartition("/")[2].rsplit(".", 1)[0])
        found = re.search(rf"\b{stem}\.\w", answer, re.I) or re.search(rf"\b{stem}\b", answer, re.I)
        if found:
            places[other] = found.start()
    if own not in places:
        return ""
    end = min((place for place in places.values() if place > places[own]), default=None)
    return answer[places[own] : end]


def _case(rows: tuple[str, ...], passage: str) -> tuple[Case, str]:
    width, height = len(rows[0]), len(rows)
    points = [(int(x), int(y)) for x, y in POINT.findall(passage)[:2]]
    if len(points) == 2 and all(x < width and y < height for x, y in points):
        return Case(rows, points[0], points[1]), "as in the answer"
    corners = Case(rows, (0, 0), (width - 1, height - 1))
    return corners, "since no start and goal on it were found in the answer"
