"""No platform: a folder or some files for each student, or just one submission."""

import re

from fourways.intake.layouts.model import Attempt, Folder, Reading
from fourways.intake.model import Student
from fourways.intake.programs import is_program
from fourways.intake.source import defines, imported_modules
from pathcheck.parts import MAIN, PARTS

FOLDERS, LOOSE, SINGLE = "a folder for each student", "files named for students", "one submission"

# Words that name the work and not its author.
WORK = "|".join(
    [
        *(name.replace("_", "[ _-]?") for name in PARTS),
        r"(?:hw|homework|assignment|lab|project)(?:[ _-]?\d\d?)?|maps?\d*|fourways",
        r"kit|starter|src|code|old|backup|copy|final|v\d|tests?|helpers?|utils?",
    ]
)
ANSWERS = "answers?|reflections?"
WORK_IN_FOLDER_NAME = re.compile(rf"(?:[\W_]*(?:{WORK})(?![^\W_]))+[\W_]*\d?\W?", re.IGNORECASE)
WORK_IN_FILE_NAME = re.compile(
    rf"(?<![^\W_])(?:{WORK}|{ANSWERS}|my|main|solution|terrain|readme)(?![^\W_])(?:-\d$)?|\(\d+\)",
    re.IGNORECASE,
)
ANSWER_FILE = re.compile(rf"{ANSWERS}|{MAIN.name}", re.IGNORECASE)
EXTENSION = re.compile(r"(\.(py|txt|ipynb|tar))*\.\w{1,5}$", re.IGNORECASE)


def read(folder: Folder) -> Reading:
    if is_one_submission(folder):
        return one_submission(folder)
    attempts: dict[str, Attempt] = {}

    def give(child: str, owner: str, file_name: str | None = None) -> None:
        student = Student(owner, ids={"folder": owner})
        attempts.setdefault(owner, Attempt(student)).take(folder, child, file_name)

    files = [child for child in folder.children if folder.is_file(child)]
    for child in folder.children:
        if not folder.is_file(child) and not _is_results(folder, child):
            give(child, child)
    layout = FOLDERS if len(attempts) >= max(1, sum(map(folder.may_hold_code, files))) else LOOSE
    owners = {owner.casefold(): owner for owner in [*authors(folder), *attempts]}
    for child in files:
        named = _owner(child)
        owner = owners.get(named.casefold()) or _by_prefix(folder, child, owners)
        if not owner and layout == LOOSE and (is_program(child) or ANSWER_FILE.search(child)):
            owner = named
        if owner:
            give(child, owner, _without_owner(child, owner))
    return Reading(layout, list(attempts.values()))


def one_submission(folder: Folder) -> Reading:
    student = Student(folder.name, ids={"folder": folder.name})
    names = [*folder.children, *(entry.path for entry in folder.skipped)]
    return Reading(SINGLE, [Attempt(student, names, folder.entries)])


def authors(folder: Folder) -> list[str]:
    """The people whose names are on a folder, an archive or a program that holds work."""
    found = (
        _owner(child) if folder.is_file(child) else child
        for child in folder.children
        if _is_work(folder, child) and not WORK_IN_FOLDER_NAME.fullmatch(child)
    )
    return list(dict.fromkeys(filter(None, found)))


def is_one_submission(folder: Folder) -> bool:
    unsigned = [child for child in folder.children if folder.is_file(child) and not _owner(child)]
    code = any(map(folder.may_hold_code, unsigned))
    answers = any(ANSWER_FILE.search(child) and not is_program(child) for child in unsigned)
    folders = [child for child in folder.children if not folder.is_file(child)]
    people = authors(folder)
    if not people:
        return code or answers or any(map(folder.may_hold_code, folders))
    if len(people) == 1:
        return code or answers
    # Beside both of the files that a student hands in, a few more programs are experiments.
    return code and answers and len(people) < 4 and len(set(people) & set(folders)) < 2


def _owner(file_name: str) -> str:
    stem = EXTENSION.sub("", file_name)
    owner = WORK_IN_FILE_NAME.sub("", stem).strip(" _-.")
    return "" if owner != stem and len(owner) == 1 and owner.isdigit() else owner


def _is_work(folder: Folder, child: str) -> bool:
    if folder.is_file(child) and is_program(child):
        text = folder.text(child)
        return child.endswith(".ipynb") or any(defines(text, part) for part in PARTS.values())
    return folder.may_hold_code(child) and not _is_results(folder, child)


def _is_results(folder: Folder, child: str) -> bool:
    """Our own output, when it was put among the submissions."""
    paths = {entry.path for entry in folder.children[child]}
    return f"{child}/marks.sqlite" in paths and f"{child}/{MAIN.file}" not in paths


def _by_prefix(folder: Folder, child: str, owners: dict[str, str]) -> str | None:
    """`mquill_maze.txt` is mquill's. So is `mquill_grid.py`, if mquill's code imports `grid`."""
    for gap in reversed(list(re.finditer(r"[ _-]+", child))):
        if owner := owners.get(child[: gap.start()].casefold()):
            if not is_program(child):
                return owner
            theirs = (name for name in folder.children if name.startswith(owner))
            module = EXTENSION.sub("", child[gap.end() :])
            if any(module in imported_modules(folder.text(name)) for name in theirs):
                return owner
    return None


def _without_owner(file_name: str, owner: str) -> str:
    return re.sub(rf"^{re.escape(owner)}[ _-]+(?=\w)", "", file_name, flags=re.IGNORECASE)
