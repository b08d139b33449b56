"""From results to the files that each platform takes back."""

import ast
import csv
import io
import json
import signal
import sys
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourways.files import read_folder
from fourways.tables import csv_bytes, read_table
from support.commands import fourways, run
from support.downloads import NEARLY, RIGHT, Graded, notebook, write, zipped

FILE = "path_planning.py"
CANVAS = (
    "Student;ID;SIS Login ID;Section;HW 1 (770);Path planning (771);Current Score\r\n"
    ";;;;;Manual Posting;\r\n"
    "    Points Possible;;;;10,00;{maximum},00;(read only)\r\n"
    '"Quill, Mara";4821;mq1;A;"9,50";{};95\r\n'
    "Quill, Mara;4830;mq2;A;;{};\r\n"
    "Osk, Tobin;4822;tosk;A;;{};\r\n"
    "Li, Ann;4823;ali;A;;{};\r\n"
    "Wu, Bo;4824;bwu;A;;{};\r\n"
    "Né, Cy;4825;cne;A;;{};\r\n"
    "Fox, Di;4826;dfox;A;;{};\r\n"
    "New, Ed;4827;enew;A;;;"
)


def export(graded, to, template, *options, status=0):
    """What was printed, and the file to upload."""
    source, out = graded.path.parent / "template.csv", graded.path.parent / "upload.csv"
    source.write_bytes(template if isinstance(template, bytes) else template.encode())
    out.unlink(missing_ok=True)
    done = fourways(
        "export",
        graded.path,
        "--to",
        to,
        "--template",
        source,
        "--out",
        out,
        *options,
        status=status,
    )
    return done.stdout + done.stderr, out.read_bytes() if out.exists() else None


def under(heading, output):
    """The ids listed under a remark."""
    [block] = [block for block in output.split("\n\n") if heading in block.splitlines()[0]]
    return [line.split()[0].rstrip(":") for line in block.splitlines()[1:]]


def returned(graded):
    with ZipFile(graded.path.parent / "upload-feedback.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def canvas(tmp_path_factory):
    home = tmp_path_factory.mktemp("canvas")
    files = {
        f"quillmara_4821_90001_{FILE}": RIGHT,
        "quillmara_4830_90002_hw.zip": zipped({FILE: NEARLY}),
        f"osktobin_4822_90003_{FILE}": NEARLY,
        "osktobin_4822_90004_path_planning.txt": "1. Nodes and edges.",
        "liann_4823_90005_hw.ipynb": notebook(RIGHT),
        f"wubo_4824_90006_{FILE}": "#" * 1_000_001,
        "foxdi_4826_90007_hw.pdf": b"%PDF",
        f"team_9_4999_90008_{FILE}": RIGHT,
    }
    (home / "roster.csv").write_text("name,canvas id,username\nCy Né,4825,cne\n", encoding="utf-8")
    graded = Graded(
        write(home / "download.zip", files), home / "results", "--roster", home / "roster.csv"
    )
    fourways("adjust", graded.path, "liann_4823", "--excuse", "--reason", "Ill")
    return graded


@pytest.fixture(scope="module")
def moodle(tmp_path_factory):
    home = tmp_path_factory.mktemp("moodle")
    files = {
        f"Zoë Quill_5510_assignsubmission_file/{FILE}": RIGHT,
        f"Tobin Osk_5511_assignsubmission_file_{FILE}": NEARLY,
        f"Team 1_5514_assignsubmission_file_/{FILE}": NEARLY,
    }
    graded = Graded(write(home / "download.zip", files), home / "results")
    fourways("adjust", graded.path, "Tobin_Osk_5511", "--total", "104.5", "--reason", "Maps")
    return graded


def test_canvas_gets_only_final_marks_and_keeps_every_other_byte(canvas):
    output, upload = export(
        canvas, "canvas", CANVAS.format("1", "", "5", *[""] * 4, maximum=100).encode("utf-8-sig")
    )
    assert upload == CANVAS.format(72, 70, "5", "EX", "", "", "", maximum=100).encode("utf-8-sig")
    assert under("not final", output) == ["foxdi_4826", "osktobin_4822"]
    assert under("refused", output) == ["wubo_4824"]
    assert under("nothing was handed in", output) == ["cne"]
    assert under("replaced", output) == ["quillmara_4821"]
    assert under("earlier entry stays", output) == ["osktobin_4822"]
    assert under("not found in the gradebook", output) == ["team_9_4999"]
    assert under("not found in the results", output) == ["New,"]
    assert under("Not in the feedback zip", output) == ["foxdi_4826"]

    files = returned(canvas)
    own = files[f"osktobin_4822_90003_{FILE}"].decode()
    assert "# == manhattan_distance: 0 of 2" in own and "Question 1: not marked yet" in own
    assert ast.dump(ast.parse(own)) == ast.dump(ast.parse(NEARLY))
    assert ZipFile(io.BytesIO(files["quillmara_4830_90002_hw.zip"])).namelist() == [
        FILE,
        "feedback.html",
    ]
    assert "excused" in json.loads(files["liann_4823_90005_hw.ipynb"])["cells"][0]["source"]
    assert f"team9_4999_90008_{FILE}" in files


def test_another_maximum_needs_a_decision_and_so_do_missing_marks(canvas):
    template = CANVAS.format(*[""] * 7, maximum=10)
    output, upload = export(canvas, "canvas", template, status=1)
    assert "out of 10 " in output and upload is None
    output, upload = export(
        canvas, "canvas", template, "--scale", "--incomplete", "--absent-as-zero"
    )
    assert upload.decode() == CANVAS.format("7,2", 7, 7, "EX", "", 0, 0, maximum=10)
    assert under("though the mark is not final", output) == ["foxdi_4826", "osktobin_4822"]


def test_moodle_with_a_team_whose_number_is_also_a_participants(moodle):
    worksheet = (
        'Identifier,"Full name",Group,Grade,"Maximum grade","Grade can be changed",'
        '"Feedback comments"\n'
        '"Participant 5510","Zoë Quill-Ray",,{},100.00,No,"Two\nlines, ""kept"""\n'
        '"Participant 5511","Tobin Osk",,{},100.00,Yes,\n'
        '"Participant 5512","Ann Li","Team 1",{},100.00,Yes,\n'
        '"Participant 5513","Bo Li","Team 1",{},100.00,Yes,\n'
        '"Participant 5514","Cy Li","Team 2",,100.00,Yes,\n'
    )
    output, upload = export(moodle, "moodle", worksheet.format(*[""] * 4))
    assert upload.decode() == worksheet.format(72, 100, 70, 70)
    assert under("Cut to the maximum", output) == ["Tobin_Osk_5511"]
    assert under("Locked", output) == ["Zoë_Quill_5510"]
    files = returned(moodle)
    assert set(files) == {
        "Zoë Quill_5510_assignsubmission_file/feedback.html",
        "Tobin Osk_5511_assignsubmission_file_feedback.html",
        "Team 1_5514_assignsubmission_file_/feedback.html",
    }
    page = (moodle.path / "feedback/Zoë_Quill_5510.html").read_bytes()
    assert files["Zoë Quill_5510_assignsubmission_file/feedback.html"] == page


def test_moodle_in_another_language(moodle):
    worksheet = (
        'ID,Vollständiger Name,Bewertung,Bestwertung\nTeilnehmer/in5510,Zoë Quill,{},"10,00"\n'
    )
    _, upload = export(moodle, "moodle", worksheet.format("").encode("cp1252"), "--scale")
    assert upload == worksheet.format('"7,2"').encode("cp1252")


def test_blackboard_in_utf16_with_a_choice_of_columns(moodle):
    template = (
        '\ufeff"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 110 Score] |1"\t'
        '"HW 1 [Total Pts: 10 Score] |2"\t"HW 2 [Total Pts: 100 Score] |3"\r\n'
        '"Quill"\t"Zoe"\t"zq"\t""\t"9"\t"{}"\r\n"Osk"\t"Tobin"\t"to"\t""\t""\t"{}"\r\n'
    )
    before = template.format("Needs Grading", "").encode("utf-16-be")
    output, _ = export(moodle, "blackboard", before, status=1)
    assert "--column" in output and "HW 1" in output and "up to" not in output
    _, upload = export(moodle, "blackboard", before, "--column", "hw 2")
    assert upload == template.format(72, 104.5).encode("utf-16-be")


def test_brightspace_never_chooses_between_namesakes(moodle):
    template = (
        "OrgDefinedId,Last Name,First Name,HW 2 Points Grade <Numeric MaxPoints:100>,"
        "End-of-Line Indicator\n"
        "#1,Quill,Zoë,,#\n#2,Quill,Zoë,,#\n#3,Osk,Tobin,{},#\n#5514,Ray,Di,,#\n"
    )
    output, upload = export(moodle, "brightspace", template.format(""))
    assert upload.decode() == template.format(104.5)
    assert under("more than one student", output) == ["Zoë_Quill_5510"]
    assert under("Above the maximum", output) == ["Tobin_Osk_5511"]


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        (zipped({"xl/workbook.xml": ""}), "Save it as CSV"),
        ("name,mark\nAnn,\n", "Grades > Export"),
        ('Student,ID,Section,HW (1)\n"Li, Ann,1,A,\nWu,2,A,\n', "line 2"),
    ],
)
def test_a_bad_template_is_explained(moodle, template, cause):
    output, upload = export(moodle, "canvas", template, status=1)
    assert cause in output and upload is None


@pytest.mark.parametrize(
    ("out", "cause"),
    [
        ("results/marks.sqlite", "part of the results"),
        ("download.zip", "not a gradebook"),
        ("t.csv", "the template itself"),
        ("download.zip/upload.csv", "download.zip"),
    ],
)
def test_other_files_are_not_overwritten(canvas, out, cause):
    home = write(canvas.path.parent, {"t.csv": CANVAS.format(*[""] * 7, maximum=100)})
    before = (home / out).is_file() and (home / out).read_bytes()
    options = ("--to", "canvas", "--template", home / "t.csv", "--out", home / out)
    assert cause in fourways("export", canvas.path, *options, status=1).stderr
    assert before == ((home / out).is_file() and (home / out).read_bytes())


def test_a_list_of_sections_is_not_a_decimal_comma(moodle):
    template = 'Student,ID,Section,HW (1)\n"Osk, Tobin",7,"1,2",{}\n'
    output, upload = export(moodle, "canvas", template.format(""))
    assert upload.decode() == template.format(104.5)
    assert "gives no maximum" in output


# With a cap on the size of files, the system stops the write part-way: by an error, as a full disk
# does, or by killing the process.
CAPPED = """
import resource, signal, sys
from fourways.cli import main
signal.signal(signal.SIGXFSZ, getattr(signal, sys.argv.pop(1)))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))
main()
"""


def test_an_export_stopped_while_it_writes_leaves_the_last_one_whole(canvas, tmp_path):
    template = CANVAS.format(*[""] * 7, maximum=100) + ("\r\n" + ";" * 1000) * 300
    _, undisturbed = export(canvas, "canvas", template)
    out = write(tmp_path, {"upload.csv": "earlier"}) / "upload.csv"
    command = ("export", canvas.path, "--to", "canvas", "--out", out)
    command += ("--template", canvas.path.parent / "template.csv")
    assert "upload.csv" in run(sys.executable, "-c", CAPPED, "SIG_IGN", *command, status=1).stderr
    assert read_folder(tmp_path) == {"upload.csv": b"earlier"}
    run(sys.executable, "-c", CAPPED, "SIG_DFL", *command, status=-signal.SIGXFSZ)
    assert out.read_bytes() == b"earlier"
    fourways(*command)
    assert read_folder(tmp_path) == {
        "upload.csv": undisturbed,
        "upload-feedback.zip": (canvas.path.parent / "upload-feedback.zip").read_bytes(),
    }


CELLS = st.text('ab é,;\t"\r\n=', max_size=6).filter(lambda cell: not cell.startswith(" "))


@given(
    rows=st.lists(st.lists(CELLS, min_size=3, max_size=3), min_size=1, max_size=4),
    separator=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_a_rewritten_table_changes_in_one_cell(tmp_path_factory, rows, separator, quoting):
    out, path = io.StringIO(), tmp_path_factory.getbasetemp() / "table.csv"
    csv.writer(out, delimiter=separator, quoting=quoting).writerows([["id", "x", "y"], *rows])
    path.write_bytes(out.getvalue().encode())
    table = read_table(path, lambda cells: "id" in cells, "a table")
    assert table.rewritten({}) == path.read_bytes()
    rows[-1][1] = "7,5"
    text = table.rewritten({table.rows[-1].line: {1: "7,5"}}).decode()
    assert list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))[1:] == rows


def test_no_text_becomes_a_formula():
    written = csv_bytes([["=1+1", " @A1", "-x", "Ann\0", -2.5, None]]).decode("utf-8-sig")
    assert written == "'=1+1,' @A1,'-x,Ann\\x00,-2.5,\r\n"


def test_work_under_a_nickname_is_no_zero_and_a_roster_of_ids_places_it(tmp_path):
    write(tmp_path / "d.zip", {"15-7 - Bob Wu - Feb 4, 2027 105 PM/path_planning.py": RIGHT})
    book = "Username,Last Name,First Name,HW Points Grade\n#rw,Wu,Robert,{}\n#al,Li,Ann,{}\n"
    write(tmp_path, {"book.csv": book.format("", ""), "ids.csv": "brightspace id,user\n15,rw\n"})
    for roster, mark in (("book.csv", ""), ("ids.csv", "72")):
        fourways("grade", "d.zip", "--roster", roster, "--out", "out", cwd=tmp_path)
        fourways(
            *("export", "out", "--to", "brightspace", "--template", "book.csv"),
            *("--out", "up.csv", "--absent-as-zero"),
            cwd=tmp_path,
        )
        assert (tmp_path / "up.csv").read_text() == book.format(mark, 0)
