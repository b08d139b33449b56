import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from dataclasses import replace

import psutil
import pytest

from fourways import kit
from fourways.cases import draw_suite
from fourways.corpus import reference
from fourways.files import read_folder, write_folder
from fourways.release.contents import release_files
from fourways.term import load_term
from fourways.term.load import handout_folder
from support.commands import BIN, fourways, run


@pytest.fixture(scope="module")
def out(stored_term_file, tmp_path_factory):
    out = tmp_path_factory.mktemp("release") / "out"
    elsewhere = os.environ | {"PYTHONHASHSEED": "1", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    fourways("release", "--term", stored_term_file, "--out", out, env=elsewhere)
    return out


def check(folder, status):
    """The student's command, with no site packages."""
    return run(sys.executable, "-BES", folder / "test_path_planning.py", status=status).stdout


def test_it_writes_the_proof_and_all_that_staff_need(out):
    assert "The reference earns all 102.5 code points" in (out / "staff/proof.txt").read_text()
    assert (out / "staff/marking_guide.md").stat().st_size > 0
    assert (out / "nbgrader/source/path_planning/path_planning.ipynb").exists()
    with zipfile.ZipFile(out / "student.zip") as archive:
        assert {n: archive.read(n) for n in archive.namelist()} == read_folder(out / "student")
    with zipfile.ZipFile(out / "gradescope.zip") as archive:
        for script in ("setup.sh", "run_autograder"):
            assert archive.getinfo(script).external_attr >> 16 & 0o111 == 0o111


def test_the_same_term_gives_the_same_bytes(out, stored_term_file):
    term = load_term(stored_term_file)
    again, written = release_files(term, draw_suite(term, "public")), read_folder(out)
    assert [name for name in again if again[name] != written[name]] == []


def test_a_new_seed_changes_the_cases_and_nothing_else(out, stored_term_file):
    term = replace(load_term(stored_term_file), seed=5)
    other, written = release_files(term, draw_suite(term, "public")), read_folder(out)
    changed = [name for name in other if other[name] != written[name]]
    assert [name for name in changed if name.startswith(("student/", "staff/"))] == [
        "student/pathcheck/suite.json"
    ]


def test_the_staff_files_pass_in_the_student_folder_and_last_terms_do_not(out, tmp_path):
    folder = shutil.copytree(out / "student", tmp_path / "student")
    assert "not started" in check(folder, status=1)
    for solved in (out / "staff").glob("*.py"):
        shutil.copy(solved, folder)
    check(folder, status=0)
    last_term = reference("path_planning", load_term(None).tiles)
    (folder / "path_planning.py").write_text(last_term, encoding="utf-8")
    assert "find_neighbors --case" in check(folder, status=1)


def test_every_command_in_the_handout_runs(out, tmp_path):
    folder = shutil.copytree(out / "student", tmp_path / "student")
    for solved in (out / "staff").glob("*.py"):
        shutil.copy(solved, folder)
    shutil.copy(folder / "path_planning.py", folder / "no_cost.py")
    shutil.copy(folder / "terrain.txt", folder / "my_map.txt")
    (folder / "arena.map").write_text("type octile\nheight 1\nwidth 3\nmap\n...\n")
    (folder / "arena.map.scen").write_text("version 1\n0\tarena.map\t3\t1\t0\t0\t2\t0\t2\n")
    handout = (folder / "README.md").read_text(encoding="utf-8")
    commands = set(re.findall(r"(?m)(?:^|`)python ((?:-i )?\w+\.py[^`\n]*)", handout))
    assert len(commands) > 20
    for command in sorted(commands):
        no_browser = ["--no-open"] if " replay" in command else []
        run(sys.executable, "-ES", *shlex.split(command), *no_browser, cwd=folder, input="")


@pytest.mark.parametrize("stop", ["Ctrl-C", "kill"])
def test_stopping_the_proof_leaves_no_process_and_no_file(term_file, tmp_path, stop):
    command = [BIN / "fourways", "release", "--term", term_file("seed = 1"), "--out", "out"]
    with psutil.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as release:
        assert any(line.startswith(b"Nothing that students") for line in release.stdout)
        while not any(child.cpu_times().user > 0.1 for child in release.children()):  # mid-trial
            assert release.poll() is None
            time.sleep(0.01)
        if stop == "kill":
            release.kill()
        else:
            os.killpg(release.pid, signal.SIGINT)
        # The workers share this pipe, so it ends only when the last of them does.
        assert b"Traceback" not in release.communicate(timeout=120)[1]
    assert release.returncode != 0
    assert list(read_folder(tmp_path)) == ["term.toml"]


def refusal(term, tmp_path, **options):
    done = fourways("release", "--term", term, "--out", tmp_path / "out", status=1, **options)
    assert not (tmp_path / "out").exists()
    return done.stderr


def test_with_no_seed_it_points_to_init(term_file, tmp_path):
    assert "fourways init" in refusal(term_file(""), tmp_path)


def test_a_folder_of_other_files_is_refused(term_file, tmp_path):
    done = fourways("release", "--term", term_file("seed = 1"), "--out", tmp_path, status=1)
    assert "term.toml was not written by a release" in done.stderr
    assert list(read_folder(tmp_path)) == ["term.toml"]


def test_an_out_that_cannot_be_made_is_refused_before_the_proof(term_file):
    term = term_file("seed = 1")
    done = fourways("release", "--term", term, "--out", term / "out", status=1)
    assert (done.stdout, "term.toml is not a folder" in done.stderr) == ("", True)


def test_a_solution_in_an_own_handout_stops_the_release(term_file, tmp_path):
    own = f"# Hints\n\n```python\n{reference('path_planning', load_term(None).tiles)}```\n"
    said = refusal(term_file('seed = 1\nhandout = "own.txt"', own=own), tmp_path)
    assert "student/README.md holds solution code" in said


def test_an_own_handouts_images_go_with_it_and_are_not_taken_for_answers(term_file, tmp_path):
    own = """![A](img/a%20b.png "A") ![A again](<img/a b.png>) <img src='../c (1).SVG'> ![By][name]
[Web](page.html) ![Web](https://example.edu/d.png)

[name]: img/a%20b.png
"""
    write_folder(tmp_path / "text", {"own.md": own.encode(), "img/a b.png": b"\x89PNG"})
    (tmp_path / "c (1).SVG").write_bytes(b"<svg/>")
    file = term_file('seed = 1\nhandout = "text/own.md"')
    term = load_term(file)
    files = release_files(term, draw_suite(term, "public"), handout_folder(file))

    *shown, web = re.findall("""<img src=["'](.*?)["']""", files["student/handout.html"].decode())
    assert web == "https://example.edu/d.png"
    for folder in ("student", "nbgrader/source/path_planning"):
        assert [files[f"{folder}/{name}"] for name in shown] == [
            *(b"\x89PNG", b"\x89PNG", b"<svg/>", b"\x89PNG")
        ]
    write_folder(tmp_path / "class" / "ann", {"work.zip": files["student.zip"]})
    fourways("grade", tmp_path / "class", "--term", file, "--out", tmp_path / "results")
    assert ".png" not in (tmp_path / "results" / "grades.csv").read_text(encoding="utf-8")


def test_a_missing_image_stops_the_release(term_file, tmp_path):
    term = term_file('seed = 1\nhandout = "own.txt"', own="![A map](lost.png)")
    assert f"there is no {tmp_path / 'lost.png'}" in refusal(term, tmp_path)


@pytest.fixture
def edit_kit(tmp_path):
    """Changes a file in a copy of the kit, and gives the environment that runs that copy."""
    copy = tmp_path / "kit"
    for folder in ("autograder", "assignment", "handout", "maps", "reflections", "solutions"):
        shutil.copytree(kit.ROOT / folder, copy / folder)

    def edit(name, old, new):
        text = (copy / name).read_text(encoding="utf-8")
        assert old in text
        (copy / name).write_text(text.replace(old, new), encoding="utf-8")
        return os.environ | {"PYTHONPATH": str(copy / "autograder")}

    return edit


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        (
            "solutions/path_planning.py",
            "(cost + manhattan_distance(",
            "(cost + 2 * manhattan_distance(",
            "astar: ",
        ),
        (
            "solutions/path_planning.py",
            "    distance = 0\n",
            "    distance = sum(abs(a - b) for a, b in zip(p1, p2))\n",
            "The skeleton earns 2",
        ),
        ("handout/onward.md.j2", "## Where next", "{{ seed }}", "onward.md.j2, line 1"),
    ],
    ids=["wrong reference", "solved skeleton", "broken handout"],
)
def test_a_fault_in_the_kit_stops_the_release(edit_kit, term_file, tmp_path, name, old, new, said):
    assert said in refusal(term_file("seed = 1"), tmp_path, env=edit_kit(name, old, new))
