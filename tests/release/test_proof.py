"""Each proof, given cases or tiles on which it must not simply pass."""

from dataclasses import replace

import pytest

from fourways.cases import draw_suite
from fourways.corpus import mistakes
from fourways.release.escapes import explain_escapes
from fourways.release.proof import NotProven, prove_mistakes, prove_variants
from fourways.release.trials import Trial
from fourways.term import load_term


def first_cases(term):
    suite = draw_suite(term, "hidden")
    return replace(suite, cases={kind: cases[:1] for kind, cases in suite.cases.items()})


def test_a_correct_variant_that_loses_marks_stops_the_release():
    term = load_term(None)
    mispriced = replace(first_cases(term), tiles=dict.fromkeys(term.tiles, 7))
    with pytest.raises(NotProven, match="correct variant .* fails find_neighbors .costs."):
        prove_variants(term, {"hidden": mispriced})


def test_an_escape_that_the_tiles_do_not_excuse_stops_the_release(stored_term_file):
    term = replace(load_term(stored_term_file), parts=("eight_ways",))
    with pytest.raises(NotProven, match="earns full marks on the hidden cases"):
        prove_mistakes(term, {"hidden": first_cases(term)})


def test_costs_that_hide_a_mistake_are_named_as_the_reason(term_from):
    term = term_from('seed = 1\n[tiles]\n"a" = 3\n"b" = 3')
    escaped = [
        Trial(draw, "path_planning", mistake.name, mistake.source, mistake.function)
        for mistake in mistakes("path_planning", term.tiles)
        if mistake.name in ("breadth_first.stops_at_the_goal", "astar.never_improves")
        for draw in ("public", "hidden")
    ]
    reasons, unexplained = explain_escapes(term, escaped)
    assert unexplained == []
    assert {reason.partition(",")[0]: names for reason, names in reasons.items()} == {
        "Harmless": ["breadth_first.stops_at_the_goal"],
        "Harmless under these tiles": ["astar.never_improves"],
    }
