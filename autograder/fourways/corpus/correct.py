"""Correct solutions, all of which must earn full marks."""

import random
import re
from typing import NamedTuple

from fourways.corpus.programs import program, term_slots
from fourways.corpus.references import cost_table
from fourways.corpus.styles import draw_styles, fill, slots
from fourways.kit import SOLUTIONS
from pathcheck.parts import PARTS
from pathcheck.text import decode

# Generated programs in the fixed set, for each function of a part: enough to take every option.
STYLES_PER_FUNCTION = 8


class Variant(NamedTuple):
    name: str
    source: str


def variants(part: str, tiles: dict[str, int]) -> list[Variant]:
    """The fixed set: the whole programs, and styles that between them take every option."""
    count = STYLES_PER_FUNCTION * len(PARTS[part].tasks)
    return whole_programs(part, tiles) + generated_variants(part, tiles, count, seed=0)


def whole_programs(part: str, tiles: dict[str, int]) -> list[Variant]:
    table = f"TILE_COSTS = {cost_table(tiles)}"
    return [
        Variant(path.stem, re.sub(r"TILE_COSTS = \{.*\}", lambda _: table, source))
        for path in sorted((SOLUTIONS / "variants" / part).glob("*.py"))
        for source in [decode(path.read_bytes())]
    ]


def generated_variants(
    part: str, tiles: dict[str, int], count: int, seed: int, typical: bool = False
) -> list[Variant]:
    """Any number of programs. Each function of each has a style of its own.

    `typical` ones neither shuffle neighbours nor break ties at random.
    """
    chance = random.Random(seed)
    bodies: list[dict[str, str]] = [{} for _ in range(count)]
    for task in PARTS[part].tasks:
        styles = draw_styles(task.name, count, chance, typical)
        for body, style in zip(bodies, styles, strict=True):
            body[task.name] = fill("$body", slots(task.name, style) | term_slots(tiles))
    return [
        Variant(f"style_{seed}_{number}", program(part, tiles, body))
        for number, body in enumerate(bodies, 1)
    ]
