"""A class that staff have sorted into folders: `Section A/`, `Section B/`, `late/`.

It goes by a folder's name or by what all the folders hold, so that nothing inside one student's
folder can make classmates of their files.
"""

import re
from collections import Counter
from collections.abc import Iterable

from fourways.intake.layouts import plain
from fourways.intake.layouts.model import Attempt, Folder, Reading
from fourways.intake.model import Student, Unassigned
from pathcheck.parts import MAIN

SECTION = re.compile(
    r"(?:section|tutorial|recitation|submissions)(?:[\W_\d].*)?|late(?:[ _-](?:work|submissions))?",
    re.IGNORECASE,
)


def section_folders(folder: Folder, reading: Reading) -> list[str]:
    """`reading` is what the folder gives when it is taken to have none."""
    is_plain = reading.layout in (plain.FOLDERS, plain.LOOSE, plain.SINGLE)
    taken = set() if is_plain else {name for it in reading.attempts for name in it.names}
    authors = _authors_by_folder(folder, folder.children.keys() - taken)
    if _are_all_sections(folder, authors):
        return list(authors)
    return [] if reading.layout == plain.SINGLE else list(filter(SECTION.fullmatch, authors))


def holds_only_sections(folder: Folder) -> bool:
    return _are_all_sections(folder, _authors_by_folder(folder, folder.children))


def _authors_by_folder(folder: Folder, children: Iterable[str]) -> dict[str, list[str]]:
    """Of those that could hold several people's work."""
    return {
        child: authors
        for child in sorted(children)
        if not folder.is_file(child)
        and all(entry.path != f"{child}/{MAIN.file}" for entry in folder.children[child])
        and not plain.is_one_submission(inner := folder.inside(child))
        and (authors := plain.authors(inner))
    }


def _are_all_sections(folder: Folder, authors: dict[str, list[str]]) -> bool:
    crowded = sum(len(names) > 1 for names in authors.values())
    if crowded < 2 or 2 * crowded <= len(authors):
        return False
    # Students' own folders repeat the same few names, such as `first` and `second`.
    names = [name for names in authors.values() for name in names]
    others = [child for child in folder.children.keys() - authors if not folder.is_file(child)]
    return 2 * len(set(names)) > len(names) and not any(map(folder.may_hold_code, others))


def joined(outside: Reading, sections: dict[str, Reading]) -> Reading:
    """One reading, of what is outside the sections and what is in each."""
    readings = {"": outside, **sections}
    uses = Counter(it.student.id for reading in readings.values() for it in reading.attempts)
    attempts, unassigned = [], []
    for section, reading in readings.items():
        for attempt in reading.attempts:
            attempt.layout = reading.layout
            if (
                section
                and attempt.student.ids.keys() == {"folder"}
                and uses[attempt.student.id] > 1
            ):
                _set_apart(attempt, section)
            attempts.append(attempt)
        unassigned += [
            Unassigned(f"{section}/{path}".lstrip("/"), why) for path, why in reading.unassigned
        ]
    layouts = " and ".join(dict.fromkeys(attempt.layout for attempt in attempts))
    return Reading(f"{layouts}, in sections", attempts, (*outside.own_files, *sections), unassigned)


def _set_apart(attempt: Attempt, section: str) -> None:
    name = attempt.student.id
    attempt.student = Student(f"{name} ({section})", name, {"folder": f"{name} ({section})"})
    attempt.flags.append(
        f"There is work under the name {name} outside {section} too. It was taken to be another "
        "student's. If it is the same student's, keep one of the two and grade into a new folder."
    )
