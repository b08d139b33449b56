"""Looks at Python source without running it."""

import ast
import re
import warnings

IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+\.?(\w+)|import[ \t]+([\w., ]+))", re.MULTILINE)


def imported_modules(source: str) -> set[str]:
    """The first word of each module that it imports. It need not parse."""
    listings = (",".join(found) for found in IMPORT.findall(source))
    return {name for listing in listings for name in re.findall(r"(?:^|,) *(\w+)", listing)}


def parsed(source: str) -> ast.Module | None:
    """None if it does not parse. Prints no warning."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None
