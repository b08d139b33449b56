"""Grading again into the same RESULTS."""

from support.commands import fourways
from support.grading import (
    ON_TIME,
    RIGHT,
    WRONG,
    blackboard,
    contents,
    result,
    scores,
    write_class,
    write_term,
    write_zip,
)


def test_late_work_is_added_and_only_newer_work_replaces(out, tmp_path):
    fourways("adjust", out, "wrong", "--mark", "astar=10", "--reason", "copied")
    before = scores(out)
    late = {
        blackboard("absent", "2027-02-05-10-00-00"): RIGHT,
        blackboard("newcomer", ON_TIME): WRONG,
        blackboard("wrong", "2027-02-04-20-00-00"): RIGHT,
        blackboard("grace", "2027-02-01-10-00-00"): WRONG,
    }
    said = fourways("grade", write_zip(tmp_path / "late.zip", late), "--out", out).stdout

    assert scores(out) == before | {"absent": "64.8", "newcomer": "70", "wrong": "67"}
    assert "Marks changed:\n  absent: 0 -> 64.8\n  wrong: 65 -> 67\n" in said
    assert "a later attempt is graded already:\n  grace\n" in said
    assert (out / "submissions/grace/path_planning.py").read_text(encoding="utf-8") == RIGHT
    assert result(out, "absent")["name"] == "Tobin Osk"
    assert result(out, "newcomer")["term"] == result(out, "right")["term"]
    assert result(out, "wrong")["status"] == "incomplete"
    assert "wrong: The work was replaced" in said
    report = (out / "report.html").read_text(encoding="utf-8")
    assert "The work was replaced" in report
    assert "stray.txt" in report


def test_a_changed_term_reaches_those_who_are_not_in_the_download(course, out, tmp_path):
    fourways("adjust", out, "twin", "--total", "33", "--reason", "agreed")
    text = (course / "term.toml").read_text(encoding="utf-8")
    term = text.replace("02-04T", "02-06T") + "[points]\nmanhattan_distance = 12\n"
    one = write_zip(tmp_path / "one.zip", {blackboard("newcomer", ON_TIME): RIGHT})
    (out / "submissions/skeleton/path_planning.py").unlink()

    done = fourways(
        "grade", one, "--term", write_term(tmp_path / "new.toml", term), "--out", out, status=1
    )

    expected = {"newcomer": "82", "right": "82", "late": "82", "wrong": "70", "twin": "33"}
    assert scores(out).items() >= (expected | {"huge": "", "absent": "0", "skeleton": ""}).items()
    assert "late: 57.6 -> 82" in done.stdout
    assert "skeleton: The grader failed" in done.stdout
    assert "kept files are missing" in result(out, "skeleton")["fault"]


def test_the_kept_files_regrade_to_the_same_bytes(out):
    before = contents(out)
    said = fourways("grade", out / "submissions", "--out", out).stdout
    assert "No earlier mark changed" in said
    assert contents(out) == before


def test_code_that_staff_put_among_the_kept_files_is_graded_and_noted(out):
    write_class(out / "submissions", {"no_code": RIGHT, "stranger": RIGHT})
    said = fourways("grade", out / "submissions", "--out", out).stdout
    assert "no_code: 0 -> 72" in said
    assert "stranger: it was not graded into this folder" in said
    assert "Staff have edited the kept files" in result(out, "no_code")["notes"][-1]


def test_a_drawn_seed_is_kept_and_the_database_alone_is_enough(tmp_path):
    folder, out = write_class(tmp_path / "class", {"a": WRONG, "b": RIGHT}), tmp_path / "out"
    fourways("grade", folder, "--out", out)
    fourways("adjust", out, "a", "--total", "50", "--reason", "agreed")
    before = contents(out)
    for name in before:
        (out / name).unlink()
    fourways("grade", folder, "--term", write_term(tmp_path / "term.toml", ""), "--out", out)
    assert contents(out) == before


def test_canvas_gives_only_a_late_flag_and_the_order_of_uploads(course, tmp_path):
    out = tmp_path / "out"
    new = write_zip(tmp_path / "new.zip", {"osktobin_LATE_4822_90355_path_planning-1.py": RIGHT})
    old = write_zip(tmp_path / "old.zip", {"osktobin_4822_90001_path_planning.py": WRONG})
    said = fourways("grade", new, "--term", course / "term.toml", "--out", out).stdout
    assert "marks this as late, but gives no time" in said
    fourways("grade", old, "--out", out)
    (student,) = scores(out)
    assert (result(out, student)["score"], result(out, student)["status"]) == (72, "incomplete")
    fourways("adjust", out, student, "--submitted", "2027-02-05 08:00", "--reason", "Canvas")
    assert (result(out, student)["score"], result(out, student)["status"]) == (64.8, "final")


def test_running_the_first_command_again_keeps_newer_work_that_has_no_time(tmp_path):
    out, first = tmp_path / "out", write_class(tmp_path / "first", {"ann": WRONG, "bo": WRONG})
    for download in (first, write_class(tmp_path / "late", {"ann": RIGHT}), first):
        said = fourways("grade", download, "--out", out).stdout
    assert scores(out) == {"ann": "72", "bo": "70"}
    assert "ann: other work has replaced" in said
    fourways("grade", first.rename(tmp_path / "back"), "--out", out)
    assert scores(out) == {"ann": "70", "bo": "70"}
