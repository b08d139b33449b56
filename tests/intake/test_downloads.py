"""Whose work is whose, in downloads that could be read more than one way."""

import gzip
import unicodedata
from dataclasses import replace
from datetime import datetime, timezone
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourways.errors import UserError
from fourways.intake import open_handin, open_submission, read_download
from fourways.intake.names import safe_name
from fourways.term.model import LatePolicy
from support.commands import fourways
from support.downloads import RIGHT, TERM, notebook, tarred, write, zipped

FILE = "path_planning.py"
FIVE = ["ann", "bo", "cy", "di", "ed"]


def read(path, names, roster=None, known=()):
    if roster:
        (path.parent / "roster.csv").write_text(roster, encoding="utf-8")
    files = dict.fromkeys(names, RIGHT)
    return read_download(write(path, files), TERM, roster and path.parent / "roster.csv", known)


def ids(download):
    return [handin.student.id for handin in download.handins]


@pytest.mark.parametrize(
    ("name", "files", "students", "unassigned"),
    [
        ("late", [f"ann/hw2/{FILE}"], ["ann"], []),
        ("late", [f"ann/first/{FILE}", f"ann/second/{FILE}"], ["ann"], []),
        ("late", ["ann.py"], ["ann"], []),
        ("late.zip", [f"late/ann/{FILE}"], ["ann"], []),
        ("all.zip", [f"week 3/ann/{FILE}", f"week 3/bo/{FILE}"], ["ann", "bo"], []),
        ("all", [f"submissions/ann/{FILE}", "list.csv"], ["ann"], ["list.csv"]),
        ("all", [f"ann/{FILE}", f"bo/{FILE}", FILE, "cy.py"], ["ann", "bo", "cy"], [FILE]),
        ("all", [f"ann/{FILE}", "bo/", "out/marks.sqlite"], ["ann", "bo"], ["out"]),
        ("all", [f"ann/{FILE}", f".bo/{FILE}", ".DS_Store"], ["ann"], [".bo"]),
        ("all", ["s-1.py", "s-2.py", "hw1_s-3.py"], ["s-1", "s-2", "s-3"], []),
        ("all", [f"s_2027_1_a/{FILE}", f"s_2027_2_b/{FILE}"], ["s_2027_1_a", "s_2027_2_b"], []),
        ("submitted", [f"ann/a/{FILE}", f"bo/b/{FILE}"], ["ann", "bo"], []),
        ("all.zip", [f"ann/{FILE}", "ann/../../x.py"], ["ann"], ["ann\\..\\..\\x.py"]),
        ("ann", [FILE, f"student/{FILE}", "maps/a.txt"], ["ann"], []),
        ("ann", [FILE, "path_planning.txt", "no_cost.py", "q28.py"], ["ann"], []),
        ("ann", ["path_planning (1).py", "path_planning-2.py"], ["ann"], []),
        ("ann", [FILE, "bfs.py", "astar.py"], ["ann"], []),
        ("all", ["My Ho.py", "Ho.py", f"Kit Ho_{FILE}"], ["Ho", "Kit Ho", "My Ho"], []),
        ("all", ["Ann Li.py", "ann_li_answers.txt", "bo.py"], ["Ann Li", "bo"], []),
        ("all", ["li.py", "li_wei_answers.txt", "li_na.pdf"], ["li", "li_wei"], ["li_na.pdf"]),
        ("all", ["li_2027_02_hw.py", "wu_2027_02_hw.py"], ["li_2027_02", "wu_2027_02"], []),
        ("all", ["cs_101_48_hw.py", "cs_101_49_hw.py"], ["cs_101_48", "cs_101_49"], []),
        ("b.zip", ["HW_li_poging_2027-02-04-13-05-09_a.py"], ["li"], []),
        ("c.zip", ["शर्मा_7_901_a.py", "o-neil--al_8_902_a.py"], ["o-neil--al_8", "शर्मा_7"], []),
        ("c.zip", ["team_1_4821_90317_a.py"], ["team_1_4821"], []),
        ("c.zip", ["li_7_90317_12345678_a.py", "wu_8_90319_a.py"], ["li_7", "wu_8"], []),
        (
            "c.zip",
            ["anon_k7Qx2_1_a.py", "LATE_anon_Rb4zT_text.html"],
            ["anon_Rb4zT", "anon_k7Qx2"],
            [],
        ),
        ("all", [f"{at}/{FILE}" for at in ("A/ann", "A/bo", "B/cy", "B/di", "C/ed")], FIVE, []),
        (
            "all",
            [f"x/{at}.py" for at in ("lab1/ann", "lab1/bo", "lab2/cy", "lab2/di")],
            FIVE[:4],
            [],
        ),
        ("all", [f"ann/{FILE}", f"late/bo/{FILE}", "late/a.pdf"], ["ann", "bo"], ["late/a.pdf"]),
        ("all", [f"{who}/{at}/{FILE}" for who in FIVE[:2] for at in ("one", "two")], FIVE[:2], []),
        ("all", ["ann/a.py", "ann/b.py", "bo/c.py", "bo/d.py", f"cy/{FILE}"], FIVE[:3], []),
        ("c", ["li_7_901_a.py", "wu_8_902_a.py", "late/li_LATE_7_903_a.py"], ["li_7", "wu_8"], []),
        ("m.zip", [f"Default group_assignsubmission_file/{FILE}"], ["Default_group_team"], []),
    ],
)
def test_who_handed_in(tmp_path, name, files, students, unassigned):
    download = read(tmp_path / name, files)
    assert ids(download) == students
    assert [entry.path for entry in download.unassigned] == unassigned


def test_namesakes_in_two_sections_stay_two(tmp_path):
    download = read(tmp_path / "all", [f"Section {at}/ann/{FILE}" for at in "AB"])
    assert ids(download) == ["ann (Section A)", "ann (Section B)"]
    assert all(handin.flags for handin in download.handins)


@pytest.mark.parametrize("name", ["all", "all.zip"])
def test_work_inside_a_virtual_environment(tmp_path, name):
    files = [f"ann/venv/{FILE}", "ann/venv/pyvenv.cfg", "ann/venv/lib/x.py", f"bo/{FILE}"]
    assert list(open_handin(read(tmp_path / name, files).handins[0], TERM).files) == [FILE]


def test_repositories_are_matched_by_their_names(tmp_path):
    roster = "github_username,roster_identifier,student_repository_name\n"
    roster += "mq,Mara Quill,hw-mq-1\nbo,Bo Li,hw-reds\ncy,Cy Wu,hw-reds\n"
    download = read(tmp_path / "hw-submissions", [f"hw-mq-1/{FILE}", f"hw-reds/{FILE}"], roster)
    found = [(it.student.name, it.delivery.names) for it in download.handins]
    assert found == [("Bo Li", ("hw-reds",)), ("Cy Wu", ("hw-reds",)), ("Mara Quill", ("hw-mq-1",))]


@pytest.mark.parametrize(
    ("written", "days"),
    [
        (["25/02/2027 13:05", "04/02/2027 13:05"], ["02-25", "02-04"]),
        (["2/25/27 1:05 PM", "4/2/27 1:05 PM"], ["02-25", "04-02"]),
        (["04.02.2027 13:05", "02.02.2027 13:05"], [None, "02-02"]),
        (["25/02/2027 13:05", "02/26/2027 13:05", "4/2/2027 13:05"], ["02-25", "02-26", None]),
        (["25-Feb-27 13:05", "25 févr. 2027 13:05"], ["02-25", None]),
    ],
)
def test_dates_are_read_unless_their_order_is_in_doubt(tmp_path, written, days):
    term = replace(TERM, late=LatePolicy(due=datetime(2027, 2, 1, tzinfo=timezone.utc)))
    files = {f"{who}/hw/timestamp.txt": time for who, time in zip(FIVE, written, strict=False)}
    handins = read_download(write(tmp_path / "submitted", files), term).handins
    times = [it.delivery.time and f"{it.delivery.time:%Y-%m-%d %H:%M}" for it in handins]
    assert times == [day and f"2027-{day} 13:05" for day in days]
    assert [bool(it.flags) for it in handins] == [day is None for day in days]


def test_ids_that_differ_only_in_case_stay_apart_in_a_later_download(tmp_path):
    first = read(tmp_path / "first.zip", [f"Ann/{FILE}", f"ann/{FILE}"])
    assert len({name.casefold() for name in ids(first)}) == 2
    known = [handin.student for handin in first.handins]
    assert ids(read(tmp_path / "late.zip", [f"ann/{FILE}"], known=known)) == ids(first)[1:]


def test_a_newcomer_with_a_like_name_replaces_nobody(tmp_path):
    [earlier] = read(tmp_path / "first", [f"Li Wei/{FILE}"]).handins
    assert ids(read(tmp_path / "late", [f"Wei Li/{FILE}"], known=[earlier.student])) == ["Wei Li"]


def test_a_participant_does_not_replace_the_team_with_the_same_number(tmp_path):
    files = [f"Team {n}_{number}_assignsubmission_file/{FILE}" for n, number in ((1, 7), (2, 8))]
    known = [handin.student for handin in read(tmp_path / "m.zip", files).handins]
    worksheet = "Identifier,Full name,Group,Grade\nParticipant 7,Cy Li,Team 2,\n"
    assert ids(read(tmp_path / "late.zip", files[1:], worksheet, known)) == ["Cy_Li_7"]


def test_a_name_zipped_on_a_mac(tmp_path):
    name = unicodedata.normalize("NFD", "Zoë").encode()
    data = zipped({f"{'Z' * len(name)}/{FILE}": RIGHT}).replace(b"Z" * len(name), name)
    (tmp_path / "class.zip").write_bytes(data)
    assert ids(read_download(tmp_path / "class.zip", TERM)) == ["Zoë"]


def test_the_roster_does_not_choose_between_namesakes_or_call_them_absent(tmp_path):
    files = [f"1-9 - Mara Quill - Feb 4, 2027 105 PM/{FILE}"]
    download = read(
        tmp_path / "b.zip", files, "name,username\nMara Quill,a\nMara Quill,b\nBo Li,c\n"
    )
    assert [handin.student.ids for handin in download.handins] == [
        {"brightspace": "1"},
        {"username": "c"},
    ]
    assert "Mara_Quill_1" in download.notes[-1]


def test_attempts_whose_times_cannot_be_read_are_flagged(tmp_path):
    files = [f"1-9 - Mara Quill - {day} févr. 2027 1305/{FILE}" for day in (9, 10)]
    [handin] = read(tmp_path / "b.zip", files).handins
    assert "2 attempts" in handin.flags[0]


def test_staff_hear_of_a_file_that_only_an_earlier_attempt_holds(tmp_path):
    files = [f"1-9 - Li - Feb 4, 2027 {name}" for name in ("105 PM/answers.txt", f"106 PM/{FILE}")]
    assert read(tmp_path / "b.zip", files).notes == (
        "Li_1: Only in an earlier attempt, and so not graded: answers.txt.",
    )


@pytest.mark.parametrize(
    "roster",
    [
        "student,name\nmq,Mara Quill\nTotal,\n",
        "Class list\n\nSURNAME;Name;User\r\nQuill;Mara;MQ\r\n;;\r\n",
        "E-mail\tFirst name\tLast name\nmq@example.edu\tMara\tQuill\n",
    ],
)
def test_rosters_as_people_make_them(tmp_path, roster):
    [handin] = read(tmp_path / "class", [f"mq/{FILE}"], roster).handins
    assert (handin.student.id, handin.student.name) == ("mq", "Mara Quill")


def test_a_zips_directory_is_read_once(tmp_path, monkeypatch):
    path = write(tmp_path / "class.zip", {f"s{n}/{FILE}": RIGHT for n in range(20)})
    opened, original = [], ZipFile.__init__
    monkeypatch.setattr(ZipFile, "__init__", lambda *args: opened.append(original(*args)))
    assert all(open_handin(it, TERM).code.sources for it in read_download(path, TERM).handins)
    assert len(opened) == 1


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.zip", b"PK\3\4", "Download it again"),
        ("a.zip", zipped({}), "No submissions"),
        ("a.rar", b"", "unpack it"),
    ],
)
def test_a_bad_download_is_explained(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    assert cause in fourways("grade", tmp_path / name, "--out", tmp_path / "out", status=1).stderr


@given(st.text(st.characters(), max_size=200))
def test_any_name_becomes_a_safe_one(name):
    safe = safe_name(name)
    assert 0 < len(safe.encode()) <= 130 and safe.isprintable()
    assert not set(safe) & set('/\\:*?"<>|') and safe[0] != "." and safe[-1] not in ". "


SHORT = "def astar(): pass"
SOUND = {
    "a.zip": zipped({FILE: SHORT, "b.ipynb": notebook(SHORT)}),
    "a.tgz": tarred(FILE, SHORT),
    "a.tar": gzip.decompress(tarred("é" + FILE, SHORT))[:2048],
    "a.ipynb": notebook("%%time\n" + SHORT).encode(),
    "a.txt": SHORT.encode("utf-16"),
    FILE: SHORT.encode(),
}


@settings(max_examples=300)
@given(
    name=st.sampled_from(list(SOUND)),
    changes=st.lists(st.tuples(st.integers(0, 2047), st.binary(max_size=4)), max_size=6),
)
def test_any_damage_gives_code_or_a_reason(tmp_path_factory, name, changes):
    data = bytearray(SOUND[name])
    for at, new in changes:
        at %= len(data) + 1
        data[at : at + 1 + len(new) // 2] = new
    submission = open_submission(write(tmp_path_factory.mktemp("one"), {name: data}), TERM)
    assert submission.code.sources or submission.flags or submission.refusal


PIECES = ["ann", "_", "1", "2", "/", ".", "..", " - ", "LATE_", "submitted/", FILE, ".txt", ".zip"]
PIECES += ["_assignsubmission_file", "_attempt_2027-02-04-13-05-09", "1-2 - A - Feb 4, 2027 105 PM"]


@settings(max_examples=200)
@given(st.sets(st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join), max_size=5))
def test_whatever_the_names_no_file_goes_to_two_students(tmp_path_factory, names):
    try:
        download = read(tmp_path_factory.mktemp("names") / "a.zip", sorted(names))
    except UserError as error:
        assert "No submissions" in error.message
        return
    entries = [entry for handin in download.handins for entry in handin.entries]
    places = [entry.place for entry in entries if entry.kind == "file"]
    assert len(set(places)) == len(places)
    for handin in download.handins:
        submission = open_handin(handin, TERM)
        assert submission.code.sources or submission.flags or submission.refusal
