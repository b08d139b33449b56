"""Reads what student code returned. It can be any JSON at all, so nothing here assumes a shape."""

import json
from typing import Any

from pathcheck.watch.trace import Trace
from pathcheck.world import World

LARGEST_NUMBER = 1e15


def returned(trace: Trace) -> Any:
    try:
        return json.loads(trace.returned)
    except (ValueError, RecursionError):
        return "<a value that cannot be shown>"


def as_number(value: Any) -> float | None:
    if type(value) in (int, float) and abs(value) < LARGEST_NUMBER:
        number: float = value
        return number
    return None


def is_point(value: Any) -> bool:
    return type(value) is list and len(value) == 2 and None not in map(as_number, value)


def as_cells(value: Any, world: World) -> list[int] | None:
    """A list of points as cell numbers, with -1 for anything that is not a cell of the map."""
    if type(value) is not list:
        return None
    numbers = world.numbers
    try:
        return [numbers[x, y] for x, y in value]
    except (KeyError, TypeError, ValueError):
        return [numbers.get(tuple(point), -1) if is_point(point) else -1 for point in value]


def show(value: Any, limit: int = 240) -> str:
    """As Python would print it, near enough: pairs and the outer triple were tuples."""
    text = _show(value, 0)
    return text if len(text) <= limit else text[: limit - 4] + " ..."


def _show(value: Any, depth: int) -> str:
    if type(value) is not list:
        return "{...}" if type(value) is dict else repr(value)[:100]
    if depth > 4:
        return "[...]"
    inside = ", ".join(_show(item, depth + 1) for item in value[:40])
    holds_number = any(as_number(item) is not None for item in value[:2])
    return f"({inside})" if holds_number and len(value) in (2, 3) else f"[{inside}]"
