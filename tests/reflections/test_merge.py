"""Two TAs mark copies of one RESULTS folder, and merge them."""

import shutil

import pytest

from support.commands import fourways
from support.grading import RIGHT, feedback, result, write_class, write_term
from support.marking import marking


@pytest.fixture(scope="module")
def marked(marking_course, tmp_path_factory):
    """One took question 1 and the other question 9, but both also marked bram's 9 and dara's 1."""
    folder = tmp_path_factory.mktemp("merge")
    with marking(shutil.copytree(marking_course / "out", folder / "ours")) as server:
        server.mark(1, "ada", 1, "Good.")
        server.mark(1, "dara", 1, "Ours.")
        server.mark(9, "bram", 0.5)
    with marking(shutil.copytree(marking_course / "out", folder / "theirs")) as server:
        server.mark(9, "ada", 1)
        server.mark(9, "bram", 0, "It is a queue.")
        server.mark(1, "dara", 1, "Theirs.")
    return folder


@pytest.fixture
def copies(marked, tmp_path):
    return [shutil.copytree(marked / name, tmp_path / name) for name in ("ours", "theirs")]


def mark_of(out, student, question):
    return result(out, student)["reflections"]["marks"][str(question)]


def edit(server, old, new):
    comments = server.json("question?number=1")["comments"]
    (comment,) = (comment for comment in comments if comment["text"] == old)
    server.json("comments", comment | {"question": 1, "text": new})


def test_a_conflict_is_listed_and_once_settled_stays_settled(copies):
    ours, theirs = copies
    before = (theirs / "marks.sqlite").read_bytes()
    said = fourways("merge", ours, theirs / "marks.sqlite", status=1).stdout
    assert "2 marks and 2 comments merged, 1 conflict." in said
    assert "bram/9\n    ours:   0.5 of 1\n    theirs: 0 of 1, 'It is a queue.'\n" in said
    assert (theirs / "marks.sqlite").read_bytes() == before
    assert [mark_of(ours, *at) for at in (("ada", 1), ("ada", 9), ("bram", 9))] == [1, 1, 0.5]
    assert result(ours, "dara")["reflections"]["comments"] == {"1": ["Ours.", "Theirs."]}

    fourways("merge", ours, theirs, "--theirs", "bram/9")
    assert mark_of(ours, "bram", 9) == 0
    assert "It is a queue." in feedback(ours, "bram")
    fourways("merge", theirs, ours)
    assert (theirs / "grades.csv").read_bytes() == (ours / "grades.csv").read_bytes()

    with marking(ours) as server:
        edit(server, "Good.", "Good work.")
    with marking(theirs) as server:
        edit(server, "Good.", "Very good.")
        server.mark(9, "bram", 1)
    said = fourways("merge", ours, theirs, status=1).stdout
    assert "ours:   'Good work.'\n    theirs: 'Very good.'" in said
    assert mark_of(ours, "bram", 9) == 1  # a later version is no conflict
    fourways("merge", ours, theirs, "--ours", "all")
    assert "Good work." in feedback(ours, "ada")


def test_marks_of_work_that_is_not_here_are_left_out(copies, tmp_path):
    ours, theirs = copies
    work = {"path_planning.py": RIGHT, "answers.md": "9. Last in, first out."}
    later = write_class(tmp_path / "later", {"bram": work, "gus": work})
    fourways("grade", later, "--out", theirs, "--workers", 1)
    with marking(theirs) as server:
        server.mark(9, "gus", 1)
        server.mark(9, "bram", 0)
    said = fourways("merge", ours, theirs).stdout
    assert "then merge again): gus" in said and "version of the answer: bram/9" in said
    assert mark_of(ours, "bram", 9) == 0.5


def test_nothing_is_merged_if_one_source_is_bad(copies, tmp_path):
    ours, theirs = copies
    term = write_term(tmp_path / "term.toml", "seed = 1")
    one = write_class(tmp_path / "one", {"ada": RIGHT})
    fourways("grade", one, "--term", term, "--out", tmp_path / "other", "--workers", 1)
    before = (ours / "marks.sqlite").read_bytes()
    for source, cause in (
        (tmp_path / "other", "another term"),
        (theirs / "grades.csv", "not a database. Give another marker's results, unzipped"),
        (tmp_path / "missing", "There is no"),
        (ours, "itself"),
    ):
        assert cause in fourways("merge", ours, theirs, source, status=1).stderr
    assert (ours / "marks.sqlite").read_bytes() == before
