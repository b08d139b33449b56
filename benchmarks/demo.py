"""`make demo`: write a made-up class to disk, grade it, and say what to open."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import click

from benchmarks.classroom import looping_student, make_class, new_term, write_class
from benchmarks.commands import FOURWAYS, grade
from fourways.errors import UserError
from fourways.files import write_folder

MARKER = "README.txt"
ABOUT = b"A made-up class. `make demo` writes this folder afresh each time.\n"
SEED = 1


@click.command()
@click.option("--students", type=click.IntRange(5), default=60, show_default=True)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="demo")
def main(students: int, out: Path) -> None:
    """Grade a made-up class."""
    _start_afresh(out)
    term_file, term = new_term(out, SEED)
    everyone = [*make_class(term, students - 1, SEED), looping_student(term)]
    submissions, results = write_class(everyone, term, out / "submissions"), out / "results"
    kinds = ", ".join(f"{n} {kind}" for kind, n in Counter(s.kind for s in everyone).most_common())
    click.echo(f"Wrote {students} made-up submissions to {submissions}: {kinds}.\n")

    command, fourways = grade(submissions, term_file, results), os.path.relpath(FOURWAYS)
    click.echo(f"$ {fourways} {' '.join(map(str, command[1:]))}")
    if status := subprocess.run(command).returncode:
        sys.exit(status)

    best_last = sorted(everyone, key=lambda student: _things_to_see(results, student.id))
    one = {student.kind: results / "feedback" / f"{student.id}.html" for student in best_last}
    pages = [
        ("the class", results / "report.html"),
        ("a mistake, explained", one.get("wrong")),
        ("a broken file", one.get("broken")),
        ("an endless loop", one.get("looping")),
    ]
    click.echo("\nOpen in a browser:")
    for what, page in pages:
        if page:
            click.echo(f"  {what:<22}{page}")
    click.echo(f"Mark the written answers:\n  {fourways} mark {results}")


def _things_to_see(results: Path, student: str) -> int:
    """How much a feedback page opens with: a replay, a cheaper path, both or neither."""
    result = json.loads((results / "results" / f"{student}.json").read_bytes())
    found = [each for function in result["functions"].values() for each in function["diagnoses"]]
    return sum(bool(first.get(key)) for first in found[:1] for key in ("bad_step", "cheaper"))


def _start_afresh(out: Path) -> None:
    ours = (out / MARKER).is_file() and (out / MARKER).read_bytes() == ABOUT
    if not ours and any(out.glob("*")):
        raise UserError(f"{out} holds files that are not the demo's. Move them, or give --out.")
    write_folder(out, {MARKER: ABOUT})


if __name__ == "__main__":
    main()
