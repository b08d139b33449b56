"""Bytes to text, and numbers and cells to words."""

import json


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 or -32. A stray byte from another encoding spoils only itself."""
    return data.decode(json.detect_encoding(data), errors="replace")


def number(value: float, places: int = 2) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def cell(point: tuple[int, int]) -> str:
    return f"({point[0]}, {point[1]})"
