"""The files that answers and maps come in, as the grader reads them."""

import base64
import io
import json
import zipfile

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourways.kit import MAPS
from fourways.results.record import to_json
from fourways.routes.nbgrader import ipynb
from fourways.term import load_term
from fourways.written import read_written
from pathcheck.answers import answer_template
from support.grading import grades, result

TERM = load_term(None)
TEMPLATE = answer_template({question.number: question.prompt for question in TERM.questions})
ANSWERS = {1: "It’s nodes – and edges, as in a café’s map.", 2: "None."}
TEXT = f"Mara Quill\n\n1. {ANSWERS[1]}\n\n2. {ANSWERS[2]}\n"
PIXEL = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")


def read(files):
    encoded = {n: data.encode() if isinstance(data, str) else data for n, data in files.items()}
    return read_written(encoded, TERM)


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "name",
    ["path_planning.txt", "reflections.txt", "answers.md", "Path_Planning-1.TXT", "hw2", "x.txt"],
)
def test_any_name_even_beside_the_untouched_template(name):
    written = read({"path_planning.txt": TEMPLATE} | {name: TEXT})
    assert (written.answers, written.heading, written.unplaced) == (ANSWERS, "Mara Quill", "")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_endings(encoding, ending):
    assert read({"answers.txt": TEXT.replace("\n", ending).encode(encoding)}).answers == ANSWERS


def test_word_with_typed_numbers_headings_and_a_table():
    document = docx.Document()
    document.add_paragraph(f"1) {ANSWERS[1]}")
    document.add_heading("Question 2")
    document.add_paragraph("None.")
    number, answer = document.add_table(1, 2).rows[0].cells
    number.text, answer.text = "Q3", "Chess."
    written = read({"answers.docx": saved(document)})
    assert (written.answers, written.unreadable) == (ANSWERS | {3: "Chess."}, {})


def test_word_with_automatic_numbers_and_a_picture():
    document = docx.Document()
    document.add_paragraph("Mara Quill")
    document.add_paragraph("Nodes.", "List Number")
    document.add_paragraph("and edges", "List Bullet")
    document.add_heading("More questions")
    document.add_paragraph("None.", "List Number")
    document.add_picture(io.BytesIO(PIXEL))
    written = read({"answers.docx": saved(document)})
    assert written.answers == {1: "Nodes.\n- and edges", 2: "None."}
    assert list(written.unreadable) == ["answers.docx"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("answers.txt", r"{\rtf1\ansi 1. a < b\par 2. None.\par}"),
        ("text.html", "<title>Mara</title><ol><li>a &lt; b</li><li><p>None.</p></li></ol>"),
        ("text.html", "<p>1. a &lt; b<br>2. <b>None.</b></p>"),
    ],
)
def test_rich_text_and_a_platforms_text_box(name, text):
    assert read({name: text}).answers == {1: "a < b", 2: "None."}


def test_our_notebook_with_cells_added():
    first, second, third = TERM.questions[:3]
    cells = [
        ipynb.markdown(first.prompt),
        ipynb.answer(first, "Nodes.\n2. Edges."),
        ipynb.markdown("And costs.") | {"id": "f3a9"},
        ipynb.markdown(second.prompt),
        ipynb.markdown("In the wrong place.") | {"id": "77b0"},
        ipynb.answer(second, "YOUR ANSWER HERE"),
        ipynb.answer(third, "YOUR ANSWER HERE\nChess."),
    ]
    written = read({"path_planning.ipynb": ipynb.notebook_bytes(cells)})
    assert written.answers == {1: "Nodes.\n2. Edges.\n\nAnd costs.", 3: "Chess."}
    assert written.unplaced == "In the wrong place."


def test_a_notebook_of_their_own():
    cells = [ipynb.markdown("## 1\nNodes."), ipynb.code("3. + 4"), ipynb.markdown("## 2\nNone.")]
    assert read({"hw.ipynb": json.dumps({"cells": cells})}).answers == {1: "Nodes.", 2: "None."}


def test_answers_in_two_files_lose_nothing():
    written = read({"answers.txt": TEXT, "answers_old.md": "2. Some.", "reflect.txt": "9. Queue."})
    assert written.answers == ANSWERS | {9: "Queue."}
    assert written.unplaced == "From answers_old.md:\n2. Some."


def swollen_word_file():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 6_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "data"),
    {
        "scan.pdf": b"%PDF-1.4",
        "IMG_0042.HEIC": b"\0\0\0\x18ftypheic",
        "answers.txt": b"%PDF-1.4\n1. not text",
        "cut.docx": saved(docx.Document())[:500],
        "swollen.docx": swollen_word_file(),
        "cut.ipynb": b'{"cells": [',
        "long.txt": b"1. word " * 100_000,
        "answers.xyz": b"?",
    }.items(),
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_flagged_and_is_not_blank(name, data):
    written = read({name: data})
    assert name in written.flags[0] and not written.nothing_handed_in


@pytest.mark.parametrize(("count", "words", "opened"), [(60, 1, 49), (5, 80_000, 2)])
def test_a_heap_of_files_is_linked_and_the_answers_are_still_read(count, words, opened):
    written = read({f"a{n}.txt": "word " * words for n in range(count)} | {"reflect.txt": TEXT})
    assert (written.answers, len(written.unreadable)) == (ANSWERS, count - opened)


def test_no_answers_at_all():
    files = {"path_planning.txt": f"Name: Mara\n{TEMPLATE}", "requirements.txt": "mypy>=1.0\n"}
    assert read(files).nothing_handed_in


def test_a_question_in_other_words_is_no_answer_but_is_left_for_a_person():
    written = read({"answers.txt": "2. Which search algorithms have you seen?"})
    assert (written.answered, written.nothing_handed_in) == ((), False)


def test_unreadable_is_unmarked_and_no_answers_is_zero(marking_course):
    out = marking_course / "out"
    rows = {name: (row["written"], row["status"]) for name, row in grades(out).items()}
    assert (rows["emil"], rows["farah"]) == (("", "incomplete"), ("0", "final"))
    assert result(out, "ada")["reflections"]["answered"] == [1, 9, 29]
    report = (out / "report.html").read_text(encoding="utf-8")
    assert "emil.pdf" in report
    assert "farah" in report.partition("no written answers")[2].partition("</details>")[0]


def test_own_maps_are_checked_and_copies_pointed_out():
    maze = (MAPS / "fire_maze.txt").read_text(encoding="utf-8")
    files = {
        "own.txt": "🌿\ufe0f🔥🌿\r\n🌿 🌼 🌿\r\n\r\n".encode("utf-16"),
        "water.txt": "🌿🌊\n🌿🌿\n",
        "mirrored.txt": "\n".join(row[::-1] for row in maze.split()),
        "retouched.txt": "\n".join(TERM.map).replace("🌿", "🔥", 3),
        "terrain.txt": "\n".join(TERM.map),
    }
    written = read(files)
    assert {own.file: (bool(own.fault), own.copy_of) for own in written.maps} == {
        "own.txt": (False, None),
        "water.txt": (True, None),
        "mirrored.txt": (False, "maps/fire_maze.txt"),
        "retouched.txt": (False, "the handout's map"),
    }
    assert not written.unplaced


def test_a_map_pasted_into_the_answers_does_not_make_them_a_map():
    answer = "Mine:\n" + "\n".join(TERM.map)
    assert read({"path_planning.txt": f"29. {answer}"}).answers == {29: answer}


CHUNKS = [b"PK\3\4", b"{\\rtf1 ", b"\\u-10179?", b"\xff\xfe", b"\n1. ", b"<ol start=x><li>"]
CHUNKS += ["🌿🔥\n".encode(), b'{"cells": [{"id": "question_1", "source": "\\ud800"}]}']


@pytest.mark.parametrize("suffix", ["txt", "docx", "html", "ipynb"])
@given(st.lists(st.binary() | st.sampled_from(CHUNKS) | st.text().map(str.encode), max_size=5))
def test_no_bytes_crash_the_reader(suffix, chunks):
    assert "answers" in json.loads(to_json(read({f"answers.{suffix}": b"".join(chunks)})))
