"""Judge programs from solutions/ in this process.

FOURWAYS_THOROUGH=1 raises the fairness tests to 20 hidden seeds and hundreds of styles.
"""

import os
from dataclasses import replace
from functools import cache

from fourways.cases import draw_suite
from fourways.term import load_term
from pathcheck.assess import assess
from pathcheck.parts import PARTS, TASKS
from pathcheck.watch.trace import Code

THOROUGH = bool(os.environ.get("FOURWAYS_THOROUGH"))
HIDDEN_SEEDS = range(1, 21 if THOROUGH else 3)
PUBLIC = None  # in place of a seed

TERM = replace(load_term(None), points={name: task.points for name, task in TASKS.items()})
TILES = TERM.tiles


@cache
def suite_for(part, seed):
    term = replace(TERM, parts=(part,), seed=seed)
    return draw_suite(term, "public" if seed is PUBLIC else "hidden")


def judge(suite, source, **options):
    (part,) = suite.parts
    return assess(suite, Code({PARTS[part].file: source}, {}), **options)


def losses(assessment):
    """The functions that lost points or were told of a mistake."""
    return {
        name
        for name, result in assessment.functions.items()
        if result.score < result.max_score or result.diagnoses
    }
