"""Decide which of a student's programs is their answer to a part."""

from pathlib import PurePosixPath
from typing import NamedTuple

from fourways.corpus import skeleton
from fourways.intake.names import words
from fourways.intake.programs import Program
from fourways.intake.source import defines, definitions
from pathcheck.parts import MAIN, PARTS, Part
from pathcheck.syntax import imported_modules

SET_ASIDE = {"old", "backup", "backups", "bak", "orig", "original", "draft", "copy", "scratch"}
REVISED = {"final", "new", "fixed", "latest", "updated", "revised"}


class Choice(NamedTuple):
    program: Program
    passed_over: tuple[Program, ...] = ()
    rivals: tuple[Program, ...] = ()  # those of them that the student may have meant instead


def choose(programs: list[Program], part: Part, tiles: dict[str, int]) -> Choice | None:
    candidates = [program for program in programs if _may_answer(program, part)]
    candidates = [program for program in candidates if not program.is_test] or candidates
    if len(candidates) < 2:
        return Choice(candidates[0]) if candidates else None

    untouched = skeleton(part.name, tiles)
    edited = [program for program in candidates if program.source != untouched]
    if len(edited) == 1:  # a copy of the kit beside the work is common, and parsing is slow
        return Choice(edited[0], tuple(it for it in candidates if it is not edited[0]))

    given = definitions(untouched) or {}
    work = {program: _work(program, given) for program in candidates}
    written = {program: _tasks_written(program, work[program], part) for program in candidates}
    helpers = _credit_importers(written)
    ranked = sorted(
        candidates,
        key=lambda program: (
            not written[program],
            program in helpers,
            _is_set_aside(program),
            -len(written[program]),
            not _is_named_for(program, part),
            -_revision(program),
            program.notebook is not None,
            _is_misnamed(program, part),
            program.path.count("/"),
            program.path,
        ),
    )
    best, *others = ranked
    rivals = [
        other
        for other in others
        if written[other]
        and other not in helpers
        and not work[other].items() <= work[best].items()
        and (written[other] - written[best] or not _is_plainly_meant(best, other, part))
    ]
    return Choice(best, tuple(others), tuple(rivals))


def _is_misnamed(program: Program, part: Part) -> bool:
    return program.path.rpartition("/")[2] != part.file


def _may_answer(program: Program, part: Part) -> bool:
    if program.path == program.notebook:  # one notebook may hold every part
        return defines(program.source, part) or (part is MAIN and _is_named_for(program, part))
    if _is_named_for(program, part):
        return not program.is_test
    if any(_is_named_for(program, other) for other in PARTS.values()):
        return False
    # A function called `h` beside the searches is a helper of theirs, not the warm-up.
    return defines(program.source, part) and (part is MAIN or not defines(program.source, MAIN))


def _is_named_for(program: Program, part: Part) -> bool:
    return part.name.replace("_", "") in program.letters


def _work(program: Program, given: dict[str, str]) -> dict[str, str]:
    """The definitions that are not the skeleton's. A file that does not parse is all work."""
    found = definitions(program.source)
    if found is None:
        return {"": program.source}
    return {name: text for name, text in found.items() if given.get(name) != text}


def _tasks_written(program: Program, work: dict[str, str], part: Part) -> set[str]:
    if "" in work:
        return {task.name for task in part.tasks if f"def {task.name}" in program.source}
    prefix = f"{part.planner}." if part.planner else ""
    return {task.name for task in part.tasks if prefix + task.name in work}


def _credit_importers(written: dict[Program, set[str]]) -> set[Program]:
    """Count a helper module's functions for the file that imports it, and return the helpers."""
    modules = {program.module: program for program in written if not program.notebook}
    helpers = set()
    for program in written:
        for name in imported_modules(program.source) & modules.keys() - PARTS.keys():
            if modules[name] is not program:
                written[program] |= written[modules[name]]
                helpers.add(modules[name])
    return helpers


def _is_set_aside(program: Program) -> bool:
    return not SET_ASIDE.isdisjoint(words(program.path))


def _revision(program: Program) -> int:
    """Greater for a name that claims to be a later version."""
    return program.copy_number + (not REVISED.isdisjoint(words(program.path)))


def _is_plainly_meant(best: Program, other: Program, part: Part) -> bool:
    """The other is called a backup, or is an experiment beside a file with just the right name."""
    if _is_set_aside(other):
        return not _is_set_aside(best)
    is_version = _is_named_for(other, part) or _revision(other) > 0
    is_beside = PurePosixPath(other.path).is_relative_to(PurePosixPath(best.path).parent)
    return not _is_misnamed(best, part) and is_beside and not is_version
