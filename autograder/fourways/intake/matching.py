"""Tell which records in two lists are the same person. Where it is uncertain, they are not."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from fourways.intake.model import Student
from fourways.intake.names import words

PLATFORMS = ("canvas", "moodle", "brightspace")  # internal numbers, which mean nothing elsewhere
UNTYPED = ("id", "folder")  # could be an id of any kind

Keys = Callable[[Student], Iterable[Hashable]]
Test = Callable[[Student, Student], bool]


def pair(left: Sequence[Student], right: Sequence[Student]) -> dict[int, int]:
    """Positions in `right` by position in `left`: by the platform's id, other ids, then name."""
    rounds: list[tuple[Keys, Test]] = [
        (_platform_ids, _is_not_a_team),
        (
            lambda student: student.ids.items(),
            lambda a, b: _is_not_a_team(a, b) and not conflict(a, b, PLATFORMS),
        ),
        (_id_values, _share_an_id),
        (name_keys, lambda a, b: not conflict(a, b)),
    ]
    pairs: dict[int, int] = {}
    for keys, agree in rounds:
        taken = set(pairs.values())
        # Those already paired still count: a namesake is never matched by elimination.
        for at, other in _unique_matches(left, right, keys).items():
            if at not in pairs and other not in taken and agree(left[at], right[other]):
                pairs[at] = other
    return pairs


def teams(students: Sequence[Student], rows: Sequence[Student]) -> dict[int, list[int]]:
    """For each of `students` that is named after a group, the positions of that group's rows."""
    members = defaultdict(list)
    for at, row in enumerate(rows):
        if row.group:
            members["".join(words(row.group))].append(at)
    names = []
    for student in students:
        repository = "".join(words(student.ids.get("repository", "")))
        names.append(repository if repository in members else "".join(words(_name(student))))
    counts = Counter(names)
    return {
        at: members[name] for at, name in enumerate(names) if name in members and counts[name] == 1
    }


def name_keys(student: Student) -> set[str]:
    """`Mara Quill`, `Quill, Mara` and Canvas's `quillmara` have a key in common."""
    parts = words(_name(student))[:10]
    return {"".join(parts[at:] + parts[:at]) for at in range(len(parts))}


def conflict(a: Student, b: Student, kinds: Iterable[str] | None = None) -> bool:
    """Whether they have different ids of one kind."""
    shared = a.ids.keys() & b.ids.keys() & set(kinds or a.ids)
    return any(a.ids[kind].casefold() != b.ids[kind].casefold() for kind in shared)


def _unique_matches(
    left: Sequence[Student], right: Sequence[Student], keys: Keys
) -> dict[int, int]:
    holders = defaultdict(list)
    for at, student in enumerate(right):
        for key in set(keys(student)):
            holders[key].append(at)
    # Two holders are enough to rule a match out, so many namesakes cost no more than a few.
    hits = [{at for key in keys(student) for at in holders.get(key, [])[:2]} for student in left]
    claims = Counter(at for found in hits for at in found)
    return {
        at: min(found)
        for at, found in enumerate(hits)
        if len(found) == 1 and claims[min(found)] == 1
    }


def _name(student: Student) -> str:
    return student.name or student.ids.get("folder", "")


def _platform_ids(student: Student) -> list[tuple[str, str]]:
    return [(kind, value) for kind, value in student.ids.items() if kind in PLATFORMS]


def _is_not_a_team(a: Student, b: Student) -> bool:
    """Moodle puts a team's number where a participant's goes, and the two can be equal."""
    return not ("moodle" in a.ids and (a.group or b.group) and _names_differ(a, b))


def _id_values(student: Student, kinds: Iterable[str] | None = None) -> set[str]:
    values = {
        student.ids[kind].casefold() for kind in student.ids.keys() & set(kinds or student.ids)
    }
    return values | {value.partition("@")[0] for value in values}


def _share_an_id(a: Student, b: Student) -> bool:
    if conflict(a, b):
        return False
    public = ("username", "sis", "email", "github", *UNTYPED)
    if _id_values(a, public) & _id_values(b, public):
        return True
    untyped = _id_values(a, UNTYPED) & _id_values(b) or _id_values(b, UNTYPED) & _id_values(a)
    return bool(untyped) and not _names_differ(a, b)


def _names_differ(a: Student, b: Student) -> bool:
    return bool(a.name and b.name) and name_keys(a).isdisjoint(name_keys(b))
