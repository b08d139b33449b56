"""Build downloads as the platforms make them, and read what grading makes of them."""

import csv
import io
import json
import tarfile
from zipfile import ZIP_DEFLATED, ZipFile

from fourways.corpus import reference, skeleton
from fourways.term import load_term
from support.commands import fourways

TERM = load_term(None)
RIGHT = reference("path_planning", TERM.tiles)
SKELETON = skeleton("path_planning", TERM.tiles)
# It loses the two points for the distance, and no others.
NEARLY = RIGHT + "\n\ndef manhattan_distance(p1, p2):\n    return p1[0] + p2[1] - 50\n"
FULL = TERM.code_points


def zipped(files, method=ZIP_DEFLATED):
    """`files` maps a name, or a ZipInfo, to text or bytes."""
    out = io.BytesIO()
    with ZipFile(out, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def tarred(name, text):
    out, data = io.BytesIO(), text.encode()
    with tarfile.open(fileobj=out, mode="w:gz") as archive:
        info = tarfile.TarInfo(name)
        info.size = len(data)
        archive.addfile(info, io.BytesIO(data))
    return out.getvalue()


def write(path, files):
    """A zip if the name says so, else a folder. A name that ends in a slash is an empty folder."""
    if path.suffix == ".zip":
        path.write_bytes(zipped(files))
        return path
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (path / name).mkdir()
        else:
            (path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def notebook(*sources):
    cells = [{"cell_type": "code", "metadata": {}, "source": source} for source in sources]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


class Graded:
    """One run of `fourways grade`."""

    def __init__(self, download, out, *options):
        self.path = out
        self.output = fourways("grade", download, "--out", out, *options).stdout
        with open(out / "grades.csv", encoding="utf-8-sig", newline="") as file:
            self.rows = {row["student"]: row for row in csv.DictReader(file)}

    def __getitem__(self, student):
        return json.loads((self.path / "results" / f"{student}.json").read_bytes())

    @property
    def code_scores(self):
        return {
            name: float(row["code"]) if row["code"] else None for name, row in self.rows.items()
        }

    def kept(self, student):
        folder = self.path / "submissions" / student
        return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}
