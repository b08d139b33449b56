"""GitHub Classroom: `hw2-submissions/hw2-mquill/`. Students set commit dates, so none is used."""

from fourways.intake.layouts.model import Attempt, Folder, Reading
from fourways.intake.model import Student

LAYOUT = "GitHub Classroom"


def read(folder: Folder) -> Reading | None:
    slug, found, _ = folder.name.rpartition("-submissions")
    folders = [child for child in folder.children if not folder.is_file(child)]
    repositories = [child for child in folders if child.startswith(f"{slug}-")]
    if not found or 2 * len(repositories) <= len(folders):
        return None
    attempts = []
    for child in repositories:
        login = child.removeprefix(f"{slug}-")
        ids = {"github": login, "folder": login, "repository": child}
        attempts.append(Attempt(Student(login, ids=ids)))
        attempts[-1].take(folder, child)
    return Reading(LAYOUT, attempts)
