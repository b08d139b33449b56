"""Known mistakes: small changes to a correct solution, listed in solutions/mistakes/."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

import msgspec

from fourways.corpus.files import read_data
from fourways.corpus.programs import program, term_slots
from fourways.corpus.styles import Choices, Slots, Style, choices, fill, keep_indentation, slots
from fourways.errors import UserError
from fourways.kit import SOLUTIONS
from pathcheck.parts import PARTS

STYLES_TO_TRY = 1000


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    diagnosis: str
    change: dict[str, str]  # old text to new, in the function's body
    functions: list[str] = []  # where it differs from the file's list
    also: tuple[str, ...] = ()
    style: dict[str, list[str]] = {}  # by choice, the only options in which this is that mistake
    elsewhere: dict[str, str] = {}  # changes that fit the other functions to it
    harmless_when: Literal["every tile costs the same", "every tile costs 1"] | None = None


class MistakeFile(msgspec.Struct, forbid_unknown_fields=True):
    functions: list[str]
    mistakes: dict[str, Recipe]


@dataclass(frozen=True)
class Mistake:
    name: str
    function: str  # it must lose points, and no other function may
    diagnosis: str  # the code that it should get
    also: tuple[str, ...]  # other codes that are as true
    harmless: str | None  # why the term's tiles may make it no mistake
    source: str  # a plain solution with this mistake in it
    recipe: Recipe


def mistakes(part: str, tiles: dict[str, int]) -> list[Mistake]:
    return [
        Mistake(
            name=f"{task.name}.{name}",
            function=task.name,
            diagnosis=recipe.diagnosis,
            also=recipe.also,
            harmless=None if PARTS[part].walls else _harmless(recipe, tiles),
            source=_plant(part, tiles, {task.name: recipe}, None, typical=False),
            recipe=recipe,
        )
        for task in PARTS[part].tasks
        for file in _mistake_files()
        for name, recipe in file.mistakes.items()
        if task.name in (recipe.functions or file.functions)
    ]


def plant(
    part: str, tiles: dict[str, int], planted: Sequence[Mistake], seed: int, typical: bool = False
) -> str:
    """A solution in a random style with these mistakes, which must be in different functions."""
    recipes = {mistake.function: mistake.recipe for mistake in planted}
    if len(recipes) < len(planted):
        raise ValueError("two mistakes in one function would hide each other")
    return _plant(part, tiles, recipes, random.Random(seed), typical)


def _plant(
    part: str,
    tiles: dict[str, int],
    recipes: dict[str, Recipe],
    chance: random.Random | None,
    typical: bool,
) -> str:
    bodies = {}
    for task in PARTS[part].tasks:
        recipe = recipes.get(task.name, Recipe("", {}))
        styles = _styles(choices(task.name, typical), recipe, chance)
        bodies[task.name] = _body(task.name, tiles, recipe, styles)
    for recipe in recipes.values():
        for old, new in recipe.elsewhere.items():
            bodies = {name: body.replace(old, new) for name, body in bodies.items()}
    return program(part, tiles, bodies)


def _body(function: str, tiles: dict[str, int], recipe: Recipe, styles: Iterator[Style]) -> str:
    for style in styles:
        if body := _changed(slots(function, style) | term_slots(tiles), recipe.change):
            return body
    raise UserError(
        f"A mistake in solutions/mistakes/ changes {list(recipe.change)}, but no style of "
        f"{function} has that text. Compare it with solutions/styles/."
    )


def _styles(offered: Choices, recipe: Recipe, chance: random.Random | None) -> Iterator[Style]:
    """Styles that the recipe allows. Without `chance`, the plainest comes first."""
    allowed = {
        choice: [name for name in options if name in recipe.style.get(choice, options)]
        for choice, options in offered.items()
    }
    if chance is None:
        yield {choice: names[0] for choice, names in allowed.items()}
        chance = random.Random(0)
    for _ in range(STYLES_TO_TRY):
        yield {choice: chance.choice(names) for choice, names in allowed.items()}


def _changed(texts: Slots, change: dict[str, str]) -> str | None:
    """The body with every change made, or None if one of them finds nothing to change."""
    body = fill("$body", texts)
    for old_text, new_text in change.items():
        old, new = fill(old_text, texts), fill(new_text, texts)
        if old not in body:
            return None
        line = next(line for line in body.split("\n") if old.split("\n")[0] in line)
        body = body.replace(old, keep_indentation(new, line))
    return body


def _harmless(recipe: Recipe, tiles: dict[str, int]) -> str | None:
    costs = set(tiles.values())
    holds = {"every tile costs the same": len(costs) == 1, "every tile costs 1": costs == {1}}
    return recipe.harmless_when if recipe.harmless_when and holds[recipe.harmless_when] else None


@cache
def _mistake_files() -> list[MistakeFile]:
    return [read_data(path, MistakeFile) for path in sorted(SOLUTIONS.glob("mistakes/*.toml"))]
