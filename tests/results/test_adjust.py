"""`fourways adjust`, run in this process where the only thing tested is what it decides."""

import shlex

import pytest
from click.testing import CliRunner

from fourways.cli import main
from support.grading import contents, feedback, grades, result


def adjust(out, words, status=0):
    done = CliRunner().invoke(main, ["adjust", str(out), *shlex.split(words)], None, None, False)
    assert done.exit_code == status, done.output
    return done.output


@pytest.mark.parametrize(
    ("words", "score", "status"),
    [
        ("late --waive", 72, "final"),
        ("late --extension 1d", 64.8, "final"),
        ("late --extension 36h", 72, "final"),
        ("late --extension 2027-02-06", 72, "final"),
        ("late --extension '2027-02-06 08:00'", 64.8, "final"),
        ("late --extension 'Feb 6, 2027 9:00 AM'", 72, "final"),
        ("late --submitted '2027-02-20 12:00'", 36, "final"),
        ("late --total 90", 90, "final"),
        ("late --mark astar=5", 49.6, "final"),
        ("late --excuse", None, "excused"),
        ("wrong --mark manhattan_distance=1,5", 71.5, "final"),
        ("unseen --mark astar.order=5", 69, "incomplete"),
        ("unseen --mark astar.order=5 --mark astar.visited=0", 69, "final"),
        ("unseen --mark astar=12", 69, "final"),
        ("huge --total 40", 40, "final"),
        ("absent --excuse", None, "excused"),
        ("right --total 110", 110, "final"),
    ],
)
def test_an_adjustment_reaches_every_file_at_once(out, words, score, status):
    student = words.split()[0]
    adjust(out, f"{words} --reason 'private matter'")
    assert (result(out, student)["score"], result(out, student)["status"]) == (score, status)
    row = grades(out)[student]
    assert row["score"] == ("" if score is None else str(score))
    assert "private matter" in row["notes"]
    page = feedback(out, student)
    assert ("Excused" if score is None else f"<b>{score}</b>") in page
    assert "private matter" not in page


def test_a_settled_function_is_no_longer_shown_as_held_or_to_fix(out):
    assert "held: order" in feedback(out, "unseen")
    adjust(out, "unseen --mark astar=12 --reason 'read by hand'")
    adjust(out, "wrong --mark manhattan_distance=2 --reason 'our handout misled'")
    assert "held" not in feedback(out, "unseen").lower()
    assert "Your code earned 69 of 72" in feedback(out, "unseen")
    assert "Fix this" not in feedback(out, "wrong")
    assert "astar set to 12 (read by hand)" in (out / "report.html").read_text(encoding="utf-8")


def test_accepting_clears_a_flag(out):
    (flag,) = result(out, "no_code")["flags"]
    assert flag in result(out, "no_code")["pending"]
    adjust(out, "no_code --accept --reason 'there is no code'")
    assert flag not in result(out, "no_code")["pending"]


def test_adjustments_are_listed_and_removed(out):
    untouched = contents(out)
    adjust(out, "late --waive --mark astar=1 --reason first")
    assert "late: 58 -> 59" in adjust(out, "late --mark astar=2 --reason second")
    assert adjust(out, "").splitlines()[1:] == [
        "late     astar   astar set to 2 (second)",
        "late     waiver  late penalty waived (first)",
    ]
    assert "No adjustments" in adjust(out, "wrong")
    adjust(out, "late --remove astar --remove waiver")
    assert contents(out) == untouched
    assert "no waiver to remove" in adjust(out, "late --remove waiver")


@pytest.mark.parametrize("typed", ["RIGHT", "'mara quill'"])
def test_a_student_is_found_by_name_or_in_any_case(out, typed):
    assert "right: 72 -> 0" in adjust(out, f"{typed} --total 0 --reason why")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("lat --waive", "Did you mean late"),
        ("../late --waive", "no student"),
        ("late --waive --total 111", "from 0 to 110"),
        ("late --total nan", "from 0 to 110"),
        ("late --mark astar=-1", "from 0 to 15"),
        ("late --mark astar", "from 0 to 15"),
        ("late --mark a_star=3", "astar"),
        ("huge --mark astar=3", "such as: total"),
        ("late --extension 06/02/2027", "unclear"),
        ("late --extension 2026-02-06", "before the due time"),
        ("late --accept", "no flagged files"),
        ("late --remove wavier", "No adjustment is called"),
    ],
)
def test_a_bad_request_is_explained_and_records_nothing(out, words, message):
    assert message in adjust(out, f"{words} --reason why", status=1)
    assert "No adjustments" in adjust(out, "")


def test_a_reason_is_required(out):
    assert "--reason" in adjust(out, "late --waive --reason ' '", status=2)


def test_a_folder_that_holds_no_results_is_left_alone(tmp_path):
    assert "holds no results" in adjust(tmp_path, "late --waive --reason why", status=1)
    assert list(tmp_path.iterdir()) == []
