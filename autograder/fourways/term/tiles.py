"""The table of tiles and what each costs to enter."""

import unicodedata
from typing import Any

from fourways.errors import UserError
from fourways.term.settings import misplaced, shown

DEFAULT_TILES = {"🌿": 1, "🌉": 1, "🌲": 1, "🌼": 2, "🔥": 1000}
MAX_TILES = 30
MAX_COST = 1_000_000


def checked_tiles(table: dict[str, Any]) -> dict[str, int]:
    if not 1 <= len(table) <= MAX_TILES:
        raise UserError(
            f"[tiles] has {len(table)} tiles. List from 1 to {MAX_TILES}, "
            "or remove [tiles] to keep the standard ones."
        )
    for tile, cost in table.items():
        _check_tile(tile)
        _check_cost(tile, cost)
    return dict(table)


def _check_tile(tile: str) -> None:
    if fix := misplaced(tile):
        raise UserError(f"`{tile}` stands under [tiles], but is not a tile. {fix}")
    codes = " ".join(f"U+{ord(character):04X}" for character in tile[:10])
    if len(tile) != 1:
        raise UserError(
            f"the tile {shown(tile)} is {len(tile)} characters ({codes}), and a map has one "
            "character for each cell. Many emoji are several joined together. Choose one that "
            "is a single character, such as 🌊, 🌵 or 🗻."
        )
    category = unicodedata.category(tile)
    # "Cn" is unassigned, which includes emoji newer than this Python.
    invisible = category[0] in "CMZ" and category != "Cn"
    if invisible or tile in "\"'\\`":
        raise UserError(
            f"the tile {codes} is blank, a quote or a backslash, so it cannot be shown "
            "in a map and a docstring. Choose another."
        )


def _check_cost(tile: str, cost: object) -> None:
    if isinstance(cost, int | float) and cost < 1:
        raise UserError(
            f"the tile {tile} costs {cost}. Make it at least 1: with a cost below 1, Manhattan "
            "distance overestimates, and a correct A* can miss the cheapest path."
        )
    if type(cost) is not int or cost > MAX_COST:
        raise UserError(
            f"the tile {tile} costs {shown(cost)}. Make it a whole number from 1 to {MAX_COST}."
        )
