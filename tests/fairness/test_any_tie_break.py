"""Whatever the map and the tiles, no way of breaking ties costs a correct search a point."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from fourways.corpus import generated_variants, reference
from pathcheck.cases import OPEN, WALL, Case
from pathcheck.parts import EIGHT_WAYS, MAIN
from support.fairness import PUBLIC, THOROUGH, judge, losses, suite_for

EXAMPLES = settings(max_examples=500 if THOROUGH else 30)

# Added to a reference: neighbours come in any order, and any entry of least priority comes next.
ANY_TIE_BREAK = """
import random
import types

chance = random.Random({salt})


def take_any_least(entries):
    least = min(entries)[0]
    tied = [place for place, entry in enumerate(entries) if entry[0] <= least + 1e-9]
    return entries.pop(chance.choice(tied))


def any_order(cells):
    return chance.sample(cells, len(cells))


heapq = types.SimpleNamespace(heappush=list.append, heappop=take_any_least)
"""

tile_tables = st.dictionaries(
    st.sampled_from("🌿🌊🔥🌼🧱"), st.integers(1, 4) | st.integers(1, 1000), min_size=1
)


@st.composite
def journeys(draw, tiles, moves=(4,)):
    """A map, a start on it, and a goal that may be the start or just off the map."""
    width, height = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    row = st.lists(st.sampled_from(tiles), min_size=width, max_size=width)
    rows = draw(st.lists(row, min_size=height, max_size=height))
    x, y = draw(st.integers(0, width - 1)), draw(st.integers(0, height - 1))
    rows[y][x] = OPEN if rows[y][x] == WALL else rows[y][x]
    goal = draw(st.integers(0, width)), draw(st.integers(0, height - 1))
    return Case(tuple(map("".join, rows)), (x, y), goal, draw(st.sampled_from(moves)))


def assert_accepted(part, tiles, cases, salt):
    suite = suite_for(part.name, PUBLIC)
    suite = replace(suite, tiles=tiles, cases=dict.fromkeys(suite.cases, tuple(cases)))
    searches = [task.name for task in part.tasks if task.role == "search"]

    source = reference(part.name, tiles) + ANY_TIE_BREAK.format(salt=salt)
    for cells in ("neighbors", "successors"):
        source = source.replace(f"return {cells}\n", f"return any_order({cells})\n")
    (style,) = generated_variants(part.name, tiles, 1, salt)
    assert losses(judge(suite, source, only=searches)) == set()
    assert losses(judge(suite, style.source, only=searches)) == set()


@EXAMPLES
@given(tile_tables, st.integers(0, 10**6), st.data())
def test_the_four_searches(tiles, salt, data):
    cases = data.draw(st.lists(journeys(list(tiles)), min_size=1, max_size=3, unique=True))
    assert_accepted(MAIN, tiles, cases, salt)


@EXAMPLES
@given(
    st.lists(journeys([OPEN, OPEN, OPEN, WALL], (4, 8)), min_size=1, max_size=3, unique=True),
    st.integers(0, 10**6),
)
def test_the_planner(cases, salt):
    assert_accepted(EIGHT_WAYS, {}, cases, salt)
