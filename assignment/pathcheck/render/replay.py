"""Works out what a search could see at each step, so that the viewer needs no solver."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pathcheck.cases import OPEN, Case, Point
from pathcheck.parts import PART_OF, TASKS
from pathcheck.render.text import printable
from pathcheck.result import Route
from pathcheck.text import number
from pathcheck.world import World, world_for

OFF_MAP = -1


class Search(NamedTuple):
    """One run of a student's search. Most fields mean what they do in a `Diagnosis`."""

    function: str
    expanded: Sequence[Point]
    path: Route | None
    bad_step: int | None = None
    expected: Sequence[Point] = ()
    note: str = ""  # said at the end, in place of a word on the path
    estimates: Sequence[float] | None = None  # by cell, where h is not the usual one


def replay_data(
    case: Case, tiles: Mapping[str, int], searches: Sequence[Search]
) -> dict[str, object]:
    """What viewer.js reads. The searches belong to one part."""
    part = PART_OF[searches[0].function]
    world = world_for(part, case, tiles)
    return {
        "rows": case.map,
        "costs": {OPEN: 1} if part.walls else dict(tiles),
        "walls": part.walls,
        "start": world.start,
        "goal": OFF_MAP if world.goal is None else world.goal,
        "h": [round(h, 4) for h in searches[0].estimates or world.h],
        "searches": [_search_data(search, world) for search in searches],
    }


def _search_data(search: Search, world: World) -> dict[str, object]:
    expanded = [world.numbers.get(point, OFF_MAP) for point in search.expanded]
    return {
        "name": search.function,
        "key": TASKS[search.function].priority or "f",
        "expanded": expanded,
        "seen": _sightings(expanded, world),
        "path": search.path.cells if search.path else (),
        "outcome": printable(search.note) or _outcome(search.path),
        "bad": search.bad_step,
        "expected": [world.numbers[point] for point in search.expected],
    }


def _sightings(expanded: list[int], world: World) -> list[tuple[int, int, float, int]]:
    """(step, cell, g, depth) for each step that showed a new or cheaper way to a waiting cell."""
    sightings: list[tuple[int, int, float, int]] = [(0, world.start, 0, 0)]
    known: dict[int, tuple[float, int]] = {world.start: (0, 0)}
    done = set()
    for step, cell in enumerate(expanded, 1):
        if cell == OFF_MAP:
            continue
        done.add(cell)
        # A faulty search can expand a cell that nothing has led to.
        g, depth = known.get(cell) or (world.g[cell], 0)
        for to, cost in world.moves[cell].items():
            old_g, first_depth = known.get(to, (float("inf"), depth + 1))
            if to not in done and g + cost < old_g:
                known[to] = g + cost, first_depth
                sightings.append((step, to, round(g + cost, 4), first_depth))
    return sightings


def _outcome(path: Route | None) -> str:
    if path is None:
        return "It gave no path."
    if path.cost is None:
        return "Its path is not a legal walk."
    moves = len(path.cells) - 1
    return f"Its path has {moves} move{'s' * (moves != 1)} and costs {number(path.cost)}."
