"""The handout's map, and the five searches that it shows on it."""

from itertools import permutations
from random import Random

from fourways import kit
from pathcheck.cases import Case, Point

# The handout's examples are among the public cases, and a student's check must stay quick.
MAX_SIDE = 30
MIN_GENERATED_SIDE = 6

WIDTH, HEIGHT = 12, 10
EXAMPLES = (((0, 0), (10, 0)), ((2, 3), (7, 0)), ((5, 5), (0, 1)), ((0, 0), (10, 9)))


def standard_map(tiles: dict[str, int]) -> tuple[str, ...]:
    return redraw((kit.MAPS / "terrain.txt").read_text(encoding="utf-8").split(), tiles)


def generated_map(number: int, width: int, height: int, tiles: dict[str, int]) -> tuple[str, ...]:
    """Meadows on both sides of a costly band, with a bridge that is off the direct way."""
    random = Random(f"map {number}")
    rows = [random.choices("🌿🌲🌼", weights=(6, 2, 3), k=width) for _ in range(height)]
    bridge = random.randrange(2 * width // 3, width)
    (_, below), (_, above) = (_scaled(end, width, height) for end in EXAMPLES[2])  # it must cross
    for x in range(width):
        for y in range(max(above + 1, below - random.randint(1, 2)), below):
            rows[y][x] = "🌉" if x == bridge else "🔥"
    return redraw(["".join(row) for row in rows], tiles)


def redraw(rows: list[str], tiles: dict[str, int]) -> tuple[str, ...]:
    """A map of the standard tiles. One that the term lacks gives way to one of like cost."""
    by_cost = sorted(tiles, key=tiles.__getitem__)
    cheap = [tile for tile in by_cost if tiles[tile] == tiles[by_cost[0]]]
    middling = [tile for tile in by_cost[len(cheap) :] if tiles[tile] < tiles[by_cost[-1]]]
    nearest = {
        "🌿": cheap[0],
        "🌲": cheap[len(cheap) // 2],
        "🌉": cheap[-1],
        "🌼": (middling or cheap)[0],
        "🔥": by_cost[-1],
    }
    swaps = {ord(old): new for old, new in nearest.items() if old not in tiles}
    return tuple(row.translate(swaps) for row in rows)


def examples_on(rows: tuple[str, ...]) -> tuple[Case, ...]:
    """The standard examples, stretched to fit. The last goal is just off the map."""
    width, height = len(rows[0]), len(rows)
    cells = [(x, y) for y in range(height) for x in range(width)]
    trips: list[tuple[Point, Point]] = []
    for start, goal in EXAMPLES:
        trip = _scaled(start, width, height), _scaled(goal, width, height)
        if trip[0] == trip[1] or trip in trips:  # a tiny map
            unused = (pair for pair in permutations(cells, 2) if pair not in trips)
            trip = next(unused, (cells[0], cells[-1]))
        trips.append(trip)
    return tuple(Case(rows, *trip) for trip in [*trips, ((0, 0), (width - 1, height))])


def _scaled(point: Point, width: int, height: int) -> Point:
    return round(point[0] * (width - 1) / (WIDTH - 1)), round(
        point[1] * (height - 1) / (HEIGHT - 1)
    )
