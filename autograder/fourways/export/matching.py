"""Find each student's rows in a gradebook."""

from collections import defaultdict

from fourways.intake.matching import pair, teams
from fourways.intake.roster import Person
from fourways.results.row import Row


def rows_by_student(results: list[Row], people: list[Person]) -> dict[int, list[Person]]:
    """By position in `results`. A team has its members' rows; someone may be listed twice."""
    listings = defaultdict(list)
    for person in people:
        # With no id, two equal rows are namesakes and not one person.
        listings[repr(person.student) if person.student.ids else person.row.line].append(person)
    groups = list(listings.values())
    rows = [group[0].student for group in groups]

    students = [result.student for result in results]
    members = teams(students, rows)
    # A better roster can show that someone who is listed as absent did hand in.
    present = {key for it in results if it.delivery for key in it.student.ids.items()}
    alone = [
        at
        for at, it in enumerate(results)
        if at not in members and (it.delivery or present.isdisjoint(it.student.ids.items()))
    ]
    owners = {row: at for at, team in members.items() for row in team}
    owners |= {row: alone[at] for at, row in pair([students[at] for at in alone], rows).items()}
    found: dict[int, list[Person]] = defaultdict(list)
    for row, at in owners.items():
        found[at] += groups[row]
    return dict(found)
