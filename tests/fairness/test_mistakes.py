"""Every known mistake loses points in its own function, and in no other."""

import random
from itertools import zip_longest

import pytest

from fourways.corpus import mistakes, plant
from pathcheck.parts import EIGHT_WAYS, MAIN, PARTS, TASKS
from support.fairness import HIDDEN_SEEDS, PUBLIC, THOROUGH, TILES, judge, losses, suite_for


def in_pairs(known, seed):
    """Every mistake once. Sorting by function keeps each half's functions apart from the other's."""
    shuffled = random.Random(seed).sample(known, len(known))
    ordered = sorted(shuffled, key=lambda mistake: mistake.function)
    half = len(ordered) // 2
    for first, second in zip_longest(ordered[half:], ordered[:half]):
        if second and first.function != second.function:
            yield [first, second]
        else:
            yield from ([mistake] for mistake in (first, second) if mistake)


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("seed", [PUBLIC, *(HIDDEN_SEEDS if THOROUGH else HIDDEN_SEEDS[1:])])
def test_each_mistake_alone(part, seed):
    misjudged = {}
    for mistake in mistakes(part, TILES):
        # Nothing calls a search, so the quick run leaves the other functions to the next test.
        whole = THOROUGH or TASKS[mistake.function].role != "search"
        only = None if whole else [mistake.function]
        lost = losses(judge(suite_for(part, seed), mistake.source, only=only))
        if lost != {mistake.function}:
            misjudged[mistake.name] = lost
    assert misjudged == {}


@pytest.mark.parametrize("part", [MAIN.name, EIGHT_WAYS.name])
@pytest.mark.parametrize("seed", HIDDEN_SEEDS if THOROUGH else HIDDEN_SEEDS[:1])
def test_two_at_a_time_in_other_styles(part, seed):
    misjudged = {}
    for number, pair in enumerate(in_pairs(mistakes(part, TILES), seed)):
        style = 1000 * seed + number
        lost = losses(judge(suite_for(part, seed), plant(part, TILES, pair, style)))
        if lost != {mistake.function for mistake in pair}:
            misjudged[(*(mistake.name for mistake in pair), style)] = lost
    assert misjudged == {}
