"""Two terms, from release to marks, by plain files, real nbgrader and the Gradescope zip."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from fourways.marking.scores import fingerprint
from fourways.marking.store import Comment, Mark, write_comments, write_marks
from fourways.results.folder import open_results
from support.commands import fourways
from support.grading import grades, result, write_class
from support.routes import (
    ASSIGNMENT,
    NOTEBOOK,
    autograde,
    cells_by_id,
    exported,
    gradebook,
    nbgrader,
    read_notebook,
    unzip,
)

TERMS = {
    "usual": """
        seed = 730150944187
        due = 2027-02-04T23:59:00
        zone = "UTC"
        late.percent_per_day = 10
    """,
    "other": """
        seed = 81726354091
        parts = ["warm_up", "eight_ways"]
        tiles = {"🌿" = 1, "🌼" = 2, "🌊" = 5}
        points = {astar = 12.5}
    """,
}

# Each is a change to the staff's solution, made alike in files and in cells.
CHANGES = {
    "right": {},
    "partly": {
        "cost + manhattan_distance(neighbor, goal)": "cost + manhattan_distance(current, goal)",
        "open_list.pop(0)": "open_list.pop()",
        "abs(a.col - b.col) + abs(a.row - b.row)": "abs(a.col - b.col)",
        "math.sqrt(2)))": "1.0))",
    },
    "unlucky": {
        "open_list.pop(0)": "open_list[0]",
        "heappush(open_list, (cost, neighbor))": "heappush(open_list, (cost, neighbor)",
        '"""Take the cell with the lowest heuristic': 'import os; os._exit(1); """',
        "    distance = 0\n": '    print("\\d", 1 is 1, file=sys.stderr)\n    distance = 0\n',
    },
}
SUBMITTED = {"right": "2027-02-05 10:00:00.250000 UTC"}  # a day late
ANSWER = "Nodes <script>alert(1)</script>\n\n<b>and</b> edges."


@dataclass
class Course:
    folder: Path
    students: tuple[str, ...]

    @property
    def nbgrader(self):
        return self.folder / "out" / "nbgrader"

    def files(self, student):
        """As they would be handed in without a notebook."""
        out = self.folder / "out"
        home = out / ("student" if student == "empty" else "staff")
        return {
            path.name: changed((home / path.name).read_text(encoding="utf-8"), student)
            for path in (out / "staff").glob("*.py")
        }

    def grade(self, submissions, name):
        out = self.folder / name
        fourways("grade", submissions, "--term", self.folder / "term.toml", "--out", out)
        return out

    def hand_in_notebook(self, student):
        home = self.nbgrader / "submitted" / student / ASSIGNMENT
        shutil.copytree(self.nbgrader / "release" / ASSIGNMENT, home)
        notebook = read_notebook(home / NOTEBOOK)
        solved = cells_by_id(read_notebook(self.nbgrader / "source" / ASSIGNMENT / NOTEBOOK))
        for cell in notebook["cells"] if student != "empty" else ():
            if cell["cell_type"] == "code" and "YOUR CODE HERE" in cell["source"]:
                cell["source"] = "%%time\n" + changed(solved[cell["id"]]["source"], student)
            elif cell["id"] in ("question_1", "question_2", "question_29"):
                cell["source"] = ANSWER
        if student == "unlucky":
            cells = cells_by_id(notebook)
            cells["find_neighbors"]["source"] += "\nexit()\n"
            notebook["cells"].remove(cells["check_astar"])
        (home / NOTEBOOK).write_text(json.dumps(notebook), encoding="utf-8")
        (home / "timestamp.txt").write_text(SUBMITTED.get(student, "2027-02-03 09:00:00 UTC"))
        (home / "submission_secret.txt").write_text(f"secret of {student}")


def changed(source, student):
    for before, after in CHANGES.get(student, {}).items():
        source = source.replace(before, after)
    return source


def run_course(folder, term, students):
    course = Course(folder, students)
    (folder / "term.toml").write_text(TERMS[term], encoding="utf-8")
    fourways("release", "--term", folder / "term.toml", "--out", folder / "out")
    nbgrader(course.nbgrader, "generate_assignment", ASSIGNMENT)
    for student in students:
        course.hand_in_notebook(student)
    nbgrader(course.nbgrader, "autograde", ASSIGNMENT)
    course.grade(course.nbgrader / "submitted", "from_notebooks")
    course.grade(
        write_class(folder / "class", {s: course.files(s) for s in students}), "from_files"
    )
    return course


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    students = ("right", "partly", "empty", "unlucky")
    return run_course(tmp_path_factory.mktemp("usual"), "usual", students)


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    return run_course(tmp_path_factory.mktemp("other"), "other", ("right", "partly", "empty"))


def our_marks(results, student):
    return {name: part["score"] for name, part in result(results, student)["functions"].items()}


@pytest.mark.parametrize(("term", "full"), [("usual", 72), ("other", 97.5)])
def test_every_route_gives_the_same_marks(request, tmp_path, term, full):
    course = request.getfixturevalue(term)
    unzip(course.folder / "out" / "gradescope.zip", tmp_path / "source")
    totals = {}
    for student in course.students:
        marks = our_marks(course.folder / "from_files", student)
        assert our_marks(course.folder / "from_notebooks", student) == marks

        cells = gradebook(course.nbgrader, student)
        assert {name: cells[f"check_{name}"][0] for name in marks} == marks

        gradescope = autograde(tmp_path, course.files(student))
        by_function = dict.fromkeys(marks, 0)
        for test in gradescope["tests"]:
            by_function[test["name"].partition(":")[0]] += test["score"]
        assert by_function == pytest.approx(marks)
        totals[student] = gradescope["score"]
        assert totals[student] == pytest.approx(sum(marks.values()))
    assert 0 == totals["empty"] < totals["partly"] < totals["right"] == full


def test_accidents_in_a_notebook_cost_only_their_own_functions(usual):
    cells = gradebook(usual.nbgrader, "unlucky")
    marks = {name[6:]: score for name, (score, _) in cells.items() if name.startswith("check_")}
    assert {name for name in marks if marks[name]} == {
        "find_neighbors",
        "manhattan_distance",
        "astar",
    }
    assert sum(marks.values()) == 27


def test_students_get_the_skeleton_and_no_secret(other):
    release = other.nbgrader / "release" / ASSIGNMENT
    notebook = read_notebook(release / NOTEBOOK)
    code = "\n".join(cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code")
    for skeleton in other.files("empty").values():
        wanted = skeleton.partition('"""\n')[2].partition("if __name__")[0].splitlines()
        missing = {line for line in wanted if line not in code and "YOUR CODE HERE" not in line}
        assert missing <= {
            "# This runs when you run the file, and not when the checker imports it."
        }
    assert not any(word in code for word in ("walk_back", "tile_costs", "cases=", "NotImplemented"))
    assert {path.name for path in release.iterdir()} == {NOTEBOOK, "pathcheck", "terrain.txt"}
    public = other.folder / "out" / "student" / "pathcheck" / "suite.json"
    assert (release / "pathcheck" / "suite.json").read_bytes() == public.read_bytes()
    assert "81726354091" not in (other.nbgrader / "source" / ASSIGNMENT / NOTEBOOK).read_text(
        "utf-8"
    )


def test_each_question_waits_for_a_marker_unless_it_is_blank(other):
    cells = gradebook(other.nbgrader, "right")
    questions = {int(name[9:]): cells[name] for name in cells if name.startswith("question_")}
    assert sorted(questions) == list(range(1, 35))
    assert (questions[1], questions[3]) == ((None, True), (0, False))


def test_validate_says_what_a_partial_mark_is(usual):
    score = our_marks(usual.folder / "from_files", "partly")["astar"]
    said = nbgrader(usual.nbgrader, "validate", f"submitted/partly/{ASSIGNMENT}/{NOTEBOOK}").stdout
    assert f"astar: failing, {score:g} of 15 points" in said
    assert "dijkstra" not in said


def test_stock_feedback_shows_the_failure_as_a_picture(usual):
    nbgrader(usual.nbgrader, "generate_feedback", ASSIGNMENT, "--student", "partly")
    page = usual.nbgrader / "feedback" / "partly" / ASSIGNMENT / "path_planning.html"
    assert "<pathcheck-replay data-replay" in page.read_text(encoding="utf-8")
    assert "HIDDEN TESTS" not in page.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def handed_back(usual, tmp_path_factory):
    """Graded, marked and adjusted here, then exported to a course that autograde has not seen."""
    folder = tmp_path_factory.mktemp("export")
    course, results = folder / "course", folder / "results"
    shutil.copytree(usual.nbgrader, course, ignore=shutil.ignore_patterns("autograded", "feedback"))
    shutil.copytree(usual.folder / "from_notebooks", results)
    with closing(sqlite3.connect(course / "gradebook.db")) as database, database:
        for table in ("grade", "comment", "submitted_notebook", "submitted_assignment", "student"):
            database.execute(f"DELETE FROM {table}")

    with open_results(results) as opened, opened.database() as database:
        written = opened.record("right").written
        write_comments(database, [Comment("c", 1, "Say what an edge is.", "v")])
        for question in opened.term.questions:
            if points := {1: 0.5, 29: 7}.get(question.number):
                answer, most = fingerprint(written, question), question.points
                write_marks(
                    database, [Mark("right", question.number, answer, points, most, "c", "v")]
                )
    late = write_class(folder / "late", {"=Osk, Tobin": usual.files("empty")})
    fourways("grade", late, "--out", results)
    fourways("adjust", results, "right", "--mark", "astar=14", "--reason", "style")
    fourways("adjust", results, "partly", "--total", "91", "--reason", "oral exam")
    fourways("adjust", results, "unlucky", "--excuse", "--reason", "ill")
    done = fourways("export", results, "--to", "nbgrader", "--out", course)
    assert done.stderr == ""
    return course, results, done.stdout


def test_nbgraders_export_agrees_with_ours(handed_back):
    course, results, said = handed_back
    theirs, ours = exported(course), grades(results)
    [renamed] = (student for student in theirs if student.startswith("_Osk_ Tobin"))
    assert {student: float(row["score"]) for student, row in theirs.items()} == pytest.approx(
        {"right": (71 + 0.5 + 7) * 0.9, "partly": 91, "empty": 0, renamed: 0}
    )
    assert float(ours["right"]["score"]) == pytest.approx(float(theirs["right"]["score"]))
    assert theirs["right"]["max_score"] == "100.0"
    assert "unlucky has no mark" in said
    assert "Not final yet, as report.html explains: right." in said
    assert gradebook(course, "right")["question_2"] == (None, True)


def test_feedback_after_an_export_has_our_marks_and_comments(handed_back):
    course, _, _ = handed_back
    nbgrader(course, "generate_feedback", ASSIGNMENT, "--student", "right")
    folder = course / "feedback" / "right" / ASSIGNMENT
    page = (folder / "path_planning.html").read_text(encoding="utf-8")
    assert "(Score: 70.65 / 100.0)" in page
    assert "Say what an edge is." in page
    assert "&lt;script&gt;alert(1)" in page
    assert "<script>alert(1)" not in page
    assert "<b>and</b>" not in page
    assert (folder / "submission_secret.txt").read_text() == "secret of right"


def test_a_second_export_keeps_a_mark_given_in_formgrader(handed_back, tmp_path):
    course, results = shutil.copytree(handed_back[0], tmp_path / "course"), handed_back[1]
    with closing(sqlite3.connect(course / "gradebook.db")) as database, database:
        database.execute(
            "UPDATE grade SET manual_score = 1 WHERE needs_manual_grade "
            "AND cell_id = (SELECT id FROM base_cell WHERE name = 'question_2')"
        )
    said = fourways("export", results, "--to", "nbgrader", cwd=course).stdout
    assert "right has 71.65 in nbgrader and 70.65 here" in said
    assert gradebook(course, "right")["question_2"] == (None, False)


def test_export_refuses_another_terms_course_and_a_folder_that_is_none(usual, other, tmp_path):
    export = ("export", usual.folder / "from_files", "--to", "nbgrader", "--out")
    before = (other.nbgrader / "gradebook.db").read_bytes()
    assert "check_astar" in fourways(*export, other.nbgrader, status=1).stderr
    assert (other.nbgrader / "gradebook.db").read_bytes() == before
    assert "generate_assignment" in fourways(*export, tmp_path, status=1).stderr
    assert list(tmp_path.iterdir()) == []
