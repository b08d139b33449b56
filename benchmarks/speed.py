"""`make bench`: grade one made-up class with Fourways, pytest and nbgrader, and compare."""

import shutil
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from benchmarks import commands
from benchmarks.classroom import LOOPS, Student, looping_student, make_class, new_term, write_class
from benchmarks.floor import floor_seconds
from benchmarks.measure import Cost, median, peak_megabytes, timed
from benchmarks.peers import nbgrader_each, pytest_each
from benchmarks.table import machine, seconds, table
from fourways.cases import draw_suite
from fourways.corpus import reference
from fourways.term.model import Term
from pathcheck.parts import MAIN


@dataclass(frozen=True)
class Bench:
    folder: Path
    term_file: Path
    term: Term
    runs: int

    def grade(self, students: Sequence[Student]) -> tuple[Cost, float]:
        """The median cost of `fourways grade`, each time into a new folder, and its megabytes."""
        submissions = write_class(students, self.term, Path(tempfile.mkdtemp(dir=self.folder)))
        results = self.folder / "results"

        def afresh() -> commands.Command:
            shutil.rmtree(results, ignore_errors=True)
            return commands.grade(submissions, self.term_file, results)

        megabytes = peak_megabytes(afresh())
        return median(lambda: timed(afresh()), self.runs), megabytes

    def students_check(self, released: Path, solved: Student) -> Cost:
        own = shutil.copytree(released / "student", self.folder / solved.id)
        write_class([solved], self.term, self.folder)
        return median(lambda: timed([sys.executable, "test_path_planning.py"], own), self.runs)


@click.command()
@click.option("--students", type=click.IntRange(2), default=300, show_default=True)
@click.option("--sample", type=click.IntRange(2), default=20, help="Students for nbgrader.")
@click.option(
    "--runs", type=click.IntRange(1), default=3, help="Of all but pytest.", show_default=True
)
@click.option("--seed", default=1, show_default=True)
def main(students: int, sample: int, runs: int, seed: int) -> None:
    """Time Fourways beside its peers. This takes some minutes, and wants a quiet machine."""
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), *new_term(Path(scratch), seed), runs)
        click.echo(_report(bench, students, min(sample, students), seed))


def _report(bench: Bench, size: int, sample: int, seed: int) -> str:
    term, released = bench.term, bench.folder / "released"
    _doing("Releasing the term")
    timed(commands.release(bench.term_file, released))
    _doing(f"Grading {size} students")
    everyone = make_class(term, size, seed)
    ours, our_memory = bench.grade(everyone)
    floor = floor_seconds(everyone, draw_suite(term, "hidden"))
    _doing("Running pytest for each")
    pytest, pytest_memory = pytest_each(everyone, term, released, bench.folder / "pytest")
    _doing(f"Running nbgrader on {sample} of them")
    nbgrader, nbgrader_memory = nbgrader_each(everyone[:sample], size, term, released, bench.runs)
    _doing(f"Grading {10 * size} students")
    tenfold, tenfold_memory = bench.grade(make_class(term, 10 * size, seed))
    _doing("Timing one student")
    looping = [looping_student(term, loop) for loop in LOOPS]
    solved = looping[0]._replace(kind="right", source=reference(MAIN.name, term.tiles))
    loop = max(bench.grade([student])[0].cpu for student in looping)
    loop -= bench.grade([solved])[0].cpu
    check = bench.students_check(released, solved).wall
    start_up = median(lambda: timed([commands.FOURWAYS, "--help"]), bench.runs).wall

    costs = table(
        ("", "Wall", "CPU", "Peak memory"),
        _cost_row(f"fourways grade, {size} students", ours, our_memory),
        _cost_row("pytest, once per student", pytest, pytest_memory),
        _cost_row(f"nbgrader, scaled up from {sample}", nbgrader, nbgrader_memory),
        ("The floor: the students' own code", "", seconds(floor), ""),
        _cost_row(f"fourways grade, {10 * size} students", tenfold, tenfold_memory),
    )
    targets = table(
        ("", "Measured", "Target", "Met"),
        _at_least("Against pytest once per student", pytest.wall / ours.wall, 20, "×"),
        _at_least("Against nbgrader", nbgrader.wall / ours.wall, 100, "×"),
        _at_most("CPU time over the floor", ours.cpu / floor, 2, "×"),
        _at_most(f"Memory for {size} students", our_memory, 300, " MB"),
        _at_most(f"{10 * size} students against {size}", tenfold.wall / ours.wall, 11, "×"),
        _at_most(f"Memory for {10 * size} students", tenfold_memory, 500, " MB"),
        _at_most("Extra CPU time for four endless searches", loop, 2, " s"),
        _at_most("The student's check, correct solution", check, 0.5, " s"),
        _at_most("fourways --help", start_up, 0.3, " s"),
    )
    return f"\n{machine()}, seed {seed}\n\n{costs}\n{targets}"


def _doing(what: str) -> None:
    click.echo(f"{what}...", err=True)


def _cost_row(name: str, cost: Cost, megabytes: float) -> tuple[str, ...]:
    return name, seconds(cost.wall), seconds(cost.cpu), f"{megabytes:.0f} MB"


def _at_least(name: str, value: float, target: float, unit: str) -> tuple[str, ...]:
    return name, f"{value:.1f}{unit}", f"≥ {target}{unit}", "yes" if value >= target else "no"


def _at_most(name: str, value: float, target: float, unit: str) -> tuple[str, ...]:
    return name, f"{value:.3g}{unit}", f"≤ {target}{unit}", "yes" if value <= target else "no"


if __name__ == "__main__":
    main()
