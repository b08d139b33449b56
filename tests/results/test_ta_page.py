"""docs/ta.md goes from download to upload. This runs its commands as it prints them."""

import csv
import os
import re
import shlex
import signal
import subprocess
import zipfile

from support.commands import BIN, ROOT, fourways
from support.grading import RIGHT, WRONG, write_term, write_zip

GRADEBOOK = """\
Student,ID,SIS Login ID,Section,Path Planning (771)
    Points Possible,,,,100
"Quill, Mara",4821,mquill,A,
"Osk, Tobin",4822,tosk,A,
"Vale, Ines",4823,ivale,A,
"""
TERM = "due = 2027-02-04T23:59:00Z\n[late]\npercent_per_day = 10\n"


def open_and_close_the_marking_page(words, folder):
    with subprocess.Popen(
        [BIN / "fourways", *words],
        cwd=folder,
        env=os.environ | {"BROWSER": "true"},
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        assert any("http://127.0.0.1" in line for line in server.stdout)
        server.send_signal(signal.SIGINT)
        server.communicate(timeout=60)


def test_from_download_to_upload(tmp_path):
    on_time = {
        "quillmara_4821_90317_path_planning.py": RIGHT,
        "osktobin_LATE_4822_90355_path_planning-1.py": WRONG,
    }
    write_zip(tmp_path / "submissions.zip", on_time)
    write_zip(tmp_path / "late.zip", {"valeines_4823_90412_path_planning.py": RIGHT})
    write_term(tmp_path / "term.toml", TERM)
    (tmp_path / "gradebook.csv").write_text(GRADEBOOK)

    page = (ROOT / "docs/ta.md").read_text(encoding="utf-8")
    for line in "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL)).splitlines():
        program, *words = shlex.split(line)
        assert program == "fourways"
        if words[0] == "mark":
            open_and_close_the_marking_page(words, tmp_path)
        else:
            fourways(*words, cwd=tmp_path)

    with (tmp_path / "upload.csv").open(encoding="utf-8-sig", newline="") as file:
        uploaded = {row["ID"]: row["Path Planning (771)"] for row in csv.DictReader(file)}
    assert uploaded == {"": "100", "4821": "70", "4822": "70", "4823": "72"}
    (returned,) = tmp_path.glob("upload*.zip")
    with zipfile.ZipFile(returned) as archive:
        assert len(archive.namelist()) == 3
