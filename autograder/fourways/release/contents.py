"""Every file of a release, in memory. The same term gives the same bytes."""

import io
import stat
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from fourways.corpus import reference
from fourways.release.images import gather_images
from fourways.release.student import student_files
from fourways.release.unpack import as_released
from fourways.routes.gradescope import autograder_files
from fourways.routes.nbgrader import course_files
from fourways.routes.nbgrader.course import SOURCE
from fourways.term.model import Term
from fourways.written.guide import marking_guide
from pathcheck.parts import PARTS
from pathcheck.suite import Suite

UNIX = 3  # as a zip's `create_system`; only then is a file's mode read


def release_files(term: Term, public: Suite, image_folder: Path = Path()) -> dict[str, bytes]:
    images: dict[str, bytes] = {}
    if term.handout:
        handout, images = gather_images(term.handout, image_folder)
        term = replace(term, handout=handout)
    student = student_files(term, public) | images
    course = course_files(term) | {f"{SOURCE}/{name}": data for name, data in images.items()}
    staff = {PARTS[part].file: reference(part, term.tiles).encode() for part in term.parts}
    staff["terrain.txt"] = student["terrain.txt"]
    staff["marking_guide.md"] = marking_guide(term).encode()
    folders = {"student": student, "staff": staff, "nbgrader": course}
    return {
        **{f"{top}/{name}": data for top in folders for name, data in folders[top].items()},
        "student.zip": zipped(student),
        "gradescope.zip": zipped(autograder_files(term)),
    }


def seen_by_students(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """nbgrader hands out a source folder as it is, but for the notebooks at its top."""
    seen = {}
    for name, data in files.items():
        if name.startswith(("student/", "student.zip", "nbgrader/source/")):
            stripped = name.startswith("nbgrader/") and name.endswith(".ipynb")
            seen[name] = as_released(data) if stripped and name.count("/") == 3 else data
    return seen


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With a fixed date and order. Scripts are marked executable."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = UNIX
            entry.external_attr = (stat.S_IFREG | (0o755 if data[:2] == b"#!" else 0o644)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
