"""Recognise the kit's own files, which many students hand back with their work."""

from fourways.term.model import Term
from pathcheck.parts import MAIN
from pathcheck.text import decode


def is_kit_file(name: str, data: bytes, term: Term) -> bool:
    if name.lower() == "terrain.txt":
        return tuple(decode(data).split()) == term.map
    if name.lower().startswith(("readme.", "handout.")):
        text = decode(data)
        return all(task.name in text for task in MAIN.tasks) and "Finding neighbours" in text
    return name == f"test_{MAIN.file}"
