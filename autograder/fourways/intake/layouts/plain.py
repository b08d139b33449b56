"""No platform: a folder or some files for each student, or just one submission."""

import re
from collections import defaultdict

from fourways.intake.layouts.model import Attempt, Folder, Reading
from fourways.intake.model import Student
from fourways.intake.names import words
from fourways.intake.programs import is_program
from fourways.intake.source import defines
from pathcheck.parts import MAIN, PARTS
from pathcheck.syntax import imported_modules

FOLDERS, LOOSE, SINGLE = "a folder for each student", "files named for students", "one submission"

# Words that name the work and not its author.
WORK = "|".join(
    [
        *(name.replace("_", "[ _-]?") for name in PARTS),
        r"(?:hw|homework|assignment|lab|project)(?:[ _-]?\d\d?)?|maps?\d*|fourways",
        r"kit|starter|src|code|old|backup|copy|final|v\d|tests?|helpers?|utils?",
        r"bfs|dijkstra|a_?star|(?:breadth|best)_?first",
    ]
)
ANSWERS = "answers?|reflections?|responses?|report|write-?up|written"
WORK_IN_FOLDER_NAME = re.compile(rf"(?:[\W_]*(?:{WORK})(?![^\W_]))+[\W_]*\d?\W?", re.IGNORECASE)
WORK_IN_FILE_NAME = re.compile(
    rf"(?<![^\W_])(?:{WORK}|{ANSWERS}|my|main|solution|terrain|readme)(?![^\W_])(?:-\d$)?|\(\d+\)",
    re.IGNORECASE,
)
ANSWER_FILE = re.compile(rf"{ANSWERS}|{MAIN.name}", re.IGNORECASE)
ALSO_A_GIVEN_NAME = re.compile(r"(?:my|kit)[ _-]", re.IGNORECASE)
EXTENSION = re.compile(r"(\.(py|txt|ipynb|tar))*\.\w{1,5}$", re.IGNORECASE)


def read(folder: Folder) -> Reading:
    return one_submission(folder) if is_one_submission(folder) else read_class(folder)


def read_class(folder: Folder) -> Reading:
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
    spellings = defaultdict(list)
    for person in owners.values():
        spellings[tuple(words(person))].append(person)
    rest = []
    for child in files:
        named = _owner(child)
        alike = spellings[tuple(words(named))]  # `mara_quill` is `Mara Quill`, if nobody else is
        if owner := owners.get(named.casefold(), alike[0] if len(alike) == 1 else None):
            give(child, owner, _without_owner(child, owner))
        else:
            rest.append(child)
    for child in rest:
        owner = _by_prefix(folder, child, owners, attempts)
        if not owner and layout == LOOSE and (is_program(child) or ANSWER_FILE.search(child)):
            owner = _owner(child)
        if owner:
            give(child, owner, _without_owner(child, owner))
    return Reading(layout, list(attempts.values()))


def one_submission(folder: Folder) -> Reading:
    student = Student(folder.name, ids={"folder": folder.name})
    names = [*folder.children, *(entry.path for entry in folder.skipped)]
    return Reading(SINGLE, [Attempt(student, names, folder.entries)])


def authors(folder: Folder) -> list[str]:
    """The people whose names are on a folder, an archive or a program that holds work."""
    return list(dict.fromkeys(filter(None, (_author(folder, child) for child in folder.children))))


def is_one_submission(folder: Folder) -> bool:
    unsigned = [child for child in folder.children if folder.is_file(child) and not _owner(child)]
    code = any(map(folder.may_hold_code, unsigned))
    answers = any(ANSWER_FILE.search(child) and not is_program(child) for child in unsigned)
    folders = [child for child in folder.children if not folder.is_file(child)]
    if not code and not answers:
        signed = any(_author(folder, child) for child in folder.children)
        return not signed and any(map(folder.may_hold_code, folders))
    people = authors(folder)
    if len(people) < 2:
        return True
    # Beside both of the files that a student hands in, a few more programs are experiments.
    return code and answers and len(people) < 4 and len(set(people) & set(folders)) < 2


def _owner(file_name: str) -> str:
    stem = EXTENSION.sub("", file_name)
    owner = WORK_IN_FILE_NAME.sub("", stem).strip(" _-.")
    if not owner or (owner != stem and len(owner) == 1 and owner.isdigit()):
        return ""
    given = ALSO_A_GIVEN_NAME.match(stem)
    return given[0] + owner if given else owner


def _author(folder: Folder, child: str) -> str:
    if WORK_IN_FOLDER_NAME.fullmatch(child) or not _is_work(folder, child):
        return ""
    return _owner(child) if folder.is_file(child) else child


def _is_work(folder: Folder, child: str) -> bool:
    if folder.is_file(child) and is_program(child):
        text = folder.text(child)
        return child.endswith(".ipynb") or any(defines(text, part) for part in PARTS.values())
    return folder.may_hold_code(child) and not _is_results(folder, child)


def _is_results(folder: Folder, child: str) -> bool:
    """Our own output, when it was put among the submissions."""
    paths = {entry.path for entry in folder.children[child]}
    return f"{child}/marks.sqlite" in paths and f"{child}/{MAIN.file}" not in paths


def _by_prefix(
    folder: Folder, child: str, owners: dict[str, str], attempts: dict[str, Attempt]
) -> str | None:
    """`li_maze.txt` is li's if it is a map, and `li_grid.py` if li's code imports `grid`.

    Anything else may be a classmate's: `li_wei.txt`.
    """
    for gap in reversed(list(re.finditer(r"[ _-]+", child))):
        if owner := owners.get(child[: gap.start()].casefold()):
            if not is_program(child):
                return owner if _is_map(folder, child) else None
            theirs = attempts[owner].names
            module = EXTENSION.sub("", child[gap.end() :])
            if any(module in imported_modules(folder.text(name)) for name in theirs):
                return owner
    return None


def _is_map(folder: Folder, child: str) -> bool:
    return child.endswith((".map", ".scen")) or (
        child.endswith(".txt") and not any(map(str.isalpha, folder.text(child)))
    )


def _without_owner(file_name: str, owner: str) -> str:
    return re.sub(rf"^{re.escape(owner)}[ _-]+(?=\w)", "", file_name, flags=re.IGNORECASE)
