import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from pathcheck.assess import assess
from pathcheck.render.html import diagnosis_html, viewer_assets
from pathcheck.watch.trace import Code, Frame
from support.browser import browser, page  # noqa: F401
from support.student import PARENTS_H, solution, student, write

# ruff: noqa: F811

FIELD = "🌿🌼🌿\n🌿🔥🌿\n🌿🌿🌿\n"


@pytest.fixture
def replay(all_parts, page):
    def open_replay(*words):
        student(all_parts, "replay", *words, "--no-open")
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto((all_parts / "replay.html").as_uri())
        assert asked == [page.url]

    return open_replay


@pytest.fixture(scope="module")
def diagnosis(suite):
    code = Code({"path_planning.py": solution(PARENTS_H)}, {})
    return assess(suite, code, only=["astar"]).functions["astar"].diagnoses[0]


def frontier(page):
    rows = page.locator(".panel tr").all_inner_texts()[1:]
    return [row.replace("\xa0", " ").split("\t") for row in rows]


def picture(page):
    return page.locator("canvas").first.evaluate("canvas => canvas.toDataURL()")


def test_stepping_shows_the_frontier_as_worked_out_by_hand(all_parts, page, replay):
    write(all_parts / "field.txt", FIELD)
    replay("astar", "--map", "field.txt", "--goal", "2,0")
    status = page.locator(".status")
    expect(status).to_have_text("Ended with 2 expanded. Its path has 2 moves and costs 3.")
    finished = picture(page)

    page.keyboard.press("ArrowLeft")
    expect(status).to_have_text("Step 2 expands (1, 0).")
    assert frontier(page) == [["(1, 0) ◂", "2", "1", "3"], ["(0, 1)", "1", "3", "4"]]
    assert picture(page) != finished

    page.get_by_label("Step", exact=True).fill("1")
    assert frontier(page) == [["(0, 0) ◂", "0", "2", "2"]]
    page.keyboard.press("ArrowRight")
    expect(page.locator("output")).to_have_text("Step 2 of 2")

    page.get_by_role("button", name="Play").click()
    expect(page.locator("output")).to_have_text("Result")
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_a_failure_opens_at_its_first_bad_step(all_parts, page, replay, diagnosis):
    write(all_parts / "path_planning.py", solution(PARENTS_H))
    replay()
    status = page.locator(".status")
    expect(status).to_contain_text(f"First bad step. Step {diagnosis.bad_step} expands")
    expect(status).to_contain_text(f"should have come {diagnosis.expected[0]}")
    f_of = {row[0][-1]: int(row[-1]) for row in frontier(page)}
    assert f_of["✓"] < f_of["✗"]

    page.get_by_label("Step back").click()
    expect(status).not_to_contain_text("bad")
    page.get_by_role("button", name="First bad step").click()
    expect(status).to_contain_text("bad")


def test_four_searches_share_a_slider_on_a_phone(page, replay):
    page.set_viewport_size({"width": 340, "height": 700})
    replay("all")
    page.get_by_label("Step", exact=True).fill("5")
    expect(page.locator(".status")).to_contain_text(["Step 5 expands"] * 4)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    for panel in page.locator(".panel").all():
        assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")


def test_a_large_map_has_a_close_up(all_parts, page, replay):
    write(all_parts / "big.txt", ("🌿" * 200 + "\n") * 200)
    replay("dijkstra", "--map", "big.txt")
    expect(page.locator(".status")).to_contain_text("398 moves")
    whole = picture(page)
    page.get_by_label("Close-up").check()
    assert picture(page) != whole


def test_the_optional_parts_have_walls_and_diagonals(all_parts, page, replay):
    write(all_parts / "yard.map", "type octile\nheight 3\nwidth 3\nmap\n...\n...\n@..\n")
    replay("plan", "--map", "yard.map")
    page.get_by_label("Step", exact=True).fill("2")
    assert frontier(page)[0] == ["(1, 1) ◂", "1.41", "1.41", "2.83"]

    write(all_parts / "warm_up.py", solution(("h", " + abs(a.row - b.row)", ""), part="warm_up"))
    replay("h")
    expect(page.locator(".pc-message")).to_be_visible()
    expect(page.locator(".status")).to_contain_text("Its path has 16 moves")


def test_viewers_in_one_page_move_apart_and_assets_may_repeat(page, suite, diagnosis):
    output = viewer_assets() + diagnosis_html(diagnosis, suite.tiles, "astar")
    page.set_content(f"{output}<details><summary>More</summary>{output}</details>")
    # As a notebook does: late, and by moving nodes about.
    page.evaluate(
        "html => document.body.append(document.createRange().createContextualFragment(html))",
        output,
    )
    page.evaluate("document.body.prepend(document.body.lastElementChild)")
    page.get_by_text("More").click()
    page.get_by_label("Step back").nth(2).click()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    steps = [text.split()[1:2] for text in page.locator("output").all_inner_texts()]
    assert steps[0] == steps[1] == [str(diagnosis.bad_step)] != steps[2]
    expect(page.locator("canvas").nth(2)).to_have_attribute("style", re.compile("width"))


def test_without_scripts_the_maps_remain_and_student_text_is_text(page, suite, diagnosis):
    markup = "</code><img src=x>\ud800"
    frames = (Frame(markup, 1, markup, markup),)
    marked_up = replace(
        diagnosis, message=markup, hint=f"`{markup}`", returned=markup, frames=frames
    )
    page.set_content(diagnosis_html(marked_up, suite.tiles, "astar").encode().decode())
    assert page.locator("img").count() == 0
    expect(page.locator(".pc-message")).to_have_text("</code><img src=x>\\ud800")
    expect(page.locator(".pc-hint code")).to_contain_text("<img")
    expect(page.locator(".pc-map td").first).to_contain_text(diagnosis.map[0][0])
    expect(page.get_by_text("needs JavaScript")).to_be_visible()
