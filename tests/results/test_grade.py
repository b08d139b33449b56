"""What one run of `fourways grade` leaves behind."""

from hashlib import sha256

import pytest

from support.commands import fourways
from support.grading import ANSWERS, RIGHT, contents, feedback, grades, result


@pytest.mark.parametrize(
    ("student", "score", "status"),
    [
        ("right", 72, "incomplete"),
        ("wrong", 70, "final"),
        ("crash", 57, "final"),
        ("skeleton", 0, "final"),
        ("unseen", 64, "incomplete"),
        ("grace", 72, "final"),
        ("late", 57.6, "final"),
        ("no_code", 0, "incomplete"),
        ("huge", None, "refused"),
        ("absent", 0, "absent"),
    ],
)
def test_the_result_and_the_table_give_the_same_mark(course, student, score, status):
    found, row = result(course / "out", student), grades(course / "out")[student]
    assert (found["score"], found["max_score"], found["status"]) == (score, 100, status)
    assert (row["score"], row["status"]) == ("" if score is None else str(score), status)


def test_a_result_has_the_promised_fields(course):
    wrong = result(course / "out", "wrong")
    assert (wrong["format"], wrong["student"]) == (1, "wrong")
    distance = wrong["functions"]["manhattan_distance"]
    assert (distance["score"], distance["max_score"]) == (0, 2)
    assert {"code", "message", "map", "start", "goal"} <= distance["diagnoses"][0].keys()
    assert result(course / "out", "right")["reflections"]["answered"] == [1, 2]


def test_a_result_names_its_term_and_the_files_that_are_kept(course):
    right = result(course / "out", "right")
    kept = contents(course / "out/submissions/right")
    assert kept == {"path_planning.py": RIGHT.encode(), "path_planning.txt": ANSWERS.encode()}
    assert right["files"] == {name: sha256(data).hexdigest() for name, data in kept.items()}
    assert right["term"]["name"] == "Spring <2027>"


def test_the_seed_is_only_in_the_database(course):
    seed = b"918273645546372819"
    assert seed in (course / "out/marks.sqlite").read_bytes()
    assert [name for name, data in contents(course / "out").items() if seed in data] == []


def test_unmarked_answers_are_not_zero_but_missing_ones_are(course):
    rows = grades(course / "out")
    assert (rows["right"]["written"], rows["right"]["unmarked"]) == ("", "28")
    assert (rows["wrong"]["written"], rows["wrong"]["unmarked"]) == ("0", "0")
    assert "No written answers" in rows["wrong"]["notes"]
    assert "marking is incomplete" in feedback(course / "out", "right")
    assert "marking is incomplete" not in feedback(course / "out", "wrong")


def test_a_refusal_gives_its_reason(course):
    reason = result(course / "out", "huge")["refusal"]
    assert "MB" in reason
    assert reason in grades(course / "out")["huge"]["notes"]


def test_a_name_is_no_formula(course):
    assert grades(course / "out")["wrong"]["name"] == "'=HYPERLINK(1)"


def test_the_summary_says_what_was_seen_and_what_is_left(course):
    said = (course / "said.txt").read_text(encoding="utf-8")
    for words in ("Blackboard", "stray.txt", "Graded 10 ", "unseen: astar", "fourways mark out"):
        assert words in said


def test_one_worker_writes_the_same_bytes_as_three(course, tmp_path):
    fourways(
        *("grade", "download.zip", "--term", "term.toml", "--out", tmp_path),
        *("--roster", "roster.csv", "--workers", 1),
        cwd=course,
    )
    assert contents(tmp_path) == contents(course / "out")
