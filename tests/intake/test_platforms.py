"""Each platform's download, graded as it comes."""

from random import Random

import pytest

from support.downloads import FULL, NEARLY, RIGHT, Graded, write, zipped

FILE = "path_planning.py"
LESS = FULL - 2


@pytest.fixture
def grade(tmp_path):
    term = tmp_path / "term.toml"
    term.write_text('due = 2027-02-04T13:10:00\nzone = "America/New_York"\n')

    def run(name, files, roster=None):
        options = ["--term", term, "--workers", 1]
        if roster:
            (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
            options += ["--roster", tmp_path / "roster.csv"]
        return Graded(write(tmp_path / name, files), tmp_path / "results", *options)

    return run


def test_canvas_with_a_roster_and_then_a_late_download(grade):
    roster = (
        "Student,ID,SIS Login ID,Section\n    Points Possible,,,\n"
        '"Quill, Mara",4821,mq1,A\n"Quill, Mara",4830,mq2,A\n"Osk, Tobin",4822,tosk,A\n'
    )
    files = {
        f"quillmara_4821_90317_{FILE}": RIGHT,
        "quillmara_4821_90318_2027_map.txt": "🌿🌼",
        "quillmara_LATE_4830_90355_path_planning-1.py": NEARLY,
        "stray.txt": "",
    }
    graded = grade("submissions.zip", files, roster)
    assert graded.code_scores == {"quillmara_4821": FULL, "quillmara_4830": LESS, "tosk": None}
    assert "Canvas" in graded.output and "stray.txt" in graded.output
    assert graded.kept("quillmara_4821") == {FILE, "2027_map.txt"}
    assert graded.rows["quillmara_4821"]["name"] == "Quill, Mara"
    assert graded["quillmara_4830"]["lateness"]["status"] == "flagged"
    assert graded.rows["tosk"]["status"] == "absent"

    graded = grade("late.zip", {f"osktobin_LATE_4822_90400_{FILE}": RIGHT}, roster)
    assert graded.code_scores == {"quillmara_4821": FULL, "quillmara_4830": LESS, "tosk": FULL}


def test_moodle_takes_times_and_teams_from_the_worksheet(grade):
    files = {
        f"Zoë Quill_5510_assignsubmission_file/sub/{FILE}": RIGHT,
        "Zoë Quill_5510_assignsubmission_onlinetext/onlinetext.html": "<p>1. A graph.</p>",
        f"Zoë Quill_5511_assignsubmission_file_/{FILE}": NEARLY,
        f"Team 1_5510_assignsubmission_file_{FILE}": NEARLY,
    }
    worksheet = (
        "Identifier,Full name,Group,Status,Grade,Last modified (submission)\n"
        'Participant 5510,Zoë Quill,,,,"Thursday, 4 February 2027, 1:05 PM"\n'
        'Participant 5511,Zoë Quill,,,,"Thursday, 4 February 2027, 1:15 PM"\n'
        "Participant 5512,Ann Li,Team 1,,,-\nParticipant 5513,Bo Li,Team 1,,,-\n"
    )
    graded = grade("HW 2.zip", files, worksheet)
    assert graded.code_scores == {
        **{"Zoë_Quill_5510": FULL, "Zoë_Quill_5511": LESS},
        **{"Ann_Li_5512": LESS, "Bo_Li_5513": LESS},
    }
    assert "Moodle" in graded.output
    assert graded["Zoë_Quill_5510"]["reflections"]["answered"] == [1]
    assert [graded.rows[f"Zoë_Quill_{n}"]["days_late"] for n in (5510, 5511)] == ["0", "1"]


def test_blackboard_takes_the_last_attempt_alone(grade):
    first, last = (f"HW_2_m_quill_attempt_2027-02-0{day}-13-05-09" for day in (3, 4))
    files = {
        f"{first}.txt": "Name: Mara Quill (m_quill)\n",
        f"{first}_{FILE}": NEARLY,
        f"{first}_map.txt": "🌿",
        f"{last}.txt": (
            "Name: Mara Quill (m_quill)\r\n\r\nComments:\r\nSorry, second go.\r\n\r\nFiles:\r\n"
            f"\tOriginal filename: {FILE}\r\n\tFilename: {last}_8f3a.py\r\n"
        ),
        f"{last}_8f3a.py": RIGHT,
        f"HW_2_t_osk_attempt_2027-02-04-13-11-00_{FILE}": NEARLY,
    }
    graded = grade("gradebook.zip", files)
    assert graded.code_scores == {"m_quill": FULL, "t_osk": LESS}
    assert "Blackboard" in graded.output and "America/New_York" in graded.output
    assert graded.kept("m_quill") == {FILE}
    assert graded["m_quill"]["notes"] == [
        "Attempt 2 of 2 was graded, from 2027-02-04 13:05.",
        "Typed into Blackboard: Sorry, second go.",
        "Only in an earlier attempt, and so not graded: map.txt.",
    ]
    assert graded.rows["m_quill"]["name"] == "Mara Quill"
    assert [row["days_late"] for row in graded.rows.values()] == ["0", "1"]


def test_brightspace_reads_105_pm_as_five_past_one(grade):
    files = {
        "index.html": "",
        f"30412-77105 - Mara Quill - Feb 4, 2027 105 PM/{FILE}": RIGHT,
        f"30412-77105 - Mara Quill - Feb 4, 2027 1259 PM/{FILE}": NEARLY,
        f"30413-77105 - Ann Li - Osk - Feb 4, 2027 1:11 PM - {FILE}": NEARLY,
    }
    graded = grade("HW 2 Download", files)
    assert graded.code_scores == {"Mara_Quill_30412": FULL, "Ann_Li_-_Osk_30413": LESS}
    assert "Brightspace" in graded.output and "index.html" not in graded.output
    assert graded["Mara_Quill_30412"]["delivery"]["time"] == "2027-02-04T13:05:00-05:00"


def test_gradescope_gives_each_member_of_a_group_a_row(grade):
    metadata = """---
submission_9001:
  :submitters:
  - :name: Mara Quill
    :sid: 0012
    :email: mq@example.edu
    section_name: A
  - :name: Tobin Osk
    :sid:
    :email: to@example.edu
  :created_at: 2027-02-04 18:11:09.123456000 Z
  :results:
    output: |+
      text

...
submission_9002:
  :submitters:
  - :name: Ann Li
    :email: al@example.edu
  :history:
  - :created_at: !ruby/object:Time 2027-02-01 18:05:09 Z
  :created_at: 2027-02-04 10:05:09.000000000 -08:00
"""
    files = {
        "assignment_61_export/submission_metadata.yml": metadata,
        f"assignment_61_export/submission_9001/{FILE}": RIGHT,
        f"assignment_61_export/submission_9002/{FILE}": NEARLY,
        f"assignment_61_export/submission_9003/{FILE}": NEARLY,
    }
    graded = grade("submissions.zip", files)
    assert graded.code_scores == {
        "al@example.edu": LESS,
        "mq@example.edu": FULL,
        "to@example.edu": FULL,
    }
    assert "Gradescope" in graded.output and "submission_9003" in graded.output
    assert graded["mq@example.edu"]["ids"]["sis"] == "0012"
    assert [row["days_late"] for row in graded.rows.values()] == ["0", "1", "1"]


def test_github_classroom(grade):
    files = {f"hw2-m-quill/{FILE}": RIGHT, "hw2-m-quill/.git/HEAD": "", f"hw2-tosk/{FILE}": NEARLY}
    roster = (
        "github_username,roster_identifier,submission_timestamp\ntosk,7,2027-02-05 09:00:00 UTC\n"
    )
    graded = grade("hw2-submissions", files, roster)
    assert graded.code_scores == {"m-quill": FULL, "tosk": LESS}
    assert "GitHub Classroom" in graded.output
    assert [row["days_late"] for row in graded.rows.values()] == ["", "1"]


def test_nbgrader_course_with_two_assignments(grade):
    files = {
        f"source/hw2/{FILE}": RIGHT,
        f"submitted/mquill/hw2/{FILE}": RIGHT,
        "submitted/mquill/hw2/timestamp.txt": "2027-02-04 18:11:09.123456 UTC",
        "submitted/mquill/hw2/submission_secret.txt": "abc",
        "submitted/mquill/hw1/other.py": "",
        f"submitted/tosk/hw2/{FILE}": NEARLY,
        "submitted/tosk/hw2/timestamp.txt": "",
    }
    graded = grade("course", files)
    assert graded.code_scores == {"mquill": FULL, "tosk": LESS}
    assert "nbgrader" in graded.output and "mquill/hw1" in graded.output
    assert graded.kept("mquill") == {FILE}
    assert [row["days_late"] for row in graded.rows.values()] == ["1", ""]


def test_loose_files_named_for_students(grade):
    files = {
        f"mquill_{FILE}": RIGHT + "\nimport grid\n",
        "mquill_grid.py": "",
        "mquill_maze.txt": "🌿🌼",
        "Tobin Osk.zip": zipped({FILE: NEARLY}),
        "Tobin Osk - answers.txt": "1. A graph.",
        "notes.txt": "",
    }
    graded = grade("inbox", files)
    assert graded.code_scores == {"mquill": FULL, "Tobin Osk": LESS}
    assert graded.kept("mquill") == {FILE, "grid.py", "maze.txt"}
    assert graded.kept("Tobin Osk") == {FILE, "answers.txt"}
    assert "notes.txt" in graded.output


def test_one_submission(grade):
    graded = grade("mquill.zip", {f"hw2/{FILE}": RIGHT, "hw2/maps/maze.txt": "🌿🌼"})
    assert graded.code_scores == {"mquill": FULL}
    assert "one submission" in graded.output


def test_no_bytes_make_the_grader_fail(grade):
    random, files = Random(1), {}
    for n in range(40):
        data = bytearray(RIGHT.encode())
        for _ in range(n):
            at = random.randrange(len(data))
            data[at : at + random.randrange(40)] = random.randbytes(random.randrange(3))
        files |= {f"s{n}/{FILE}": bytes(data), f"s{n}/answers.txt": random.randbytes(n)}
    statuses = [row["status"] for row in grade("class.zip", files).rows.values()]
    assert len(statuses) == 40 and set(statuses) <= {"final", "incomplete"}


def test_fifteen_damaged_in_three_hundred(grade):
    damage = [
        ("work.zip", b"PK\3\4 and no more"),
        ("work.ipynb", "{"),
        ("work.pdf", b"%PDF"),
        (FILE, "#" * 1_000_001),
        (FILE, bytes(range(256))),
    ]
    files, expected = {}, {}
    for n in range(300):
        name, data = damage[n // 20 % 5] if n % 20 == 0 else (FILE, RIGHT if n % 3 else NEARLY)
        files[f"student_{1000 + n}_{90000 + n}_{name}"] = data
        expected[f"student_{1000 + n}"] = FULL if n % 3 else LESS
    graded = grade("submissions.zip", files)
    damaged = list(expected)[::20]
    assert graded.rows.keys() == expected.keys()
    assert [
        name for name, score in graded.code_scores.items() if score != expected[name]
    ] == damaged
    results = [graded[name] for name in damaged]
    assert all(result["refusal"] or result["flags"] or result["problems"] for result in results)
