"""A student at work in the notebook, on a real kernel."""

import os
import re

import pytest
from jupyter_client.manager import KernelManager
from playwright.sync_api import expect

from fourways.files import write_file
from fourways.routes.nbgrader import course_files
from fourways.term import load_term
from support.browser import browser, page  # noqa: F401
from support.commands import ROOT
from support.grading import write_term
from support.routes import ASSIGNMENT, NOTEBOOK, cells_by_id, kernel_sockets, read_notebook
from support.student import PARENTS_H

# ruff: noqa: F811

ARENA = "type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n"
SCENARIO = "version 1\n0\tarena.map\t3\t2\t0\t1\t2\t1\t4\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    term = write_term(course / "term.toml", 'seed = 30495867123\nparts = ["warm_up", "eight_ways"]')
    for name, data in course_files(load_term(term)).items():
        write_file(course / name, data)
    return course / "source" / ASSIGNMENT


@pytest.fixture(scope="module")
def cells(folder):
    return cells_by_id(read_notebook(folder / NOTEBOOK))


@pytest.fixture(scope="module")
def kernel(folder):
    """It imports the kit's copy of the checker, which must still use this term's cases."""
    settings = os.environ | {"PYTHONPATH": str(ROOT / "assignment")}
    arguments = ["--HistoryManager.hist_file=:memory:"]
    with kernel_sockets() as sockets:
        manager = KernelManager(**sockets)
        manager.start_kernel(cwd=folder, env=settings, extra_arguments=arguments)
        client = manager.client()
        client.start_channels()
        client.wait_for_ready(timeout=200)
        yield client
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.fixture
def run(kernel, cells):
    """Runs a cell and returns what it shows, once every solved cell has been run again."""

    def run_cell(source):
        messages = []
        kernel.execute_interactive(source, output_hook=messages.append, timeout=200)
        shown = {}
        for content in (message["content"] for message in messages):
            shown |= content.get("data", {})
            if "traceback" in content:
                shown["error"] = "\n".join(content["traceback"])
        return shown

    for name, cell in cells.items():
        if cell["cell_type"] == "code" and not name.startswith("check_"):
            assert "error" not in run_cell(cell["source"])
    return run_cell


def test_every_call_in_the_handout_works(folder, cells, run):
    write_file(folder / "my_map.txt", (folder / "terrain.txt").read_bytes())
    write_file(folder / "arena.map", ARENA)
    write_file(folder / "arena.map.scen", SCENARIO)
    run(cells["astar"]["source"].replace("def astar", "def astar_copy"))
    prose = "\n".join(cell["source"] for cell in cells.values() if cell["cell_type"] == "markdown")
    calls = set(re.findall(r"^notebook\..*", prose, re.MULTILINE))
    assert len(calls) >= 10
    for call in sorted(calls):
        shown = run(call)
        wanted = "<pathcheck-replay" if "replay" in call else "visited"
        assert wanted in shown.get("text/html", "").lower(), (call, shown)


def test_the_check_follows_each_edit_and_names_the_cell_and_line(cells, run):
    broken = cells["dijkstra"]["source"].replace("visit_count = 0", "visit_count = {}[0]")
    line = broken.partition("{}[0]")[0].count("\n") + 1
    run(broken)
    shown = run('notebook.check("dijkstra")')
    assert shown["text/plain"] == "0.0"
    assert "KeyError" in shown["text/html"]
    assert re.search(rf"cell \[\d+\]\D*{line}\b", shown["text/html"])
    run(cells["dijkstra"]["source"])
    assert run('notebook.check("dijkstra")')["text/plain"] == "15.0"


def test_a_search_that_draws_a_map_to_debug_keeps_its_marks(cells, run):
    drawing = "notebook.show(\n        terrain,\n    );  # 🌿\n    visit_count = 0"
    run(cells["dijkstra"]["source"].replace("visit_count = 0", drawing))
    run("for name in ():\n    display(notebook.replay(name))")
    assert run('notebook.check("dijkstra")')["text/plain"] == "15.0"


def test_a_cell_that_writes_a_map_is_not_run_again_on_the_real_one(folder, run):
    run('open("mine.txt", "w").write("first")')
    write_file(folder / "mine.txt", "edited")
    assert run('notebook.check("manhattan_distance")')["text/plain"] == "2.0"
    assert (folder / "mine.txt").read_text() == "edited"


def test_the_warm_up_shows_its_board_and_count(cells, run):
    assert "explored: cleared" in run('notebook.check("h")')["text/html"]
    run("def h(a, b):\n    return 0")
    flooded = run('notebook.check("h")')
    assert flooded["text/plain"] == "0.0"
    assert "reach the goal: cleared" in flooded["text/html"]
    assert "explored: not yet" in flooded["text/html"]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ('notebook.check("a_star")', "astar"),
        ("notebook.check(astar)", "In quotes"),
        ('notebook.compare(map="nowhere.txt")', "nowhere.txt"),
        ('notebook.compare(astar="never_run")', "Run its cell first"),
    ],
)
def test_a_wrong_call_gets_a_message_and_none_of_our_frames(run, call, said):
    error = run(call)["error"]
    assert said in error
    assert "pathcheck" not in error


def test_two_outputs_on_one_page_each_have_a_working_replay(cells, run, page):
    run(cells["astar"]["source"].replace(*PARENTS_H[1:]))
    outputs = [run('notebook.check("astar")'), run('notebook.replay("dijkstra")')]
    page.set_content("".join(shown["text/html"] for shown in outputs))
    failure, example = page.locator("pathcheck-replay").all()
    expect(failure.locator(".status")).to_contain_text("First bad step")
    example.get_by_label("Step", exact=True).fill("1")
    expect(example.locator(".status")).to_contain_text("Step 1 expands")
    expect(failure.locator(".status")).to_contain_text("First bad step")
