"""The handout's worked examples and pictures. Every figure comes from running the reference."""

import io
import sys
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from typing import Any, NamedTuple

from fourways.corpus import reference, skeleton
from fourways.term.model import Term
from pathcheck.cases import OPEN, WALL, Case, Point
from pathcheck.parts import MAIN
from pathcheck.render.pictures import arrows, ends
from pathcheck.text import cell

MARKDOWN_ESCAPES = {ord(mark): "\\" + mark for mark in "\\`*_[]<>|&#$~"}


class Step(NamedTuple):
    taken: Point
    cost: int
    waiting: list[Point]  # once the cell has been expanded


class Search(NamedTuple):
    visited: int
    cost: int
    path: list[Point] | None
    steps: list[Step]
    best_costs: dict[Point, tuple[int, Point | None]]


class Figures:
    def __init__(self, term: Term) -> None:
        self._tiles = term.tiles
        self._names = {part: _load(reference(part, term.tiles)) for part in term.parts}
        self._names[MAIN.name]["terrain"] = list(map(list, term.map))

    def run(self, *lines: str, part: str = MAIN.name) -> str:
        """The lines as typed at Python's prompt, each with what it prints."""
        return _fenced(
            "".join(f">>> {line}\n{_printed(line, self._names[part])}" for line in lines), "pycon"
        )

    def first_output(self, part: str, line: str) -> str:
        """What a line prints before the student has written anything."""
        return _fenced(_printed(line, _load(skeleton(part, self._tiles))))

    def show(self, function: str, case: Case) -> str:
        return self.run(
            f"result = {function}(terrain, {case.start}, {case.goal})",
            "print_search_result(terrain, result)",
        )

    def search(self, function: str, case: Case) -> Search:
        """Run a search, and look at its variables each time that it has expanded a cell."""
        names, steps, best_costs = self._names[MAIN.name], [], {}
        find_neighbors = names["find_neighbors"]

        def watched(terrain: Any, point: Point) -> Any:
            seen = sys._getframe(1).f_locals
            yield from find_neighbors(terrain, point)  # returns once the search has seen them all
            entries = seen["open_list"]
            if function != "breadth_first":
                entries = [waiting for _, waiting in sorted(entries)]
            steps.append(Step(point, seen["best_costs"][point][0], list(entries)))
            best_costs.update(seen["best_costs"])

        names["find_neighbors"] = watched
        try:
            visited, cost, path = names[function](list(map(list, case.map)), case.start, case.goal)
        finally:
            names["find_neighbors"] = find_neighbors
        return Search(visited, cost, path, steps, best_costs)

    def steps(self, function: str, case: Case) -> str:
        rows = [
            (str(number), cell(taken), str(cost), ", ".join(map(cell, waiting)) or "nothing")
            for number, (taken, cost, waiting) in enumerate(self.search(function, case).steps, 1)
        ]
        heading = ("Step", "Cell taken", "Its cost so far", "Open list afterwards")
        return _table([heading, *rows], "---")

    def explored(self, function: str, case: Case) -> str:
        shown = {step.taken for step in self.search(function, case).steps}
        blank = WALL if OPEN in self._tiles else OPEN
        return _fenced(
            "".join(
                "".join(tile if (x, y) in shown else blank for x, tile in enumerate(row)) + "\n"
                for y, row in enumerate(case.map)
            )
        )


def map_table(
    rows: Sequence[str],
    path: Sequence[Point] = (),
    start: Point | None = None,
    goal: Point | None = None,
) -> str:
    """A map in Markdown. Only a table keeps emoji in line with their x and y in every font."""
    marks, letters = arrows(path), ends(start, goal)
    lines = [["y↓ x→", *map(str, range(len(rows[0])))]]
    for y, row in enumerate(rows):
        tiles = (
            letters.get((x, y), "") + escaped(tile) + marks.get((x, y), "")
            for x, tile in enumerate(row)
        )
        lines.append([f"**{y}**", *tiles])
    return _table(lines, ":-:")


def escaped(text: str) -> str:
    return text.translate(MARKDOWN_ESCAPES)


def _table(rows: Sequence[Sequence[str]], alignment: str) -> str:
    lines: Iterable[Sequence[str]] = (rows[0], [alignment] * len(rows[0]), *rows[1:])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _fenced(text: str, language: str = "text") -> str:
    return f"```{language}\n{text}```"


def _load(source: str) -> dict[str, Any]:
    names = {"__name__": __name__}  # a dataclass needs the name of a module that is loaded
    exec(source, names)
    return names


def _printed(line: str, names: dict[str, Any]) -> str:
    with redirect_stdout(io.StringIO()) as output:
        exec(compile(line, "<example>", "single"), names)
    return output.getvalue()
