"""Figures as Markdown, ready for the manual."""

import os
import platform
from collections.abc import Sequence


def machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{os.cpu_count()} cores, {system}, Python {platform.python_version()}"


def table(header: Sequence[str], *rows: Sequence[str]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "".join(f"| {' | '.join(map(str.ljust, line, widths))} |\n" for line in lines)


def seconds(value: float) -> str:
    return f"{value:.2f} s"
