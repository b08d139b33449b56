"""Every correct solution earns full marks."""

import random

import pytest

from fourways.corpus import generated_variants, reference, skeleton, variants
from fourways.corpus.styles import choices, draw_styles
from pathcheck.parts import PARTS, TASKS
from support.fairness import HIDDEN_SEEDS, PUBLIC, THOROUGH, TILES, judge, losses, suite_for


def rejected(suite, programs):
    judged = {name: judge(suite, source) for name, source in programs}
    return {name: (losses(a), a.problems) for name, a in judged.items() if losses(a) or a.problems}


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("seed", [PUBLIC, *HIDDEN_SEEDS])
def test_the_reference_earns_everything_and_the_skeleton_nothing(part, seed):
    suite = suite_for(part, seed)
    assert judge(suite, reference(part, TILES)).score == sum(t.points for t in PARTS[part].tasks)
    untouched = judge(suite, skeleton(part, TILES))
    assert (untouched.score, untouched.problems) == (0, ())
    assert {result.status for result in untouched.functions.values()} == {"not_started"}


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("seed", [PUBLIC, *(HIDDEN_SEEDS if THOROUGH else HIDDEN_SEEDS[:1])])
def test_the_fixed_variants_earn_full_marks(part, seed):
    assert rejected(suite_for(part, seed), variants(part, TILES)) == {}


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("seed", [PUBLIC, *HIDDEN_SEEDS] if THOROUGH else HIDDEN_SEEDS)
def test_new_styles_earn_full_marks(part, seed):
    count = (5 if THOROUGH else 2) * len(PARTS[part].tasks)
    styles = generated_variants(part, TILES, count, seed=100 + (seed or 0))
    assert rejected(suite_for(part, seed), styles) == {}


@pytest.mark.parametrize("function", TASKS)
def test_a_few_styles_take_every_option(function):
    styles = draw_styles(function, 8, random.Random(0))
    taken = {choice: {style[choice] for style in styles} for choice in choices(function)}
    assert taken == {choice: set(options) for choice, options in choices(function).items()}
