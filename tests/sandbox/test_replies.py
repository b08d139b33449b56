"""Whatever a child sends, the grader marks it or calls it garbled, and can show the result."""

import json
from contextlib import suppress
from dataclasses import replace

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fourways.cases import draw_suite
from fourways.sandbox.child import Died
from fourways.sandbox.replies import read_problems, read_traces
from fourways.term import load_term
from pathcheck.assess import assess
from pathcheck.parts import PARTS
from pathcheck.render.text import diagnosis_text
from pathcheck.watch.trace import Code, Watched


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    file = tmp_path_factory.mktemp("replies") / "term.toml"
    file.write_text('seed = 1\nparts = ["warm_up", "eight_ways"]')
    whole = draw_suite(load_term(file), "hidden")
    return replace(whole, cases={kind: cases[:8] for kind, cases in whole.cases.items()})


numbers = st.integers(-2, 5) | st.integers() | st.floats() | st.just(10**400)
values = st.recursive(
    st.none() | st.booleans() | numbers | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=8,
)
cells = st.tuples(numbers, numbers)
answers = (
    values
    | st.tuples(numbers, numbers, st.lists(cells, max_size=4))
    | st.lists(st.tuples(cells, numbers), max_size=4)
)
frames = st.lists(st.tuples(st.text(), st.integers(), st.text(), st.text()), max_size=2)
errors = st.sampled_from(["KeyError", "IndexError", "TypeError", "SyntaxError", "Missing", ""])
failures = st.tuples(st.sampled_from(["crash", "endless", "died"]), errors, st.text(), frames)
traces = st.tuples(
    st.lists(st.integers(-1, 200), max_size=6),
    answers.map(json.dumps) | st.text(),
    st.none() | failures,
    st.booleans(),
)


def returning(text):
    return [([], text, None, False)]


@given(st.binary() | values.map(lambda value: json.dumps(value).encode()))
@example(b"[" * 10**6)
@example(b'[[[99], "null", null, false]]')
@example(b'[["\xff", "", "", 1, true]]')
def test_any_bytes_are_read_or_called_garbled(suite, line):
    case = suite.cases["astar"][0]
    with suppress(Died):
        assert all(len(problem.message) <= 2000 for problem in read_problems(line))
    with suppress(Died):
        (trace,) = read_traces(line, [case])
        assert all(-1 <= cell < case.size for cell in trace.expanded)


@settings(max_examples=120)
@given(st.lists(traces, min_size=1, max_size=3))
@example(returning("[" * 900 + "]" * 900))
@example(returning("9" * 5000))
@example(returning('"\\ud800"'))
@example(returning("[NaN, Infinity, [[-Infinity, 1e999]]]"))
@example(returning("-NaN"))
@example(returning("1e999"))
def test_any_well_formed_reply_is_marked(suite, forged):
    def reply(cases):
        rows = []
        for number, case in enumerate(cases):
            expanded, *rest = forged[number % len(forged)]
            rows.append([[(cell + 1) % (case.size + 1) - 1 for cell in expanded], *rest])
        return read_traces(json.dumps(rows).encode(), cases)

    code = Code({part.file: "" for part in PARTS.values()}, {})
    assessment = assess(suite, code, lambda job: Watched((), [reply(b.cases) for b in job.batches]))
    assert 0 <= assessment.score < assessment.max_score
    assert msgspec.json.encode(assessment)
    for result in assessment.functions.values():
        assert all(diagnosis_text(cause, suite.tiles).encode() for cause in result.diagnoses)
