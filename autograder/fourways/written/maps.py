"""Find and check the maps that a student made for extra credit."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from fourways.kit import MAPS
from fourways.term.model import Term
from fourways.term.terrain import redraw
from pathcheck.answers import named_as_answers
from pathcheck.maps import MapError, parse_map
from pathcheck.text import decode

Rows = tuple[str, ...]

SYMBOL = re.compile("[^\0-\u218f]")  # arrows, shapes and emoji come after the alphabets
TITLE_LETTERS = 20
NEAR_COPY = 0.9  # the share of cells that are alike


def looks_like_map(name: str, text: str, tiles: Collection[str]) -> bool:
    """Whether it is mostly tiles or other emoji, with no sentence among them."""
    if not (SYMBOL.search(text[:2000]) or any(tile in text for tile in tiles)):
        return False
    marks = "".join(text[:2000].split())
    others = [mark for mark in marks if mark not in tiles]
    letters = sum(map(str.isalnum, others))
    symbols = len(marks) - sum(not SYMBOL.match(mark) or mark.isalnum() for mark in others)
    return symbols > len(marks) / 2 and letters <= (0 if named_as_answers(name) else TITLE_LETTERS)


def parse_own_map(data: bytes, term: Term) -> Rows:
    """Spaces between cells are allowed, since the students' `load_map` skips them."""
    return parse_map(decode(data).replace(" ", "").replace("\t", ""), term.tiles)


def check_map(data: bytes, term: Term) -> tuple[str | None, str | None]:
    """What is wrong with the map, and which of ours it copies. Each is None if nothing."""
    try:
        rows = parse_own_map(data, term)
    except MapError as error:
        return str(error), None
    gallery = {name: redraw(list(other), term.tiles) for name, other in _gallery().items()}
    ours = {"the handout's map": term.map, **gallery}
    return None, next((name for name, other in ours.items() if _copies(rows, other)), None)


@cache
def _gallery() -> dict[str, Rows]:
    return {
        f"maps/{path.name}": tuple(decode(path.read_bytes()).split())
        for path in sorted(MAPS.glob("*.txt"))
    }


def _copies(rows: Rows, ours: Rows) -> bool:
    if len(rows) * len(rows[0]) != len(ours) * len(ours[0]):
        return False
    cells = "".join(ours)
    # Any two maps of mostly grass are alike, so a copy must also keep most of what is not grass.
    plain = max(set(cells), key=cells.count)
    allowed = min(len(cells) * (1 - NEAR_COPY), (len(cells) - cells.count(plain)) / 2)
    return any(
        sum(map(str.__ne__, "".join(turned), cells)) <= allowed
        for turned in _turnings(rows)
        if len(turned) == len(ours)
    )


def _turnings(rows: Rows) -> Iterator[Rows]:
    """The map in each of its eight rotations and reflections."""
    for _ in range(4):
        yield rows
        yield rows[::-1]
        rows = tuple("".join(column) for column in zip(*rows[::-1], strict=True))
