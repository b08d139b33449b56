"""Read who is in the class: from a list of names and ids, or from a platform's own gradebook."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from fourways.errors import UserError
from fourways.intake.model import Student
from fourways.intake.names import printable
from fourways.tables import Row, Table, heading, read_table

# Headings, as `tables.heading` spells them. Of several, the first that is there counts.
IDS = {
    "canvas": ("canvasuserid", "canvasid"),
    "moodle": ("moodleid",),
    "brightspace": ("brightspaceid",),
    "github": ("githubusername", "github"),
    "repository": ("studentrepositoryname",),
    "username": ("username", "sisloginid", "loginid", "login", "loginname", "netid", "user"),
    "sis": ("sisuserid", "orgdefinedid", "idnumber", "sid", "studentnumber", "studentno"),
    "email": ("email", "emailaddress", "studentemail", "mail"),
    "id": ("id", "studentid", "rosteridentifier", "identifier", "userid", "folder"),
}
NAME = (
    *("fullname", "name", "studentname", "student"),
    *("vollständigername", "nomcomplet", "nombrecompleto", "nomecompleto", "volledigenaam"),
)
FIRST_NAME = ("firstname", "givenname", "first")
LAST_NAME = ("lastname", "surname", "familyname", "last")
GROUP = ("groupname", "group", "team", "gruppe", "groupe", "grupo", "gruppo", "groep")
TIME = ("lastmodifiedsubmission", "submissiontimestamp")  # Moodle's and GitHub Classroom's
HEADINGS = {*NAME, *LAST_NAME, *(name for names in IDS.values() for name in names)}
EXTENSION = re.compile(r"Extension granted until: *(.*?\d:\d\d(?:\s?[AP]M)?)")  # in Moodle's Status

NOT_STUDENTS = {"pointspossible", "studenttest", "teststudent", "total", "average", ""}


class Person(NamedTuple):
    student: Student  # with no id of ours yet
    row: Row
    time: str = ""  # when they handed in, as written
    extension: str = ""  # when it ends, as written


def read_roster(path: Path) -> list[Person]:
    expected = "a CSV file with a column such as name, username, email or id"
    found = people(read_table(path, is_roster_header, expected))
    if not found:
        raise UserError(f"{path} lists no students. It should be {expected}, and a row for each.")
    return list({repr(person.student): person for person in found}.values())


def is_roster_header(cells: list[str]) -> bool:
    return not HEADINGS.isdisjoint(map(heading, cells))


def people(table: Table, participants: int | None = None) -> list[Person]:
    """`participants` is the column of Moodle's identifiers, where its heading is not English."""
    columns = _id_columns(table, participants)
    name, first, last, group, time, status = (
        table.column(*names) for names in (NAME, FIRST_NAME, LAST_NAME, GROUP, TIME, ("status",))
    )
    if last is not None and table.column("fullname") is None:
        name, first = None, name if first is None else first  # "Name" beside "Surname"
    found = []
    repositories = Counter(row.cell(columns["repository"]) for row in table.rows)
    for row in table.rows:
        ids = {kind: value for kind, at in columns.items() if (value := _id(kind, row.cell(at)))}
        full_name = printable(row.cell(name) or f"{row.cell(first)} {row.cell(last)}".strip())
        label = heading(full_name) or heading("".join(ids.values()))
        if label not in NOT_STUDENTS and row.cells != table.header.cells:
            team = printable(row.cell(group))
            if "repository" in ids and repositories[ids["repository"]] > 1:
                shared = ids.pop("repository")
                team = team or shared
            if " " in ids.get("id", ""):  # GitHub Classroom's identifier is often a name
                full_name = full_name or ids["id"]
            extension = EXTENSION.search(row.cell(status))
            student = Student("", full_name, ids, team)
            found.append(Person(student, row, row.cell(time), extension[1] if extension else ""))
    return found


def is_canvas_header(cells: list[str]) -> bool:
    headings = [heading(cell) for cell in cells]
    return {"id", "section"} <= {*headings} and not {"student", "lastname"}.isdisjoint(headings[:1])


def _id_columns(table: Table, participants: int | None) -> dict[str, int | None]:
    columns = {kind: table.column(*names) for kind, names in IDS.items()}
    if participants is None and table.column("grade", "status") is not None:
        participants = table.column("identifier")
    if participants is not None:
        columns |= {"moodle": participants, "id": None}
    elif is_canvas_header(table.header.cells):
        columns["canvas"] = columns.pop("id")
    elif columns["username"] is not None and table.column("studentid") is not None:
        columns["sis"] = table.column("studentid")  # Blackboard's
    elif columns["id"] is None and table.column(*NAME) != table.column("student"):
        columns["id"] = table.column("student")  # beside a name, as in our own grades.csv
    return columns


def _id(kind: str, cell: str) -> str:
    if kind == "moodle":  # "Participant 5510", in the language of whoever exported it
        return "".join(re.findall(r"\d", cell))
    number = re.sub(r"^(\d+)\.0$", r"\1", cell)  # as some programs save one
    return printable(number).lstrip("#")  # Brightspace puts # before each id
