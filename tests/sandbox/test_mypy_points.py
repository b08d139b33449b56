"""The points for mypy, which reads students' code and must neither run it nor obey it."""

import pytest

from support.containment import grade, losses
from support.grading import RIGHT, SKELETON

ILL_TYPED = RIGHT + '\nanswer: int = "forty-two"\n'
SILENT = "[mypy]\nignore_errors = True\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mypy")


@pytest.fixture(scope="module")
def results(folder):
    leaves_a_mark = f"import os\nos.mkdir({str(folder / 'ran')!r})\n"
    students = {
        "a_right": RIGHT,
        "b_wrong": ILL_TYPED,
        "c_right_again": RIGHT,
        "skeleton": SKELETON,
        "one_line_ignored": ILL_TYPED.rstrip() + "  # type: ignore\n",
        "unknown_import": "import numpy\n" + RIGHT,
        "syntax_error": RIGHT + "\ndef (:\n",
        "file_ignored": "# type: ignore\n" + ILL_TYPED,
        "inline_setting": ILL_TYPED + "# mypy: ignore-errors\n",
        "stub": {"path_planning.py": ILL_TYPED, "path_planning.pyi": ""},
        "settings": {
            "path_planning.py": ILL_TYPED,
            "mypy.ini": SILENT,
            "setup.cfg": SILENT,
            "pyproject.toml": "[tool.mypy]\nignore_errors = true\n",
        },
        "traps": {
            "path_planning.py": RIGHT + leaves_a_mark,
            "mypy.ini": "[mypy]\nplugins = plugin.py\n",
            **{
                f"{module}.py": leaves_a_mark
                for module in ("plugin", "mypy", "sitecustomize", "typing_extensions", "tomllib")
            },
        },
        "helper": {
            "path_planning.py": RIGHT + "\nfrom tools import one\nword: str = one()\n",
            "tools.py": "def one() -> int:\n    return 1\n",
        },
    }
    (folder / "mypy.ini").write_text(SILENT)
    settings = "[points]\nmypy = 3\n"
    return grade(folder, students, "--workers=1", settings=settings, cwd=folder)[1]


@pytest.mark.parametrize(
    "student", ["a_right", "c_right_again", "one_line_ignored", "unknown_import", "traps"]
)
def test_well_typed_code_earns_the_points(results, student):
    assert results[student]["functions"]["mypy"]["score"] == 3


@pytest.mark.parametrize(
    "student",
    ["b_wrong", "syntax_error", "file_ignored", "inline_setting", "stub", "settings", "helper"],
)
def test_errors_cost_only_those_points_and_cannot_be_switched_off(results, student):
    assert losses(results[student]) == {"mypy": "type_errors"}


def test_the_error_is_shown_on_the_students_own_line(results):
    message = results["file_ignored"]["functions"]["mypy"]["diagnoses"][0]["message"]
    assert f"path_planning.py:{ILL_TYPED.count(chr(10)) + 1}: error: Incompatible" in message


def test_the_skeleton_earns_nothing(results):
    assert results["skeleton"]["functions"]["mypy"]["score"] == 0


def test_no_student_code_was_run(results, folder):
    assert not (folder / "ran").exists()
