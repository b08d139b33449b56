"""CSV files as people save them, and CSV that no spreadsheet will run."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from fourways.decoding import decode_prose
from fourways.errors import UserError
from pathcheck.render.text import printable

MAX_BYTES = 50_000_000
SEPARATORS = ",;\t|"
HEADER_WITHIN = 20  # rows; a title or blank rows may come first
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]
    text: str  # exactly as in the file, line ending included

    def cell(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    path: Path
    data: bytes
    encoding: str
    separator: str
    preamble: list[Row]
    header: Row
    rows: list[Row]

    def column(self, *names: str) -> int | None:
        """The first of these columns that is there. Names are compared as `heading` gives them."""
        headings = [heading(cell) for cell in self.header.cells]
        return next((headings.index(name) for name in names if name in headings), None)

    def rewritten(self, changes: Mapping[int, Mapping[int, str]]) -> bytes:
        """The file with new cells, given by line and then column. Every other byte is kept."""
        rows = [*self.preamble, self.header, *self.rows]
        encoding = self.encoding
        if encoding in ("utf_16", "utf_32"):  # these would write the machine's own byte order
            encoding += "_le" if self.data.startswith(b"\xff\xfe") else "_be"
        mark = "\ufeff".encode(encoding, errors="ignore")
        text = "".join(self._changed(row, changes.get(row.line, {})) for row in rows)
        return (mark if self.data.startswith(mark) else b"") + text.encode(encoding, "replace")

    def _changed(self, row: Row, changes: Mapping[int, str]) -> str:
        if not changes:
            return row.text
        body = row.text.rstrip("\r\n")
        separator = re.escape(self.separator)
        cell = rf'((?: *"(?:[^"]|"")*")?[^{separator}]*){separator}'
        cells = re.findall(cell, body + self.separator)
        cells += [""] * (max(changes) + 1 - len(cells))
        all_quoted = all(cell.startswith('"') for cell in cells if cell)
        for column, value in changes.items():
            quoted = all_quoted or cells[column].startswith('"')
            if quoted or re.search(rf'["\r\n{separator}]', value):
                value = '"' + value.replace('"', '""') + '"'
            cells[column] = value
        return self.separator.join(cells) + row.text[len(body) :]


def heading(cell: str) -> str:
    """`SIS User ID`, `sis_user_id` and `SisUserId` are one heading."""
    return re.sub(r"[\W_]", "", cell).casefold()


def read_table(path: Path, is_header: Callable[[list[str]], bool], expected: str) -> Table:
    """`expected` completes "it should be ...", for a file in which no row is the header."""
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is over {MAX_BYTES // 10**6} MB. It should be {expected}.")
    data = path.read_bytes()
    decoded = decode_prose(data)
    if decoded is None or "\0" in decoded.text or data.startswith((b"PK\3\4", b"\xd0\xcf")):
        raise UserError(f"{path} is not a CSV file. Save it as CSV (UTF-8) and give that instead.")
    readings = []
    for separator in SEPARATORS:
        rows, fault = _split(decoded.text, separator)
        for at, row in enumerate(rows[:HEADER_WITHIN]):
            if is_header(row.cells):
                table = Table(
                    path, data, decoded.encoding, separator, rows[:at], row, rows[at + 1 :]
                )
                readings.append((table, fault))
    if not readings:
        raise UserError(f"{path} has no header row that fits. It should be {expected}.")
    table, fault = max(readings, key=lambda reading: sum(map(bool, reading[0].header.cells)))
    if fault:
        raise UserError(f"{path}, line {fault}: a quotation mark is never closed. Mend that row.")
    return table


def _split(text: str, separator: str) -> tuple[list[Row], int | None]:
    """The rows, and the line of the one that cannot be read, if any."""
    lines = io.StringIO(text, newline="").readlines()
    # An open quotation swallows the extra last line, and so gives itself away.
    reader = csv.reader([*lines, "\n"], delimiter=separator, skipinitialspace=True)
    rows, start = [], 0
    try:
        for cells in reader:
            if reader.line_num > len(lines):
                break
            rows.append(Row(start + 1, cells, "".join(lines[start : reader.line_num])))
            start = reader.line_num
    except csv.Error:
        return rows, start + 1
    return rows, start + 1 if start < len(lines) else None


def as_text(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would take it for a formula."""
    return f"'{cell}" if FORMULA.match(cell) else cell


def csv_bytes(rows: Iterable[Sequence[str | float | None]]) -> bytes:
    """UTF-8 with the mark that Excel needs. Strings stay text, and None is an empty cell.

    Control characters are spelt out: Python 3.10 can neither write nor read a NUL.
    """
    out = io.StringIO()
    csv.writer(out).writerows(
        [as_text(printable(cell)) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return out.getvalue().encode("utf-8-sig")
