"""Read a platform's own gradebook export: its students, and the column for our marks."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fourways.errors import UserError
from fourways.intake.names import listed, printable
from fourways.intake.roster import Person, is_canvas_header, people
from fourways.tables import Table, heading, read_table

NUMBER = r"\d+(?:[.,]\d+)*"


class Column(NamedTuple):
    position: int
    title: str
    maximum: str = ""  # as written; empty if the file does not say


@dataclass(frozen=True)
class Platform:
    name: str
    template: str  # where a person gets one
    is_header: Callable[[list[str]], bool]
    columns: Callable[[Table], list[Column]]  # those that take marks
    excused: str | None = None
    above_maximum: str | None = None  # what it does with such a mark, if it does not take it


@dataclass(frozen=True)
class Gradebook:
    platform: Platform
    table: Table
    column: Column
    people: list[Person]

    @property
    def maximum(self) -> float | None:
        text = self.column.maximum
        if not re.fullmatch(NUMBER, text):
            return None
        # Maximums are written with at most two decimals, or with five.
        return float(re.sub(r"[.,](?=\d{3}(?!\d))", "", text).replace(",", "."))

    @property
    def decimal_mark(self) -> str:
        """As in the file's own marks. Elsewhere, `1,2` may be a list of sections."""
        columns = self.platform.columns(self.table)
        cells = [it.maximum for it in columns]
        cells += [row.cell(it.position) for row in self.table.rows for it in columns]
        return "," if any(re.fullmatch(r"\d+,(\d\d?|\d{5})", cell) for cell in cells) else "."


def _canvas_columns(table: Table) -> list[Column]:
    points = next((row for row in table.rows if heading(row.cell(0)) == "pointspossible"), None)
    return [
        Column(at, found[1], points.cell(at) if points else "")
        for at, found in _headings(table, r"(.+) \(\d+\)")
    ]


def _moodle_columns(table: Table) -> list[Column]:
    """Headings follow the user's language, but the maximum always comes after the grade."""
    first = next((row for row in table.rows if any(row.cells)), table.header)
    if table.column("identifier") is None:
        titles = enumerate(table.header.cells)
        return [
            Column(at, title, first.cell(at + 1))
            for at, title in titles
            if re.fullmatch(NUMBER, first.cell(at + 1))
            and re.fullmatch(f"({NUMBER})?", first.cell(at))
            and _moodle_identifiers(table) is not None
        ]
    grade = table.column("grade")
    if grade is None or table.column("scale") is not None:
        return []
    maximum = table.column("maximumgrade")
    cells = (row.cell(maximum) for row in table.rows)
    return [Column(grade, "Grade", next((it for it in cells if re.fullmatch(NUMBER, it)), ""))]


def _moodle_identifiers(table: Table) -> int | None:
    if (column := table.column("identifier")) is not None:
        return column
    cells = [row.cell(0) for row in table.rows if any(row.cells)]
    return 0 if all(re.fullmatch(r"\D+\d+", cell) for cell in cells) else None


def _blackboard_columns(table: Table) -> list[Column]:
    """Calculated columns say "up to", and one shown as a percentage would misread points."""
    pattern = (
        rf"([^\[]+?) *(?:\[[^:\]]*: *({NUMBER})(?! *(?:Percentage|Letter|[\d.,]))[^\]]*\])? *\|\d+"
    )
    return [Column(at, found[1], found[2] or "") for at, found in _headings(table, pattern)]


def _brightspace_columns(table: Table) -> list[Column]:
    pattern = rf"(.+) Points Grade(?: *<(?:.*Max ?Points: *({NUMBER}))?.*>)?"
    return [Column(at, found[1], found[2] or "") for at, found in _headings(table, pattern)]


def _headings(table: Table, pattern: str) -> list[tuple[int, re.Match[str]]]:
    found = (re.fullmatch(pattern, cell.strip(), re.IGNORECASE) for cell in table.header.cells)
    return [(at, match) for at, match in enumerate(found) if match]


def _has(*names: str) -> Callable[[list[str]], bool]:
    return lambda cells: not set(names).isdisjoint(map(heading, cells))


CANVAS = Platform(
    "Canvas",
    "the CSV file from Grades > Export in Canvas",
    is_canvas_header,
    _canvas_columns,
    excused="EX",
)
MOODLE = Platform(
    "Moodle",
    "the assignment's grading worksheet from Moodle, with grades in points",
    lambda cells: sum(map(bool, cells)) >= 3,
    _moodle_columns,
    above_maximum="skips",
)
BLACKBOARD = Platform(
    "Blackboard",
    "the file from Grade Center > Work Offline > Download, with the column shown as a score",
    _has("username"),
    _blackboard_columns,
)
BRIGHTSPACE = Platform(
    "Brightspace",
    "the CSV file from Grades > Export in Brightspace, with points grades and names",
    _has("orgdefinedid", "username"),
    _brightspace_columns,
    above_maximum="caps",
)
PLATFORMS = {it.name.lower(): it for it in (CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE)}


def read_gradebook(
    path: Path, platform: Platform, asked: str | None, titles: list[str]
) -> Gradebook:
    """`asked` is the user's choice of column. Without one, `titles` help to find ours."""
    table = read_table(path, platform.is_header, platform.template)
    columns = platform.columns(table)
    if not columns:
        raise UserError(
            f"{path} has no column for marks. Create the assignment in {platform.name} first. "
            f"The template should be {platform.template}."
        )
    students = people(table, _moodle_identifiers(table) if platform is MOODLE else None)
    if not students:
        raise UserError(f"{path} lists no students. It should be {platform.template}.")
    return Gradebook(platform, table, _choose(table, columns, asked, titles), students)


def _choose(table: Table, columns: list[Column], asked: str | None, titles: list[str]) -> Column:
    if asked is not None:
        fits = [
            column
            for column in columns
            if heading(asked)
            in (heading(column.title), heading(table.header.cell(column.position)))
        ]
    elif len(columns) == 1:
        fits = columns
    else:
        ours = [heading(title) for title in titles]
        fits = [
            it for it in columns if heading(it.title) in ours or "pathplanning" in heading(it.title)
        ]
    if len(fits) == 1:
        return fits[0]
    choices = listed([f'"{printable(table.header.cell(it.position))}"' for it in columns], most=40)
    problem = f'no one column for marks called "{asked}"' if asked else "several columns for marks"
    raise UserError(f"{table.path} has {problem}. Give --column one of: {choices}.")
