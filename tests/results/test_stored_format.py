"""A RESULTS folder of format 1 must open in every later release.

So `format_1/` is never made again: if these tests fail, mend the code that reads it.
"""

import csv
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from support.commands import fourways
from support.grading import feedback, grades, result, scores

GRADEBOOK = """\
Student,ID,SIS Login ID,Section,Path Planning (771)
    Points Possible,,,,74
"Quill, Mara",4821,mquill,A,
"Osk, Tobin",4822,tosk,A,
"Vale, Ines",4823,ivale,A,
"""


@pytest.fixture
def stored(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("format_1"), tmp_path / "out")
    with closing(sqlite3.connect(folder / "marks.sqlite")) as database:
        database.executescript((folder / "marks.sql").read_text(encoding="utf-8"))
    return folder


def test_it_can_be_adjusted_and_exported(stored, tmp_path):
    assert "8 -> 10" in fourways("adjust", stored, "tosk", "--waive", "--reason", "ill").stdout
    page = feedback(stored, "quillmara_4821")
    assert "Say what an edge is." in page
    assert "<pathcheck-replay" in page

    template, upload = tmp_path / "gradebook.csv", tmp_path / "upload.csv"
    template.write_text(GRADEBOOK)
    fourways("export", stored, "--to", "canvas", "--template", template, "--out", upload)
    with upload.open(encoding="utf-8-sig", newline="") as file:
        uploaded = {row["ID"]: row["Path Planning (771)"] for row in csv.DictReader(file)}
    assert uploaded == {"": "74", "4821": "12.5", "4822": "10", "4823": "EX"}


def test_a_regrade_keeps_all_that_staff_decided(stored):
    fourways("grade", stored / "submissions", "--out", stored)
    assert scores(stored) == {"quillmara_4821": "12.5", "osktobin_4822": "8", "ivale": ""}
    assert {row["status"] for row in grades(stored).values()} == {"final", "excused"}
    assert result(stored, "quillmara_4821")["reflections"]["marks"] == {"1": 0.5, "2": 1, "29": 2}
