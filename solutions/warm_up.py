"""Warm-up: give a ready search a sense of direction.

Write h, and nothing else. To see what it does:  python warm_up.py
"""

from typing import NamedTuple


class Cell(NamedTuple):
    col: int
    row: int


def h(a: Cell, b: Cell) -> float:
    """Guess the number of steps from a to b, from their .col and .row alone.

    A step goes up, down, left or right. The closer the guess, the less the search explores,
    but it must never be more than the true number of steps.
    """
    guess: float = 0
    ### BEGIN SOLUTION
    guess = abs(a.col - b.col) + abs(a.row - b.row)
    ### END SOLUTION
    return guess


# All that follows is ready. It knows only this board, so it is no help with the main part.

BOARD = (
    "...........................",
    "...........................",
    "....###....................",
    "......#....................",
    "......#..........#G........",
    ".................###.......",
    "...................#...##..",
    "...................#.......",
    ".......#############.......",
    "...........S...............",
    "...........................",
    "...###.....................",
    ".....#..........###........",
    ".....#.....................",
    "...........................",
)
BAR = 39  # checkpoint two: explore fewer cells than this

SQUARES = {Cell(col, row): mark for row, line in enumerate(BOARD) for col, mark in enumerate(line)}
OPEN = [cell for cell in SQUARES if SQUARES[cell] != "#"]
START = next(cell for cell in OPEN if SQUARES[cell] == "S")
GOAL = next(cell for cell in OPEN if SQUARES[cell] == "G")


def touching(cells: set[Cell]) -> set[Cell]:
    sideways = {Cell(col + step, row) for col, row in cells for step in (-1, 1)}
    upright = {Cell(col, row + step) for col, row in cells for step in (-1, 1)}
    return (sideways | upright).intersection(OPEN)


def ripples(source: Cell, guesses: dict[Cell, float], limit: float) -> dict[Cell, int]:
    """Spread like ripples on a pond, but not where the whole trip looks longer than the limit."""
    steps: dict[Cell, int] = {}
    ring, radius = {source}, 0
    while ring:
        steps.update(dict.fromkeys(ring, radius))
        radius += 1
        ring = {cell for cell in touching(ring) - set(steps) if radius + guesses[cell] <= limit}
    return steps


def ready_search(guesses: dict[Cell, float]) -> tuple[set[Cell], set[Cell]]:
    """Allow longer and longer trips until one reaches the goal. Return (route, explored)."""
    for extra in range(len(OPEN)):
        steps = ripples(START, guesses, guesses[START] + extra)
        if GOAL in steps:
            route, last = {GOAL}, GOAL
            while last != START:
                last = min(cell for cell in touching({last}) if steps.get(cell) == steps[last] - 1)
                route.add(last)
            tempting = {cell for cell in steps if steps[cell] + guesses[cell] < steps[GOAL] - 1e-9}
            return route, route | tempting
    return set(), set(steps)


def plan_path() -> None:
    """Hand h to the ready search, and show how it went."""
    guesses = {cell: h(cell, GOAL) for cell in OPEN}
    route, explored = ready_search(guesses)

    marks = dict.fromkeys(explored, "o") | dict.fromkeys(route, "*") | {START: "S", GOAL: "G"}
    for row, line in enumerate(BOARD):
        print(" ".join(marks.get(Cell(col, row), mark) for col, mark in enumerate(line)))
    print("S start   G goal   # wall   * route   o explored\n")
    print(f"Explored {len(explored)} cells. The bar is {BAR}.")

    truth = ripples(GOAL, dict.fromkeys(OPEN, 0), len(OPEN))
    wrong = [cell for cell in truth if not 0 <= guesses[cell] <= truth[cell] + 1e-9]
    shortest = len(route) - 1 == truth[START]
    one = "cleared" if route else "not yet"
    two = "cleared" if shortest and len(explored) < BAR and not wrong else "not yet"
    print(f"Checkpoint one, reach the goal: {one}")
    print(f"Checkpoint two, a shortest route with fewer than {BAR} cells explored: {two}")
    if wrong:
        cell = min(wrong, key=lambda cell: (truth[cell], cell))
        fault = "is negative" if guesses[cell] < 0 else "overestimates"
        print(f"Your h {fault}: from {cell} to {GOAL} it guesses {guesses[cell]:g}.")
        print(f"The true number of steps is {truth[cell]}.")


if __name__ == "__main__":
    plan_path()
