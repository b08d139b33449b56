"""The kinds of case, by `Task.cases`. Each comes smallest first, so that the first failure can be
traced by hand."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import inf
from random import Random

from fourways.cases.maps import Rows, cells, corners, grid, journey, painted, terrain
from fourways.cases.traps import Trap, choose
from fourways.corpus.references import warm_up_case
from fourways.term.model import Term
from pathcheck.cases import OPEN, WALL, Case
from pathcheck.world import World

Cases = tuple[Case, ...]

SMALL = ((3, 2), (2, 3), (4, 1), (1, 3), (4, 3), (3, 4), (5, 3), (3, 5), (4, 4), (6, 4), (4, 6))
LARGE = ((13, 8), (7, 12))  # wider and taller than the handout's map, against a size typed in

# With no goal to stop it, a correct search that expands cells again takes long on a large map.
# A best-first can take 200,000 on the handout's.
LARGEST_WITHOUT_GOAL, LARGEST_FOR_BEST_FIRST = 150, 40
LONGEST_DETOUR = 30

BREADTH_FIRST_TRAPS = {
    Trap("depth", requeues=False, stops=False): 3,
    Trap("depth", lowers=False, stops=False): 2,
    Trap("depth", reparents=False, stops=False): 2,
    Trap("depth"): 2,
}
DIJKSTRA_TRAPS = {Trap("g", parents_g=True): 3}
BEST_FIRST_TRAPS = {Trap("h", parents_h=True): 8}
ASTAR_TRAPS = {
    Trap("f", lowers=False): 3,
    Trap("f", requeues=False): 3,
    Trap("f", reparents=False): 2,
    Trap("f", reparents=False, ties_to_low_g=True): 1,
    Trap("f", lowers=False, ties_to_low_g=True): 1,
    Trap("f", parents_h=True): 1,
    Trap("f", weight=1.5): 2,
    Trap("f", weight=0.5): 1,
}
GRID_TRAPS = {
    Trap("f", lowers=False): 3,
    Trap("f", requeues=False): 3,
    Trap("f", reparents=False): 3,
    Trap("f", weight=1.2): 2,
}


def neighbor_cases(term: Term, random: Random) -> Cases:
    """Every cell of some tiny maps, every tile entered and left, and the corners of larger ones."""
    cases = [
        Case(rows, cell, cell)
        for rows in (
            terrain(random, term.tiles, *size) for size in ((3, 3), (4, 2), (1, 3), (2, 1))
        )
        for cell in cells(rows)
    ]
    tiles = random.sample(list(term.tiles), len(term.tiles))
    for place, tile in enumerate(tiles):
        other = tiles[place - 1]
        cases.append(Case((other + tile + other,), (0, 0), (0, 0)))
        cases.append(Case((other, tile), (0, 0), (0, 0)))
    # Each side of the centre has a different tile, so a price read from the wrong place shows.
    by_price = sorted(tiles, key=term.tiles.__getitem__)
    for cheap, dear in ((by_price[0], by_price[-1]), (by_price[-1], by_price[0])):
        cases.append(Case(painted((cheap * 3,) * 3, dear, (2, 1), (0, 1)), (1, 1), (1, 1)))
    for rows in (terrain(random, term.tiles, *size) for size in LARGE):
        cases += [Case(rows, cell, cell) for cell in (*corners(rows), random.choice(cells(rows)))]
    return _smallest_first(cases)


def distance_cases(tile: str, random: Random, moves: int) -> Cases:
    """Both ways along every diagonal and axis, near and far."""
    cases = []
    for width, height in ((3, 2), (4, 6)):
        rows = (tile * width,) * height
        first, right, below, last = corners(rows)
        pairs = [(last, first), (first, last), (right, below), (below, right)]
        pairs += [(first, right), (last, right), (right, right)]
        cases += [Case(rows, one, other, moves) for one, other in pairs]
    rows = (tile * 17,) * 13
    cases += [journey(random, rows)._replace(moves=moves) for _ in range(3)]
    cases.append(Case(rows, (1, 12), (16, 1), moves))  # where no two kinds of distance agree
    if moves == 8:  # a planner's heuristic is the same on four moves
        cases.append(Case((tile * 4,) * 3, (0, 0), (3, 2), 4))
    return _smallest_first(cases)


def route_cases(
    traps: dict[Trap, int], term: Term, random: Random, without_goal: int = LARGEST_WITHOUT_GOAL
) -> Cases:
    def draw(width: int, height: int) -> Case:
        return journey(random, terrain(random, term.tiles, width, height))

    cases = [draw(*size) for size in (*SMALL, *LARGE)]
    if len(set(term.tiles.values())) > 1:
        cases += choose(traps, (draw(*size) for size in _candidate_sizes(random)), term.tiles)

    # A start on the dearest tile shows a search that pays for it; a goal there, one that does not.
    dearest = max(term.tiles, key=term.tiles.__getitem__)
    dear_start, dear_goal = draw(3, 3), draw(4, 2)
    cases.append(dear_start._replace(map=painted(dear_start.map, dearest, dear_start.start)))
    cases.append(dear_goal._replace(map=painted(dear_goal.map, dearest, dear_goal.goal)))

    rows = terrain(random, term.tiles, 3, 2)
    cases += [Case(rows, (1, 0), goal) for goal in ((1, 1), (1, 0), (3, 1), (1, 2), (-1, 0))]
    cases.append(Case((dearest,), (0, 0), (0, 0)))
    cases += _made_by_hand(term.tiles)
    examples = [
        example
        for example in term.examples
        if example.goal in cells(example.map) or example.size <= without_goal
    ]
    return _with_second_search([*cases, *examples], term.tiles)


def _made_by_hand(tiles: dict[str, int]) -> Iterator[Case]:
    cheap, *_, dear = sorted([*tiles, *tiles], key=tiles.__getitem__)
    # One expansion reaches five cells, which shows a count of the cells reached.
    yield Case((dear * 3, dear + cheap * 2, dear * 3), (1, 1), (2, 1))
    # Dearer than a 9999 that stands for infinity, with a goal beyond the handout's map.
    yield Case((dear * 13,), (1, 0), (12, 0))
    if extra := tiles[dear] - tiles[cheap]:
        # The shortest stretch of dear tiles that it pays to walk round.
        stretch = 2 * tiles[cheap] // extra + 1
        rows = cheap + dear * stretch + cheap * 2, cheap * (stretch + 2) + dear
        if stretch <= LONGEST_DETOUR:
            yield Case(rows, (0, 0), (stretch + 2, 0))


def successor_cases(term: Term, random: Random) -> Cases:
    open_ground = (OPEN * 3,) * 3
    boards = [open_ground, *(painted(open_ground, WALL, cell) for cell in ((1, 0), (2, 1), (0, 2)))]
    cases = [Case(rows, (1, 1), (1, 1), moves) for rows in boards for moves in (4, 8)]
    for moves, size in ((8, (4, 3)), (8, (2, 4)), (4, (3, 2))):
        rows = grid(random, *size)
        cases += [Case(rows, (x, y), (x, y), moves) for x, y in cells(rows) if rows[y][x] == OPEN]
    for rows in ((OPEN * width,) * height for width, height in ((2, 3), *LARGE)):
        cases += [Case(rows, cell, cell, 8) for cell in corners(rows)]
    return _smallest_first(cases)


def grid_route_cases(term: Term, random: Random) -> Cases:
    def draw(width: int, height: int, moves: int) -> Case:
        """A grid on which the goal can be reached."""
        while True:
            case = journey(random, grid(random, width, height))
            case = case._replace(map=painted(case.map, OPEN, case.start, case.goal), moves=moves)
            if World(case, {}).best < inf:
                return case

    cases = [draw(*size, moves) for size in (*SMALL[::2], *LARGE) for moves in (4, 8)]
    cases += choose(GRID_TRAPS, (draw(*size, 8) for size in _candidate_sizes(random)), {}, norm=2)
    open_ground: Rows = (OPEN * 4,) * 3
    walled_off = painted(open_ground, WALL, (2, 0), (2, 1), (2, 2))
    shut_by_a_corner = painted(open_ground, WALL, (2, 2), (3, 1))
    cases += [
        Case(walled_off, (0, 1), (3, 1), 4),
        Case(walled_off, (0, 1), (2, 1), 8),
        Case(shut_by_a_corner, (0, 0), (3, 2), 8),
        Case((OPEN * 5,) * 4, (4, 3), (0, 0), 8),  # enough diagonals to outgrow the step count
        Case(open_ground, (1, 1), (1, 1), 8),
        Case(open_ground, (1, 1), (4, 1), 8),
    ]
    return _with_second_search(cases, {})


def board_cases(term: Term, random: Random) -> Cases:
    """The warm-up's board, then other goals on it, where a heuristic may overestimate."""
    board = warm_up_case()
    reached = World(board, {})
    others = [
        point for point, cost in zip(reached.points, reached.g, strict=True) if 0 < cost < inf
    ]
    return board, *(board._replace(goal=goal) for goal in random.sample(others, 2))


def _candidate_sizes(random: Random) -> Iterator[tuple[int, int]]:
    """Small maps first. Tiles that differ little in price need more room to set a trap."""
    for tries, sides in ((200, (4, 6)), (800, (6, 9))):
        for _ in range(tries):
            yield random.randint(*sides), random.randint(*sides)


def _with_second_search(cases: Iterable[Case], tiles: dict[str, int]) -> Cases:
    """Repeat the first case after another search, which shows anything left over between calls."""
    ordered = _smallest_first(cases)
    worlds = (World(case, tiles) for case in ordered)
    first = next(w.case for w in worlds if not w.is_edge_case and len(w.cheapest_path) > 2)
    second = first._replace(earlier=(first.goal, first.start))
    return first, second, *(case for case in ordered if case != first)


def _smallest_first(cases: Iterable[Case]) -> Cases:
    return tuple(sorted(dict.fromkeys(cases), key=lambda case: case.size))


KINDS: dict[str, Callable[[Term, Random], Cases]] = {
    "cells": neighbor_cases,
    "pairs": lambda term, random: distance_cases(next(iter(term.tiles)), random, 4),
    "breadth_first": partial(route_cases, BREADTH_FIRST_TRAPS),
    "dijkstra": partial(route_cases, DIJKSTRA_TRAPS),
    "best_first": partial(route_cases, BEST_FIRST_TRAPS, without_goal=LARGEST_FOR_BEST_FIRST),
    "astar": partial(route_cases, ASTAR_TRAPS),
    "boards": board_cases,
    "grid_cells": successor_cases,
    "grid_pairs": lambda term, random: distance_cases(OPEN, random, 8),
    "grid_routes": grid_route_cases,
}
