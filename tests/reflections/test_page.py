"""The marking page in a real browser, by keyboard alone. The class is in conftest.py.

Question 1 has four cards: emil's PDF, ada and bram together, chidi, dara.
Question 9 has four too: chidi and dara's blanks and emil's PDF, in either order, then ada, bram.
"""

# ruff: noqa: F811
import csv

from playwright.sync_api import expect

from support.browser import browser, page  # noqa: F401
from support.commands import fourways
from support.grading import feedback, grades, result, write_class
from support.marking import marking

expect.set_options(timeout=60_000)


def visit(page, server):
    page.goto(server.address)
    press(page)


def press(page, *keys):
    """Type without a pause, as a quick marker does. A key's name goes in a list."""
    for text in keys:
        page.keyboard.press(*text) if isinstance(text, list) else page.keyboard.type(text)
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def shown(page, name):
    return page.inner_text(f"#{name}")


def test_a_class_is_marked_across_a_kill_and_exported(page, out, tmp_path):
    with marking(out) as server:
        visit(page, server)
        assert "A set of nodes" in shown(page, "model")
        press(page, "h")
        assert "2 students, marked together" in shown(page, "who")
        press(page, "cWhat about edges?\n", "1")
        server.stop(kill=True)
        press(page, "1")
        assert "The server has stopped" in shown(page, "notice")
        assert shown(page, "mark") == "unmarked"
        page.errors.clear()
    now = grades(out)
    assert (now["bram"]["score"], now["bram"]["status"]) == ("73", "incomplete")
    assert (now["dara"]["written"], now["farah"]["written"]) == ("", "0")

    with marking(out) as server:
        visit(page, server)
        assert (shown(page, "done"), shown(page, "answer")[:5]) == ("3 of 5 marked", "Dots.")
        press(page, ["Shift+A"], "0", "p0,25\n")
        assert "This question is all marked" in shown(page, "answer")
        press(page, "n", "00f0", "n", "0", "10\n")
        assert "Every answer is marked" in shown(page, "answer")

    scores = {"ada": 84, "bram": 73, "chidi": 70, "dara": 72.25, "emil": 72.5, "farah": 72}
    book, upload = tmp_path / "book.csv", tmp_path / "upload.csv"
    rows = (f"{name},{place},{name},A,\n" for place, name in enumerate(scores, 1))
    book.write_text("Student,ID,SIS Login ID,Section,Paths (1)\n" + "".join(rows))
    fourways("export", out, "--to", "canvas", "--template", book, "--out", upload)
    exported = csv.DictReader(upload.read_text().splitlines())
    assert {row["Student"]: float(row["Paths (1)"]) for row in exported} == scores
    assert {row["status"] for row in grades(out).values()} == {"final"}
    commented = [name for name in scores if "What about edges?" in feedback(out, name)]
    assert commented == ["ada", "bram", "chidi"]


def test_comments_are_edited_for_all_and_every_step_can_be_undone(page, server, out):
    visit(page, server)
    press(page, "0", "cToo short\n", "1", ["Shift+A"], "h", "e", ": say more.\n")
    assert "Too short: say more." in shown(page, "comments")
    press(page, "]", "1", "u")
    assert (shown(page, "title"), shown(page, "done")) == ("Question 9", "0 of 5 marked")
    press(page, "u")
    assert (shown(page, "title"), shown(page, "comments")) == ("Question 1", "A Too short")
    press(page, "uuu")
    assert (shown(page, "done"), shown(page, "answer")[:7]) == ("1 of 5 marked", "A graph")
    press(page, "uuu")
    assert (shown(page, "done"), shown(page, "notice")) == (
        "0 of 5 marked",
        "There is nothing to undo.",
    )

    press(page, "7")
    assert "from 0 to 1" in shown(page, "notice")
    press(page, "1", ["Shift+A"], "1", ["Shift+A"], "0", "e!\n", ["ArrowLeft"], "x")
    server.stop()
    for student, points in ("ada", 1), ("bram", 1), ("chidi", None):
        written = result(out, student)["reflections"]
        assert (written["marks"]["1"], written["comments"]) == (points, {"1": ["Too short!"]})


def test_two_tabs_and_a_regrade_never_overwrite_silently(page, server, out, tmp_path):
    other = page.context.new_page()
    visit(page, server)
    visit(other, server)
    press(other, "1", "cFine\n")
    press(page, "0")
    assert "Not saved. This answer has been marked in another tab" in shown(page, "notice")
    assert shown(page, "mark") == "1 of 1"
    press(other, "e.\n")
    press(page, "e?\n")
    assert "changed in another tab" in shown(page, "notice")
    assert shown(page, "comments") == "A Fine."

    press(page, "n", "11")
    code = (out / "submissions/ada/path_planning.py").read_text(encoding="utf-8")
    again = {
        "bram": {"path_planning.py": code, "answers.md": "1. Better: nodes and edges."},
        "dara": {"path_planning.py": code, "answers.md": "1. Zigzags."},
    }
    fourways("grade", write_class(tmp_path / "again", again), "--out", out, "--workers", 1)
    press(page, "1")
    assert "changed in a regrade" in shown(page, "notice")
    assert (shown(page, "answer"), shown(page, "done")) == ("Zigzags.", "3 of 5 marked")
    press(page, "0")
    assert shown(page, "answer") == "Better: nodes and edges."
    assert shown(page, "warning") == "This answer has changed since it was given 1."
    page.errors.clear()  # the refusals


def test_what_is_shown_with_an_answer(page, server):
    visit(page, server)
    expect(page.locator("#beside")).to_contain_text("could be read as text")
    link = page.get_attribute("#beside a", "href")
    assert server.request(link) == (200, "%PDF-1.4")
    assert "emil" not in page.content() + str(server.headers)
    press(page, "i")
    assert "emil" in shown(page, "who")

    press(page, "i", ["ArrowRight"], "a")
    expect(page.locator("#panel")).to_contain_text("Question 9")
    assert "Ashby" not in shown(page, "panel")
    first = shown(page, "panel")
    press(page, "m")
    expect(page.locator("#panel")).to_contain_text("A stack." if "queue" in first else "A queue.")

    press(page, ["ArrowRight"], "s", "c<i>slanted\n")
    expect(page.locator("#panel")).to_contain_text("manhattan_distance 0 / 2")
    assert "38 / 13" in shown(page, "panel")  # their dijkstra on the first example
    assert "<img src=x" in shown(page, "answer") and "<img src=x" in shown(page, "panel")
    assert page.locator("main img, #card b, #panel b, #comments i").count() == 0

    press(page, ["Escape"], ["ArrowRight"])
    assert shown(page, "copied") == "What do we mean by a graph?"
    assert shown(page, "answer") == "Edges and vertices."

    press(page, "g29\n", ["ArrowRight"])
    expect(page.locator("#beside figure")).to_have_count(8)
    for words in (
        "From (0, 1) to (2, 1), as in the answer",
        "best_first visits 3, costs 1001",
        "astar visits 5, costs 4",
        "maze.txt is a copy, or nearly, of maps/fire_maze.txt",
        "ragged.txt is not a valid map: line 2",
    ):
        assert words in shown(page, "beside")
    expect(page.get_by_text("is a copy")).to_be_in_viewport()
    press(page, "a")
    expect(page.locator("#panel h2")).to_be_in_viewport()
    press(page, "11\n")
    assert "from 0 to 10" in shown(page, "notice")
