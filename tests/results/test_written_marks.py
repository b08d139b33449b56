"""Marks and comments for written answers, on their way from the database to every file."""

from fourways.marking.scores import fingerprint
from fourways.marking.store import Comment, Mark, write_comments, write_marks
from fourways.results.folder import open_results
from fourways.results.publish import publish
from support.commands import fourways
from support.grading import ANSWERS, RIGHT, blackboard, feedback, grades, result, write_zip


def mark(out, student, points, comment=None):
    """Give `points`, by question, with one comment on each."""
    with open_results(out) as results:
        written = results.record(student).written
        with results.database() as database:
            write_comments(database, [Comment("c", 1, comment or "", "v")])
            for question in results.term.questions:
                if (number := question.number) in points:
                    answer, most = fingerprint(written, question), question.points
                    write_marks(
                        database, [Mark(student, number, answer, points[number], most, "c", "v")]
                    )
        publish(results)


def test_marks_and_comments_reach_every_file(out):
    mark(out, "right", {1: 0.5}, "Say what an <edge> is.")
    assert grades(out)["right"].items() >= {"score": "72.5", "status": "incomplete"}.items()
    reflections = result(out, "right")["reflections"]
    assert (reflections["marks"]["1"], reflections["marks"]["2"]) == (0.5, None)
    assert reflections["comments"] == {"1": ["Say what an <edge> is."]}
    assert "Say what an &lt;edge&gt; is." in feedback(out, "right")
    assert "0.5 / 1" in (out / "report.html").read_text(encoding="utf-8")

    mark(out, "right", {}, "A better comment.")
    assert "A better comment." in feedback(out, "right")


def test_a_regrade_keeps_marks_but_for_an_answer_that_changed(out, tmp_path):
    mark(out, "right", dict.fromkeys(range(1, 29), 0) | {1: 1, 2: 1})
    assert (result(out, "right")["score"], result(out, "right")["complete"]) == (74, True)

    time = "2027-02-05-10-00-00"
    again = {
        blackboard("right", time): RIGHT,
        blackboard("right", time, "path_planning.txt"): ANSWERS.replace("Only", "All but"),
    }
    said = fourways("grade", write_zip(tmp_path / "again.zip", again), "--out", out).stdout
    right = result(out, "right")
    assert (right["score"], right["late_penalty"], right["status"]) == (65.7, 7.3, "incomplete")
    assert right["reflections"]["unmarked"] == [2]
    assert "need marking again: 2" in said
