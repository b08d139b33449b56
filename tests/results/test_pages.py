"""The feedback pages and the report, in a real browser."""

import pytest

from support.browser import browser, page  # noqa: F401
from support.grading import grades


@pytest.fixture
def visit(page, course):  # noqa: F811
    """Opens a page at phone width. It must load nothing else, and must not scroll sideways."""
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 360, "height": 700})

    def go(name):
        requests.clear()
        page.goto((course / "out" / name).as_uri())
        assert requests == [page.url]
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        return page

    return go


def test_each_feedback_page_opens_with_what_matters_most(visit, course):
    openings = {
        "right": "Your code passes every check",
        "wrong": "Fix this first: manhattan_distance",
        "unseen": "Held for staff: astar",
        "skeleton": "Start with find_neighbors",
        "no_code": "Fix this first: your file",
        "huge": "Your submission could not be opened",
        "absent": "Nothing was handed in",
    }
    for student, opening in openings.items():
        assert visit(f"feedback/{student}.html").locator("h2").first.inner_text() == opening
    assert max(file.stat().st_size for file in (course / "out/feedback").iterdir()) < 200_000


def test_a_page_says_each_thing_once_and_replays_the_search(visit):
    opened = visit("feedback/twin.html")
    assert opened.inner_text("body").count("Python cannot read line") == 1
    slider = opened.locator("pathcheck-replay").first.get_by_role("slider")
    first_bad_step = int(slider.input_value())
    slider.press("ArrowLeft")
    assert int(slider.input_value()) == first_bad_step - 1


def test_what_students_wrote_stays_text(visit):
    for name in ("feedback/crash.html", "report.html"):
        opened = visit(name)
        assert "<img src=x" in opened.inner_text("body")
        assert opened.locator("img").count() == 0


def test_the_report_shows_the_class_and_sorts(visit, course):
    report = visit("report.html")
    first = report.locator("section").first.inner_text()
    for words in ("Needs a person", "unseen", "huge", "no written answers", "handed in nothing"):
        assert words in first
    bands = [
        int(count or 0) for count in report.locator(".bands").first.locator("b").all_inner_texts()
    ]
    assert bands == [2, 0, 0, 0, 1, 2, 1, 3, 0, 0]
    assert "55%" in report.locator(".rate", has_text="distance").inner_text()
    assert report.locator(".mistake").first.locator("a").all_inner_texts() == ["twin", "wrong"]

    assert "is defined on line" in report.locator("#notes").text_content()

    report.get_by_role("button", name="Total").click()
    rows = grades(course / "out")
    order = report.locator("#students tbody a").all_inner_texts()
    assert order == sorted(rows, key=lambda student: float(rows[student]["score"] or -1))
    report.locator("#students").get_by_role("link", name="right").click()
    assert report.inner_text("h1") == "Mara Quill"
