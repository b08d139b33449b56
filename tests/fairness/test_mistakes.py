"""Every known mistake loses points in its own function alone, and is told what it is."""

import random
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

import pytest

from fourways.cases import draw_suite
from fourways.corpus import Mistake, mistakes, plant
from pathcheck.parts import MAIN, PARTS, TASKS
from support.fairness import HIDDEN_SEEDS, PUBLIC, TERM, THOROUGH, TILES, judge, losses, suite_for

# These say what went wrong and claim no cause, so they are never a wrong diagnosis.
PLAIN_FACTS = {
    "cell_skipped",
    "cost_mismatch",
    "count_too_high",
    "count_too_low",
    "crash",
    "endless",
    "expands_too_much",
    "illegal_path",
    "not_cheapest",
    "off_frontier",
    "out_of_order",
    "wrong_distance",
    "wrong_move_cost",
    "wrong_neighbors",
}


class Verdict(NamedTuple):
    mistake: Mistake
    label: str  # enough to plant it again
    lost_points: bool
    codes: list[str]
    bystanders: set[str]  # correct functions that lost points or were told of a mistake

    @property
    def true_codes(self):
        return {self.mistake.diagnosis, *self.mistake.also}


def verdicts_on(suite, source, planted, label, only=None):
    assessment = judge(suite, source, only=only)
    bystanders = losses(assessment) - {mistake.function for mistake in planted}
    for mistake in planted:
        result = assessment.functions[mistake.function]
        lost_points = any(check.status == "failed" for check in result.checks)
        # A search keeps its better mark, which may be the one with its own helper, crash and all.
        others = {other.function for other in planted} - {mistake.function}
        codes = [
            diagnosis.code
            for diagnosis in result.diagnoses
            if not (diagnosis.code == "crash" and others & {f.function for f in diagnosis.frames})
        ] or [diagnosis.code for diagnosis in result.diagnoses]
        yield Verdict(mistake, f"{mistake.name}{label}", lost_points, codes, bystanders)


def alone(part, seed):
    for mistake in mistakes(part, TILES):
        # Nothing calls a search, so the other functions can be left to `in_pairs`.
        whole = TASKS[mistake.function].role != "search"
        only = None if whole else [mistake.function]
        yield from verdicts_on(suite_for(part, seed), mistake.source, [mistake], "", only)


def in_pairs(part, seed):
    """Every mistake once more: in a random style, with another in a different function."""
    for number, pair in enumerate(pairs(mistakes(part, TILES), seed)):
        style = 1000 * seed + number
        label = f" in style {style} of {[mistake.name for mistake in pair]}"
        yield from verdicts_on(suite_for(part, seed), plant(part, TILES, pair, style), pair, label)


def pairs(known, seed):
    """Sorting by function keeps each half's functions apart from the other's."""
    shuffled = random.Random(seed).sample(known, len(known))
    ordered = sorted(shuffled, key=lambda mistake: mistake.function)
    half = len(ordered) // 2
    for first, second in zip_longest(ordered[half:], ordered[:half]):
        if second and first.function != second.function:
            yield [first, second]
        else:
            yield from ([mistake] for mistake in (first, second) if mistake)


RUNS = [
    *((alone, seed) for seed in [PUBLIC, *(HIDDEN_SEEDS if THOROUGH else [])]),
    *((in_pairs, seed) for seed in (HIDDEN_SEEDS if THOROUGH else HIDDEN_SEEDS[:1])),
]


@pytest.fixture(scope="module", params=RUNS, ids=lambda run: f"{run[0].__name__}-{run[1]}")
def verdicts(request):
    planting, seed = request.param
    return [verdict for part in PARTS for verdict in planting(part, seed)]


def test_none_escapes(verdicts):
    assert [v.label for v in verdicts if not v.lost_points] == []


def test_no_other_function_pays(verdicts):
    assert {v.label: v.bystanders for v in verdicts if v.bystanders} == {}


def test_none_gets_a_wrong_diagnosis(verdicts):
    assert {v.label: v.codes for v in verdicts if {*v.codes} - v.true_codes - PLAIN_FACTS} == {}


def test_one_cause_gives_one_message(verdicts):
    assert {v.label: v.codes for v in verdicts if v.lost_points and len(v.codes) != 1} == {}


def test_nine_in_ten_get_their_own_diagnosis(verdicts):
    unnamed = {v.label: v.codes for v in verdicts if v.true_codes.isdisjoint(v.codes)}
    assert len(unnamed) <= len(verdicts) / 10, unnamed


def test_a_seed_that_is_slow_to_give_a_trap_still_gets_one():
    known = {mistake.name: mistake for mistake in mistakes(MAIN.name, TILES)}
    source = known["astar.lowers_the_cost_but_keeps_the_parent"].source
    for draw in ("public", "hidden"):
        suite = draw_suite(replace(TERM, parts=(MAIN.name,), seed=8352683697505635758), draw)
        assert losses(judge(suite, source)) == {"astar"}


@pytest.mark.parametrize(
    "name, style, seed, code",
    [
        ("dijkstra.costs_kept_between_searches", 4065, 4, "state_left_over"),
        ("astar.heuristic_times_ten", 3012, 3, "heuristic_scaled"),
    ],
)
def test_a_mistake_that_looks_like_another_is_not_called_that(name, style, seed, code):
    planted = [mistake for mistake in mistakes(MAIN.name, TILES) if mistake.name == name]
    source = plant(MAIN.name, TILES, planted, style)
    (verdict,) = verdicts_on(suite_for(MAIN.name, seed), source, planted, "")
    assert verdict.codes == [code]
