"""Read who is in the class: from a list of names and ids, or from a platform's own gradebook."""

import re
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
    "username": ("username", "sisloginid", "loginid", "login", "netid"),
    "sis": ("sisuserid", "orgdefinedid", "idnumber", "sid", "studentnumber"),
    "email": ("email", "emailaddress"),
    "id": ("id", "studentid", "rosteridentifier", "userid", "folder"),
}
NAME = ("fullname", "name", "studentname", "student")
FIRST_NAME = ("firstname", "givenname", "first")
LAST_NAME = ("lastname", "surname", "familyname", "last")
GROUP = ("groupname", "group", "team")
TIME = ("lastmodifiedsubmission", "submissiontimestamp")  # Moodle's and GitHub Classroom's
HEADINGS = {*NAME, *LAST_NAME, "identifier", *(name for names in IDS.values() for name in names)}

CANVAS_SPECIAL_ROWS = {"pointspossible", "studenttest", "teststudent"}
PARTICIPANT = re.compile(r"\D+?(\d+)")  # "Participant 5510", in the language of the user


class Person(NamedTuple):
    student: Student  # with no id of ours yet
    row: Row
    time: str = ""  # when they handed in, as written


def read_roster(path: Path) -> list[Person]:
    expected = "a CSV file with a column such as name, username, email or id"
    found = people(read_table(path, is_roster_header, expected))
    if not found:
        raise UserError(f"{path} lists no students. It should be {expected}, and a row for each.")
    return list({repr(person.student): person for person in found}.values())


def is_roster_header(cells: list[str]) -> bool:
    return not HEADINGS.isdisjoint(map(heading, cells))


def people(table: Table) -> list[Person]:
    columns = {kind: table.column(*names) for kind, names in IDS.items()}
    if table.column("section") is not None and (table.column("id") or 0) > 0 and _is_canvas(table):
        columns["canvas"] = columns.pop("id")
    if table.column("studentid") is not None and table.column("username") is not None:
        columns["sis"] = table.column("studentid")  # Blackboard's
    name, first, last, group, time, participant = (
        table.column(*names) for names in (NAME, FIRST_NAME, LAST_NAME, GROUP, TIME, ["identifier"])
    )
    found = []
    for row in table.rows:
        # Brightspace puts # before each id.
        ids = {kind: printable(row.cell(at)).lstrip("#") for kind, at in columns.items()}
        if number := PARTICIPANT.fullmatch(row.cell(participant)):
            ids["moodle"] = number[1]
        ids = {kind: value for kind, value in ids.items() if value}
        full_name = printable(
            f"{row.cell(first)} {row.cell(last)}".strip()
            if last is not None and first is not None
            else row.cell(name) or row.cell(last)
        )
        special = heading(full_name) in CANVAS_SPECIAL_ROWS or row.cells == table.header.cells
        if (ids or full_name) and not special:
            student = Student("", full_name, ids, printable(row.cell(group)))
            found.append(Person(student, row, row.cell(time)))
    return found


def _is_canvas(table: Table) -> bool:
    return table.column("student", "lastname") == 0
