"""Reads a map file, and says exactly where a bad one is wrong."""

from collections.abc import Collection, Iterable

MAX_SIDE = 1_000

# Editors and emoji pickers add these unseen: variation selectors, and a byte-order mark.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff"))


class MapError(ValueError):
    def __init__(self, line: int, column: int, cause: str) -> None:
        super().__init__(f"line {line}, column {column}: {cause}")
        self.line, self.column, self.cause = line, column, cause


def parse_map(text: str, tiles: Collection[str]) -> tuple[str, ...]:
    """The map's rows. Blank lines, and spaces around a row, are not part of it."""
    rows: list[str] = []
    for number, line in enumerate(text.translate(_INVISIBLE).splitlines(), 1):
        if not (row := line.strip()):
            continue
        if len(row) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise MapError(number, 1, f"a map may be at most {MAX_SIDE} cells on a side")
        if unknown := set(row).difference(tiles):
            column = min(map(row.index, unknown))
            cause = f"{row[column]!r} is not a tile. The tiles are {' '.join(tiles)}"
            raise MapError(number, line.index(row) + column + 1, cause)
        if rows and len(row) != len(rows[0]):
            cause = f"this row has {len(row)} cells, but the first has {len(rows[0])}"
            raise MapError(number, min(len(row), len(rows[0])) + 1, cause)
        rows.append(row)
    if not rows:
        raise MapError(1, 1, "the map is empty")
    return tuple(rows)


def map_text(rows: Iterable[str]) -> str:
    """The map as a file holds it."""
    return "".join(f"{row}\n" for row in rows)
