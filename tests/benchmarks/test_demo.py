"""The made-up class, through the demo, and the measuring of commands."""

import json
import sys
from collections import Counter

import pytest

from support.commands import ROOT, run


def demo(*arguments, **options):
    return run(sys.executable, "-m", "benchmarks.demo", *arguments, cwd=ROOT, **options)


def test_the_demo_grades_its_class_and_names_pages_that_exist(tmp_path):
    said = demo("--students", 21, "--out", tmp_path).stdout
    assert "14 right, 5 wrong, 1 broken, 1 looping" in said
    pages = [word for word in said.split() if word.endswith(".html")]
    assert len(set(pages)) == 4 and all((ROOT / page).is_file() for page in pages)

    sources = {file.read_bytes() for file in tmp_path.glob("submissions/*/path_planning.py")}
    results = [json.loads(file.read_bytes()) for file in tmp_path.glob("results/results/*.json")]
    assert len(sources) == len(results) == 21
    assert Counter(result["score"] for result in results)[72] == 14
    assert min(len(result["reflections"]["answered"]) for result in results) > 20


def test_the_demo_leaves_other_files_alone(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    assert "not the demo's" in demo("--out", tmp_path, status=1).stderr
    assert [file.name for file in tmp_path.iterdir()] == ["thesis.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets us adopt an orphan")
def test_measuring_counts_a_process_that_outlives_its_parent():
    orphan = "import os, time\nif not os.fork():\n    while time.process_time() < 0.3: pass"
    script = (
        f"from benchmarks.measure import *; print(timed([sys.executable, '-c', {orphan!r}]).cpu)"
    )
    assert float(run(sys.executable, "-c", script, cwd=ROOT).stdout) >= 0.3
