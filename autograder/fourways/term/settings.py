"""Read `term.toml`: which keys there are, and what each may hold."""

import re
import sys
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta

from fourways.errors import UserError
from fourways.term.terrain import MAX_SIDE, MIN_GENERATED_SIDE
from pathcheck.parts import TASKS
from pathcheck.text import decode

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

MAX_FILE_BYTES = 1_000_000
MAX_SHOWN = 60
UNREADABLE = "\ufffd"  # what decoding leaves of a byte from another encoding


class Key(NamedTuple):
    type: Any
    wanted: str


FILE = Key(Annotated[str, Meta(pattern=r"^[^\x00]+$")], 'a file\'s name in quotes, like "my.txt"')
POINTS = Key(Annotated[float, Meta(ge=0, le=1000)], "a number from 0 to 1000")
PERCENT = Key(Annotated[float, Meta(ge=0, le=100)], "a number from 0 to 100")
NUMBERS = Key(list[int], "a list of question numbers, like [2, 3]")
SIDE = Key(
    Annotated[int, Meta(ge=MIN_GENERATED_SIDE, le=MAX_SIDE)],
    f"a whole number from {MIN_GENERATED_SIDE} to {MAX_SIDE}",
)

KEYS = {
    "format": Key(Literal[1], "1, or upgrade Fourways if a newer version wrote this file"),
    "name": Key(
        Annotated[str, Meta(pattern=r"^[^\x00-\x1f]+\Z", max_length=200)],
        'one line of text in quotes, like "Spring 2027"',
    ),
    "seed": Key(int, "a whole number, with no quotes"),
    "parts": Key(list[str], 'a list, like ["warm_up", "eight_ways"]'),
    "due": Key(Any, ""),  # TOML has several types for it: see deadline.py
    "zone": Key(str, 'a time zone in quotes, like "America/Toronto"'),
    "handout": FILE,
    "tiles": Key(dict[str, Any], 'a table: a line [tiles], then lines like "🌼" = 2'),
    "late.grace_minutes": Key(Annotated[float, Meta(ge=0, le=100_000)], "from 0 to 100000"),
    "late.percent_per_day": PERCENT,
    "late.max_percent": PERCENT,
    "map.file": FILE,
    "map.generate": Key(int, "a whole number, like 7 (each number gives another map)"),
    "map.width": SIDE,
    "map.height": SIDE,
    "questions.file": FILE,
    "questions.ask": NUMBERS,
    "questions.skip": NUMBERS,
    **{f"points.{name}": POINTS for name in (*TASKS, "mypy", "question", "extra_credit")},
}
TABLES = {key.partition(".")[0] for key in KEYS if "." in key}


def read_settings(path: Path) -> dict[str, Any]:
    """The file's values by dotted key, each of the right type and in range."""
    try:
        document = tomllib.loads(text := read_text(path) + "\n")
    except (ValueError, RecursionError) as error:
        raise UserError(_syntax_message(error, text)) from error
    return {key: _checked(key, value) for key, value in _flatten(document).items()}


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}. Check the name.") from error
    if len(data) > MAX_FILE_BYTES:
        raise UserError(
            f"{path} is over {MAX_FILE_BYTES:,} bytes. Check that it is the right file."
        )
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    if UNREADABLE in text:
        line = text.count("\n", 0, text.index(UNREADABLE)) + 1
        raise UserError(f"{path}, line {line}, is not UTF-8. Save the file as UTF-8 text.")
    return text


def shown(value: object) -> str:
    """A value much as TOML spells it."""
    text = msgspec.json.encode(value).decode() if isinstance(value, str | bool) else str(value)
    return text if len(text) <= MAX_SHOWN else text[:MAX_SHOWN] + "..."


def misplaced(name: str) -> str | None:
    """The fix for a real key that stands under the wrong heading."""
    homes = [key.rpartition(".")[0] for key in KEYS if key.rpartition(".")[2] == name]
    if not homes:
        return None
    if homes == [""]:
        return f"Move `{name}` up, above the first line in [square brackets]."
    return f"Put `{name}` under a line " + " or ".join(f"[{home}]" for home in homes) + "."


def _flatten(document: dict[str, Any]) -> dict[str, Any]:
    flat = {}
    for key, value in document.items():
        if key not in TABLES:
            flat[key] = value
        elif isinstance(value, dict):
            flat.update({f"{key}.{name}": inner for name, inner in value.items()})
        else:
            raise UserError(
                f"`{key}` must be a table. Write a line [{key}], and under it any of: "
                f"{', '.join(_keys_in(key))}."
            )
    return flat


def _keys_in(table: str) -> list[str]:
    names = [key.rpartition(".")[2] for key in KEYS if key.rpartition(".")[0] == table]
    return names if table else names + sorted(TABLES)


def _checked(key: str, value: object) -> Any:
    if key not in KEYS:
        raise UserError(_unknown_message(key))
    try:
        return msgspec.convert(value, KEYS[key].type)
    except msgspec.ValidationError as error:
        raise UserError(f"`{key}` is {shown(value)}. Make it {KEYS[key].wanted}.") from error


def _unknown_message(key: str) -> str:
    table, _, name = key.rpartition(".")
    known = _keys_in(table)
    close = get_close_matches(name.lower(), known, n=1)
    if len(name) == 1 and not name.isascii():
        return f"the tile {name} is not under a line [tiles]. Add that line, or take the # off it."
    guess = f"Did you mean `{close[0]}`?" if close else f"Use one of: {', '.join(known)}."
    place = f" under [{table}]" if table else ""
    return f"there is no key `{name}`{place}. {misplaced(name) or guess}"


def _syntax_message(error: Exception, text: str) -> str:
    place = re.search(r"at line (\d+)", str(error))
    line = f"\n    {text.split(chr(10))[int(place[1]) - 1][:100]}" if place else ""
    return (
        f"this is not valid TOML: {error}.{line}\nGive each key once, and put text and tiles in "
        'straight quotes ("🌼" = 2). Write numbers as digits alone (1000), lists in full '
        "([1, 2, 3]), paths with / and times with seconds (2027-02-04T23:59:00)."
    )
