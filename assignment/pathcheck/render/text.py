"""Maps and diagnoses as text.

With `plain`, for consoles that have no emoji, a map shows each cell's cost in place of its tile.
"""

import re
import textwrap
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from pathcheck.cases import OPEN, WALL, Point
from pathcheck.render.pictures import (
    arrows,
    case_caption,
    crash_lines,
    ends,
    has_walls,
    legend,
    pictures,
)
from pathcheck.result import Diagnosis

WIDTH = 78
GAP = 4
PLAIN_ARROWS = str.maketrans("↑→↓←↗↘↙↖", "^>v</\\/\\")

# Control characters but the newline, marks that reorder or break a line, and lone surrogates.
_UNSAFE = re.compile("[\0-\t\v-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_INSIDE_A_CELL = re.compile(r"(?<=\d,) (?=-?\d+\))")
_GLUE = "\ufdd0"  # Unicode keeps this for a program's own use


def printable(text: str) -> str:
    """The text with everything that a terminal would obey spelt out instead."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text.expandtabs(4))


def wrap(text: str, width: int = WIDTH) -> str:
    """Lines that fit are left as they are. No line is broken inside a cell such as (3, 4)."""
    return "\n".join(
        line if len(line) <= width else _fill(line, width) for line in text.split("\n")
    )


def draw_map(
    rows: Sequence[str],
    path: Sequence[Point] = (),
    start: Point | None = None,
    goal: Point | None = None,
    *,
    symbols: Mapping[str, str] | None = None,
    width: int = WIDTH,
) -> str:
    """A map with its x and y. `symbols` stand in for tiles, and make the arrows ASCII too."""
    marks, letters = arrows(path), ends(start, goal)
    drawn = {tile: (symbols or {}).get(tile, tile) for tile in set("".join(rows))}
    size = max(2, *map(_columns, drawn.values()))
    columns = range(len(rows[0]))
    # On a map too wide for the window, a mark goes in place of its tile and not beside it.
    if tight := 3 + (size + 2) * len(columns) > width:
        size += size > 2  # figures need a space between them
        labels = (f"{'' if x % 5 else x:>{size}}" for x in columns)
    else:
        labels = (f" {x:>{size}} " for x in columns)
    lines = ["   " + "".join(labels)]
    for y, row in enumerate(rows):
        cells = []
        for x, tile in enumerate(row):
            letter, mark = letters.get((x, y), ""), marks.get((x, y), "")
            if tight:
                cells.append(_right(letter + mark or drawn[tile], size))
            else:
                cells.append(_right(letter + drawn[tile], size + 1) + (mark or " "))
        lines.append(f"{y:>2} " + "".join(cells))
    text = "\n".join(line.rstrip() for line in lines)
    return text.translate(PLAIN_ARROWS) if symbols else text


def diagnosis_text(
    diagnosis: Diagnosis,
    tiles: Mapping[str, int] | None = None,
    *,
    plain: bool = False,
    width: int = WIDTH,
) -> str:
    """What was wrong, the case, what was returned, and what to try. `tiles` adds their costs."""
    facts = [case_caption(diagnosis)]
    if diagnosis.returned is not None:
        facts.append(wrap(f"You returned: {diagnosis.returned}", width))
    advice = [wrap(f"Hint: {diagnosis.hint}", width)] if diagnosis.hint else []
    if diagnosis.section:
        advice.append(wrap(f'Reread "{diagnosis.section}" in the handout.', width))
    blocks = [
        wrap(diagnosis.message, width),
        "\n".join(crash_lines(diagnosis)),
        "\n".join(filter(None, facts)),
        _maps(diagnosis, tiles or {}, plain, width),
        "\n".join(advice),
    ]
    return printable("\n\n".join(filter(None, blocks)))


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first column to the left, and the others, which hold figures, to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "   ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )


def map_key(
    rows: Sequence[str], tiles: Mapping[str, int], plain: bool
) -> tuple[dict[str, str] | None, str]:
    """The symbols for `draw_map`, and a line that explains them."""
    key = legend(rows, tiles)
    if not (plain and key):
        return None, key
    if has_walls(rows, tiles):
        return {OPEN: ".", WALL: "#"}, ". open   # wall"
    return {tile: str(cost) for tile, cost in tiles.items()}, "Each number is a cost to enter."


def _fill(line: str, width: int) -> str:
    glued = _INSIDE_A_CELL.sub(_GLUE, line)
    lines = textwrap.wrap(glued, width, break_long_words=False, break_on_hyphens=False)
    return "\n".join(lines).replace(_GLUE, " ")


def _maps(diagnosis: Diagnosis, tiles: Mapping[str, int], plain: bool, width: int) -> str:
    rows = diagnosis.map
    symbols, key = map_key(rows, tiles, plain)
    drawings = [
        f"{caption}\n"
        + draw_map(rows, path, diagnosis.start, diagnosis.goal, symbols=symbols, width=width)
        for caption, path in pictures(diagnosis)
    ]
    return "\n".join(filter(None, [_side_by_side(drawings, width), key]))


def _side_by_side(blocks: list[str], room: int) -> str:
    """Or one above the other, if they are too wide."""
    split = [block.split("\n") for block in blocks]
    widths = [max(map(_columns, lines)) + GAP for lines in split]
    if sum(widths) - GAP > room:
        return "\n\n".join(blocks)
    return "\n".join(
        "".join(
            line + " " * (width - _columns(line)) for line, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in zip_longest(*split, fillvalue="")
    )


def _right(text: str, columns: int) -> str:
    return " " * (columns - _columns(text)) + text


def _columns(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
