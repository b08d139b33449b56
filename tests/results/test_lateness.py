import os
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourways.intake import Delivery
from fourways.results.adjustments import Adjustment
from fourways.results.lateness import lateness
from fourways.term.model import LatePolicy
from support.commands import fourways
from support.grading import RIGHT, scores, write_zip

# The clocks go forward early on the 14th.
DUE = datetime.fromisoformat("2027-03-13T23:59:00-05:00")
POLICY = LatePolicy(DUE, "America/Toronto", grace_minutes=15, percent_per_day=10, max_percent=50)


def percent(time, /, **extension):
    decided = {"extension": Adjustment("extension", "why", **extension)} if extension else {}
    return lateness(Delivery("Blackboard", time=time), POLICY, decided).percent


@pytest.mark.parametrize(
    ("time", "expected"),
    [
        ("2027-03-14T00:14:00-05:00", 0),
        ("2027-03-14T00:14:01-05:00", 10),
        ("2027-03-14T05:14:00+00:00", 0),
        ("2027-03-14T23:59:00-05:00", 10),
        ("2027-03-14T23:59:01-05:00", 20),
        ("2027-05-01T00:00:00-04:00", 50),
    ],
)
def test_each_day_or_part_of_one_counts_once_the_grace_is_over(time, expected):
    assert percent(datetime.fromisoformat(time)) == expected


def test_an_extension_in_days_keeps_the_time_on_the_clock():
    assert percent(datetime.fromisoformat("2027-03-15T00:14:00-04:00"), amount=1) == 0
    assert percent(datetime.fromisoformat("2027-03-15T00:15:00-04:00"), amount=1) == 10


@given(st.integers(-9000, 9000), st.integers(-9000, 9000))
def test_an_extension_never_costs_a_student_anything(handed_in, until):
    time = DUE + timedelta(minutes=handed_in)
    assert percent(time, time=DUE + timedelta(minutes=until)) <= percent(time)


@pytest.mark.parametrize(
    ("flag", "policy", "status", "undecided"),
    [
        (None, POLICY, "unknown", False),
        (False, POLICY, "on_time", False),
        (True, POLICY, "flagged", True),
        (True, replace(POLICY, percent_per_day=0), "flagged", False),
        (None, LatePolicy(), "no_deadline", False),
    ],
)
def test_with_no_time_no_penalty_is_guessed(flag, policy, status, undecided):
    late = lateness(Delivery("Canvas", late=flag), policy, {})
    assert (late.status, late.percent, late.undecided) == (status, 0, undecided)


def test_an_extension_on_moodle_counts_and_so_does_one_typed_loosely(course, tmp_path):
    names = {1: "Zoë Li", 2: "Bo Wu"}
    files = {f"{name}_{n}_assignsubmission_file/é.py": RIGHT for n, name in names.items()}
    (tmp_path / "sheet.csv").write_text(
        "Identifier,Full name,Status,Last modified (submission)\n"
        "Participant 1,Zoë Li,Submitted,13/02/2027 18:00\n"
        'Participant 2,Bo Wu,"Extension granted until: Monday, 8 February 2027, 9:00 AM",'
        "07/02/2027 18:00\n",
        encoding="utf-8",
    )
    write_zip(tmp_path / "moodle.zip", files)
    no_utf8 = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    run = partial(fourways, cwd=tmp_path, env=no_utf8)
    run(
        "grade", "moodle.zip", "--term", course / "term.toml", "--roster", "sheet.csv", "--out", "o"
    )
    assert scores(tmp_path / "o") == {"Zoë_Li_1": "36", "Bo_Wu_2": "72"}
    assert "not graded into" not in run("grade", "o/submissions", "--out", "o").stdout

    extend = ("adjust", "o", "Li, Zoë", "--reason", "ill", "--extension")
    assert "-> 64.8" in run(*extend, "2027-02-13 5pm").stdout
    assert "zone is then EST" in run(*extend, "2027-02-13 17:00 PST", status=1).stderr
