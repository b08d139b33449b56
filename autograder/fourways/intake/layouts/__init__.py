"""Recognise how a download is laid out. Each platform has a module with a `read` function."""

import re
from collections.abc import Iterator
from itertools import islice

from fourways.intake.junk import is_litter
from fourways.intake.layouts import (
    blackboard,
    brightspace,
    canvas,
    github,
    gradescope,
    moodle,
    nbgrader,
    plain,
)
from fourways.intake.layouts.model import Folder, Reading
from fourways.intake.layouts.sections import holds_only_sections, joined, section_folders
from fourways.intake.model import Unassigned

# Canvas's names are the least distinctive, so it is asked last.
PLATFORMS = (gradescope, moodle, blackboard, brightspace, github, nbgrader, canvas)
MAX_WRAPPERS = 5
COLLECTION = re.compile(r"submissions|submitted|students|class|download|handins", re.IGNORECASE)
WHY_SKIPPED = {
    "junk": "it is hidden, or made by a tool",
    "link": "links are not followed",
    "outside": "its path leads out of the archive",
}


def recognise(top: Folder, in_section: bool = False) -> Reading:
    levels = list(islice(_levels(top), MAX_WRAPPERS))
    depth, reading = _read(levels)
    if not in_section and (sections := section_folders(levels[depth], reading)):
        reading = _with_sections(levels[depth], sections)
    used = {*reading.own_files, *(name for attempt in reading.attempts for name in attempt.names)}
    for outer, inner in zip(levels[:depth], levels[1:], strict=False):
        reading.unassigned += _left_over(outer, {inner.name}, f"it is outside {inner.name}")
    reading.unassigned += _left_over(levels[depth], used, "its name does not say whose it is")
    return reading


def _with_sections(folder: Folder, sections: list[str]) -> Reading:
    entries = [entry for entry in folder.entries if entry.path.partition("/")[0] not in sections]
    rest = Folder(folder.name, folder.source, entries)
    outside = _by_platform(rest) or plain.read_class(rest)
    return joined(outside, {name: recognise(folder.inside(name), True) for name in sections})


def _levels(folder: Folder) -> Iterator[Folder]:
    """The folder, then each folder that it merely wraps."""
    while True:
        yield folder
        folders = [child for child in folder.children if not folder.is_file(child)]
        code = [child for child in folder.children if folder.may_hold_code(child)]
        if nbgrader.SUBMITTED in folders and not {"source", "nbgrader_config.py"}.isdisjoint(
            folder.children
        ):
            folder = folder.inside(nbgrader.SUBMITTED)
        elif len(folders) == 1 and code in ([], folders):
            folder = folder.inside(folders[0])
        else:
            return


def _read(levels: list[Folder]) -> tuple[int, Reading]:
    for depth, folder in enumerate(levels):
        if reading := _by_platform(folder):
            return depth, reading
    depth = max(at for at in range(len(levels)) if at == 0 or _holds_a_class(levels, at))
    return depth, plain.read(levels[depth])


def _by_platform(folder: Folder) -> Reading | None:
    return next(filter(None, (platform.read(folder) for platform in PLATFORMS)), None)


def _holds_a_class(levels: list[Folder], depth: int) -> bool:
    """A lone folder is more often one student's, with a few versions of their work inside."""
    folder = levels[depth]
    if holds_only_sections(folder):
        return True
    if plain.is_one_submission(folder):
        return False
    if folder.name == levels[depth - 1].name or COLLECTION.search(folder.name):
        return True
    zipped_whole = depth == 1 and folder.source.is_file()
    return len(plain.authors(folder)) >= (2 if zipped_whole else 4)


def _left_over(folder: Folder, used: set[str], reason: str) -> list[Unassigned]:
    return [Unassigned(child, reason) for child in folder.children if child not in used] + [
        Unassigned(entry.path, WHY_SKIPPED[entry.kind])
        for entry in folder.skipped
        if entry.path not in used and not is_litter(entry.path)
    ]
