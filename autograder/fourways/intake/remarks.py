"""Say what was done with a student's files (notes), and what a person must decide (flags)."""

import re
from collections.abc import Iterator
from posixpath import basename

from fourways.intake.choose import Choice
from fourways.intake.junk import CHECKER
from fourways.intake.names import listed
from fourways.intake.programs import Program
from fourways.intake.unpack import OTHER_ARCHIVES, Unpacked

SKIPPED = {
    "junk": "Left out, as not part of the work",
    "link": "Links and special files are not followed",
    "outside": "Left out, because the path leads out of its archive",
}
MAYBE_A_CLASS = (
    " If these are several students' files, give `fourways grade` the folder or zip that holds "
    "them, by itself."
)
NOT_TEXT = re.compile(r"\s*(?:\{\\rtf|%PDF|<!doctype|<html)|[^\0]{0,200}\0+[^\0\s]", re.IGNORECASE)


def unpacking_notes(unpacked: Unpacked, kit: set[str]) -> Iterator[str]:
    if unpacked.archives:
        yield f"Unpacked {listed(unpacked.archives)}."
    for kind, reason in SKIPPED.items():
        paths = [entry.path for entry in unpacked.skipped if entry.kind == kind]
        if kind == "junk":
            names = {basename(path) for path in paths}
            paths = sorted("a copy of the kit" if name == CHECKER else name for name in names)
        if paths:
            yield f"{reason}: {listed(paths)}."
    if kit:
        yield f"Left out, as the kit's own: {listed(sorted(kit))}."


def unpacking_flags(unpacked: Unpacked, damaged_notebooks: list[str]) -> Iterator[str]:
    """Whatever could not be opened may hold the real work."""
    if damaged := unpacked.damaged + damaged_notebooks:
        yield f"Damaged, and could not be opened: {listed(damaged)}. Ask for it again."
    if packed := [path for path in unpacked.files if path.lower().endswith(OTHER_ARCHIVES)]:
        yield f"Only zip and tar archives are opened. Unpack {listed(packed)} and grade it again."


def choice_notes(choices: dict[str, Choice], graded: dict[str, Program]) -> Iterator[str]:
    for file, program in graded.items():
        if program.notebook:
            yield f"{file} was made from the code cells of the notebook {program.notebook}."
        elif file not in choices:
            yield f"{program.path} was used as the helper module {file}."
        elif program.path != file:
            yield f"{program.path} was graded as {file}."
        if program.repairs:
            yield f"To read {program.path}, {' and '.join(program.repairs)}."
    used = set(graded.values())
    for choice in choices.values():
        if others := [other.path for other in choice.passed_over if other not in used]:
            yield f"{choice.program.path} was graded, and not {listed(others)}."


def choice_flags(choices: dict[str, Choice]) -> Iterator[str]:
    for file, choice in choices.items():
        path, rivals = choice.program.path, [rival.path for rival in choice.rivals]
        if rivals:
            yield (
                f"It is unclear which file is {file}: {path} was graded, but there is different "
                f"work in {listed(rivals)}.{MAYBE_A_CLASS if len(rivals) > 1 else ''}"
            )
        if NOT_TEXT.match(choice.program.source):
            yield f"{path} is not plain text, but a document or another kind of file renamed."
