"""Correct ways to write each function, put together from the choices in solutions/styles/.

A choice has options, and an option gives text to one or more `$slots`. Filling `$body` with one
option of every choice gives a function's body. solutions/README.md has examples.
"""

import random
import re
from functools import cache

import msgspec

from fourways.corpus.files import read_data
from fourways.kit import SOLUTIONS

Option = str | dict[str, str]  # plain text fills the slot that is named after its choice
Choices = dict[str, dict[str, Option]]
Style = dict[str, str]  # the option taken, by choice
Slots = dict[str, str]

AT_RANDOM = {"shuffled", "random"}  # options that test the judge well, but that few students take


class StyleFile(msgspec.Struct, forbid_unknown_fields=True):
    functions: list[str]
    choices: Choices


@cache
def choices(function: str, typical: bool = False) -> Choices:
    """Shared files are read first, so a function's own options follow the plain one."""
    left_out = AT_RANDOM if typical else ()
    merged: Choices = {}
    for file in sorted(_style_files(), key=lambda file: -len(file.functions)):
        if function in file.functions:
            for choice, options in file.choices.items():
                kept = {name: options[name] for name in options if name not in left_out}
                merged.setdefault(choice, {}).update(kept)
    return merged


def draw_styles(
    function: str, count: int, chance: random.Random, typical: bool = False
) -> list[Style]:
    """Styles that between them take every option about equally often."""
    styles: list[Style] = [{} for _ in range(count)]
    for choice, options in choices(function, typical).items():
        names = chance.sample(list(options), len(options))
        for turn, style in enumerate(chance.sample(styles, count)):
            style[choice] = names[turn % len(names)]
    return styles


def slots(function: str, style: Style) -> Slots:
    texts: Slots = {}
    for choice, name in style.items():
        option = choices(function)[choice][name]
        texts |= {choice: option} if isinstance(option, str) else option
    return texts


def fill(text: str, texts: Slots) -> str:
    """Fill slots, and the slots in them. A line that holds only an empty slot is dropped."""
    lines = []
    for line in text.split("\n"):
        filled = re.sub(r"\$(\w+)", lambda slot: fill(texts[slot[1]], texts), line)
        if filled.strip() or not line:
            lines.append(keep_indentation(filled, line))
    return "\n".join(lines)


def keep_indentation(text: str, line: str) -> str:
    """Indent all but the first line of `text` as far as `line`, whose place it takes."""
    return text.replace("\n", "\n" + line[: len(line) - len(line.lstrip())])


@cache
def _style_files() -> list[StyleFile]:
    return [read_data(path, StyleFile) for path in sorted(SOLUTIONS.glob("styles/*.toml"))]
