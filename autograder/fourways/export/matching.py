"""Find each student's rows in a gradebook."""

from collections import defaultdict

from fourways.intake.matching import pair, teams
from fourways.intake.model import Student
from fourways.intake.roster import Person


def rows_by_student(students: list[Student], people: list[Person]) -> dict[int, list[Person]]:
    """By position in `students`. A team has its members' rows; someone may be listed twice."""
    listings = defaultdict(list)
    for person in people:
        # With no id, two equal rows are namesakes and not one person.
        listings[repr(person.student) if person.student.ids else person.row.line].append(person)
    groups = list(listings.values())
    rows = [group[0].student for group in groups]

    members = teams(students, rows)
    alone = [at for at in range(len(students)) if at not in members]
    owners = {row: at for at, team in members.items() for row in team}
    owners |= {row: alone[at] for at, row in pair([students[at] for at in alone], rows).items()}
    found: dict[int, list[Person]] = defaultdict(list)
    for row, at in owners.items():
        found[at] += groups[row]
    return dict(found)
