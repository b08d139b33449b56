"""The zip that returns everyone's feedback in one upload, to Canvas or to Moodle."""

import json
from collections import Counter
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from fourways.export.feedback_text import feedback_text
from fourways.intake.layouts import canvas, moodle
from fourways.intake.model import Delivery
from fourways.intake.programs import PYTHON
from fourways.results.folder import Results
from fourways.results.row import Row
from pathcheck.parts import MAIN
from pathcheck.text import decode

LAYOUTS = (canvas.LAYOUT, moodle.LAYOUT)
File = tuple[str, bytes]


def feedback_zip(results: Results, rows: list[Row], layout: str) -> tuple[bytes | None, list[Row]]:
    """The zip, unless it would be empty, and those who handed in work but are not in it."""
    sharers = Counter(row.delivery.names for row in rows if row.delivery)
    make = _for_canvas if layout == canvas.LAYOUT else _for_moodle
    returned: set[tuple[str, ...]] = set()

    def files() -> Iterable[File]:
        for row in rows:
            delivery = row.delivery
            if not delivery or delivery.layout != layout or delivery.names in returned:
                continue
            # The whole team sees a team's file, so it holds no member's own marks or excuses.
            if file := make(results, row, delivery, sharers[delivery.names] > 1):
                returned.add(delivery.names)
                yield file

    data = _zip(files())
    left_out = [row for row in rows if row.delivery and row.delivery.names not in returned]
    return data if returned else None, left_out


def _for_moodle(results: Results, row: Row, delivery: Delivery, shared: bool) -> File:
    """Moodle finds the student from a folder or a prefix that is named as in the download."""
    prefix = moodle.prefix(delivery.names[0])
    if shared:
        text = feedback_text(results.record(row.student.id), None, results.term)
        return prefix + "feedback.txt", text.encode()
    return prefix + "feedback.html", results.feedback_path(row.student.id).read_bytes()


def _for_canvas(results: Results, row: Row, delivery: Delivery, shared: bool) -> File | None:
    """Canvas shows a returned file under the name of the student's own, so it must be that kind."""
    name = min(delivery.names, key=lambda name: (_preference(name), MAIN.name not in name.lower()))
    record = results.record(row.student.id)
    kept = results.kept_files(record)
    text = feedback_text(record, None if shared else row.totals, results.term)
    comments = "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())
    code = comments.encode() + b"\n" + kept.get(MAIN.file, b"")
    if PYTHON.search(name):
        data = code
    elif name.lower().endswith(".ipynb"):
        data = _notebook(decode(code))
    elif name.lower().endswith(".zip"):
        page = (
            []
            if shared
            else [("feedback.html", results.feedback_path(row.student.id).read_bytes())]
        )
        data = _zip([(MAIN.file, code), *page])
    elif name.lower().endswith((".txt", ".md")):
        data = comments.encode()
    else:
        return None
    return canvas.returnable(name, delivery.serial), data


def _preference(name: str) -> int:
    kinds = [".py", ".py.txt", ".ipynb", ".zip", ".txt", ".md", ""]
    return next(rank for rank, kind in enumerate(kinds) if name.lower().endswith(kind))


def _notebook(code: str) -> bytes:
    cell: dict[str, object] = {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {},
        "outputs": [],
        "source": code,
    }
    return json.dumps(
        {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    ).encode()


def _zip(files: Iterable[File]) -> bytes:
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for name, data in files:
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return out.getvalue()
