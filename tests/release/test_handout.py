import doctest
import re

import pytest

from fourways.corpus import reference
from fourways.errors import UserError
from fourways.release.handout import Ask, Given, Write, handout, handout_page, pieces
from fourways.release.refresh import stale_files
from fourways.term import load_term
from pathcheck.diagnose.advice import ADVICE
from pathcheck.parts import TASKS
from support.browser import browser, page  # noqa: F401


def test_the_committed_student_folder_is_up_to_date():
    assert list(stale_files()) == [], "Run: python -m fourways.release.refresh"


def test_it_has_every_heading_that_a_diagnosis_points_to(stored_term_file):
    headings = {task.section for task in TASKS.values()}
    headings |= {advice.section for advice in ADVICE.values() if advice.section}
    assert headings <= set(re.findall(r"(?m)^## (.*)", handout(load_term(stored_term_file))))


def test_optional_parts_are_not_mentioned_unless_the_term_has_them():
    assert not re.search(r"(?i)warm.up|eight.ways", handout(load_term(None)))


def test_it_follows_the_term(stored_term_file):
    text = handout(load_term(stored_term_file))
    assert "Thursday 4 February 2027 at 23:59 (America/Toronto)" in text
    assert "| Cost to enter | 1 | 1 | 1 | 2 | 5 |" in text
    assert "| `astar` | 20 |" in text
    assert "| **Total** | **118** |" in text
    assert "🔥" not in text
    assert re.findall(r"\*\*Question (\d+)", text) == [str(n) for n in (1, *range(4, 35))]


def test_typing_the_examples_prints_what_the_handout_shows(stored_term_file):
    term = load_term(stored_term_file)
    names = {"__name__": __name__, "terrain": [list(row) for row in term.map]}
    for part in ("path_planning", "eight_ways"):
        exec(reference(part, term.tiles), names)
    typed = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", handout(term)))
    examples = doctest.DocTestParser().get_doctest(typed, names, "handout", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 20) == (0, True)


def test_the_tiny_map_is_worked_as_it_would_be_by_hand():
    text = handout(load_term(None))
    assert "| 2 | (1, 0) | 1000 | (0, 1), (2, 0), (1, 1) |" in text  # breadth-first
    assert "| `(2, 0)` | `(4, (2, 1))` |" in text  # its best_costs
    assert "| 4 | (2, 1) | 3 | (2, 0), (1, 0) |" in text  # Dijkstra
    assert "| 2 | (0, 1) | 1 | 3 | 4 |" in text  # A*


def test_questions_come_before_the_code_that_they_prepare_for():
    order = [
        piece.function if isinstance(piece, Write) else piece.question.number
        for piece in pieces(load_term(None))
        if isinstance(piece, Ask | Write)
    ]
    assert order == [
        *(*range(1, 8), "find_neighbors", 8, 9, "breadth_first", 10, 11, 12, "dijkstra"),
        *(*range(13, 20), "manhattan_distance", "best_first", *range(20, 24), "astar"),
        *range(24, 30),
    ]


def test_the_notebook_wording_needs_no_terminal(stored_term_file):
    text = str(pieces(load_term(stored_term_file), notebook=True))
    assert "notebook.compare(scale=10)" in text
    assert not re.search(r"python \S+\.py|python -i", text)


@pytest.mark.parametrize("rows", ["|*", "<\n|\n*\n"])
def test_a_tiny_map_of_markup_characters_is_drawn_as_it_is(term_from, rows):
    text = 'name = "<b>AI</b>"\n[map]\nfile = "own.txt"\n[tiles]\n"|" = 1\n"*" = 2\n"<" = 3'
    html = handout_page(term_from(text, own=rows))
    assert re.findall(r'center">(.*)</th>', html) == ["|", "*", "&lt;"]
    assert "<b>AI" not in html


def test_an_own_handout_loses_no_question_or_function(term_from):
    own = '# {{ name }}\n\n{{ ask("maps") }}\n\n{% include "points.md.j2" %}\n{{ ask("maps") }}'
    term = term_from('name = "Rivers"\nhandout = "own.txt"', own=own)
    placed = pieces(term, notebook=True)
    asked = [piece.question.number for piece in placed if isinstance(piece, Ask)]
    assert asked == [5, 6, 7, 1, 2, 3, 4, *range(8, 30)]
    code = [piece for piece in placed if isinstance(piece, Given | Write)]
    assert code == [Given("path_planning"), *map(Write, term.points)]
    assert handout(term).startswith("# Rivers\n")
    assert "| **Total** | **100** |" in handout(term)


@pytest.mark.parametrize("fault", ["{{ seed }}", "{% if %}", "{{ run('1 / 0') }}", "## A {#a}"])
def test_a_fault_in_an_own_handout_is_given_its_line(term_from, fault):
    with pytest.raises(UserError, match="handout, line 3"):
        handout(term_from('handout = "own.txt"', own=f"# Mine\n\n{fault}\n"))


def test_the_page_needs_no_network_and_fits_a_phone(stored_term_file, page):  # noqa: F811
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 375, "height": 800})
    page.set_content(handout_page(load_term(stored_term_file)))
    assert page.locator("blockquote").count() == 32
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert requests == []
