"""Time release, export, the report and the replay at their usual size and at about ten times it."""

import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

import click

from benchmarks import commands
from benchmarks.classroom import make_class, new_term, write_class
from benchmarks.commands import FOURWAYS
from benchmarks.measure import timed
from benchmarks.table import machine, seconds, table
from fourways.cases.maps import terrain
from fourways.term.terrain import MAX_SIDE
from pathcheck.parts import MAIN

SEED = 1
LARGEST_MAP = f"[map]\ngenerate = 1\nwidth = {MAX_SIDE}\nheight = {MAX_SIDE}\n"

Timings = dict[str, tuple[str, float]]  # by what was timed: its size in words, and its seconds


@click.command()
@click.option("--students", type=click.IntRange(1), default=300, show_default=True)
def main(students: int) -> None:
    """Time the commands other than grade. This wants a quiet machine."""
    with tempfile.TemporaryDirectory() as scratch:
        usual = _timings(Path(scratch, "usual"), students, "", (12, 10))
        large = _timings(Path(scratch, "large"), 10 * students, LARGEST_MAP, (40, 30))
    rows = [
        (name, size, seconds(time), large_size, seconds(large_time), f"{large_time / time:.1f}×")
        for (name, (size, time)), (large_size, large_time) in zip(
            usual.items(), large.values(), strict=True
        )
    ]
    click.echo(f"{machine()}\n\n{table(('', 'Usual', 'Wall', 'Large', 'Wall', 'Growth'), *rows)}")


def _timings(folder: Path, students: int, settings: str, replay_size: tuple[int, int]) -> Timings:
    term_file, term = new_term(folder, SEED, settings)
    released = folder / "released"
    release = timed(commands.release(term_file, released))

    own = released / "student"
    shutil.copy(released / "staff" / MAIN.file, own)
    rows = terrain(Random(SEED), term.tiles, *replay_size)
    (own / "map.txt").write_text("\n".join(rows), encoding="utf-8")
    check = [sys.executable, "test_path_planning.py"]
    timed([*check, "--help"], own)  # compiles the checker
    replay = timed([*check, "replay", "--map", "map.txt", "--no-open"], own)
    return {
        "release": (f"{len(term.map[0])}×{len(term.map)} map", release.wall),
        "replay of four searches": ("{}×{} map".format(*replay_size), replay.wall),
        **_class_timings(folder / "class", students),
    }


def _class_timings(folder: Path, size: int) -> Timings:
    term_file, term = new_term(folder, SEED)
    everyone, results = make_class(term, size, SEED), folder / "results"
    timed(commands.grade(write_class(everyone, term, folder / "submissions"), term_file, results))

    gradebook = folder / "canvas.csv"
    header = "Student,ID,SIS Login ID,Section,Path Planning (1)\n"
    lines = (f"{student.id},{n},{student.id},A,\n" for n, student in enumerate(everyone, 1))
    gradebook.write_text(header + "".join(lines), encoding="utf-8")
    canvas: commands.Command = ["--to", "canvas", "--template", gradebook, "--incomplete"]
    export = timed([FOURWAYS, "export", results, *canvas, "--out", folder / "upload.csv"])
    # The report has no command of its own. Every adjustment writes it again.
    adjust = timed([FOURWAYS, "adjust", results, everyone[0].id, "--excuse", "--reason", "ill"])
    return {
        "export to Canvas": (f"{size} students", export.wall),
        "the report, after adjust": (f"{size} students", adjust.wall),
    }


if __name__ == "__main__":
    main()
