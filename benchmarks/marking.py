"""Time the marking page in a real browser, from a key going down to the next answer's frame."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import click
from playwright.sync_api import Page, sync_playwright

from benchmarks import commands
from benchmarks.classroom import Student, new_term, write_class
from benchmarks.table import machine, seconds, table
from fourways.corpus import reference
from fourways.marking import store
from fourways.marking.roll import read_roll
from pathcheck.parts import MAIN

TARGET_MS = 100
MARKS = 100
LEFT_TO_MARK = 28
ANSWER = "It visits fewer cells, since the heuristic leads it toward the goal. " * 4

TIME_NEXT_KEY = """() => {
  window.taken = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
    const drawn = () => resolve(performance.now() - timeStamp);
    const frame = () =>
      document.body.ariaBusy === "true" ? requestAnimationFrame(frame) : setTimeout(drawn);
    requestAnimationFrame(frame);
  }, { once: true }));
}"""


@click.command()
@click.option(
    "--students", "sizes", type=click.IntRange(2), multiple=True, default=(300, 1000, 3000)
)
def main(sizes: tuple[int, ...]) -> None:
    """Time the marking page for each size of class. This wants a quiet machine."""
    chromium = os.environ.get("FOURWAYS_BROWSER") or shutil.which("chromium")
    rows = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for size in sizes:
            with tempfile.TemporaryDirectory() as scratch, browser.new_context() as context:
                results = _nearly_marked_class(Path(scratch), size)
                rows.append(
                    (str(size), *_timings(context.new_page(), results, min(MARKS, size - 1)))
                )
    header = ("Students", "Start", "Mark: median", "Mark: slowest", "Change question", "Stop")
    click.echo(f"{machine()}\n\n{table(header, *rows)}")
    click.echo(f"Target: a mark brings up the next answer in under {TARGET_MS} ms, with 1,000.")


def _nearly_marked_class(folder: Path, size: int) -> Path:
    """The slowest case: no two answers are the same, and the database is nearly full."""
    term_file, term = new_term(folder, seed=1)
    source, asked = reference(MAIN.name, term.tiles), range(1, LEFT_TO_MARK + 1)
    everyone = [
        Student(f"student{n}", "right", source, dict.fromkeys(asked, f"{ANSWER}Student {n}."))
        for n in range(size)
    ]
    results = folder / "results"
    grade = commands.grade(write_class(everyone, term, folder / "submissions"), term_file, results)
    subprocess.run(grade, stdout=subprocess.DEVNULL, check=True)
    roll = read_roll(results)
    with roll.results.database() as database:
        for question in range(1, LEFT_TO_MARK):
            marks = (
                store.Mark(student, question, answer, 1, 1, "", store.new_id())
                for student, answer in roll.to_mark[question].items()
            )
            store.write_marks(database, marks)
    return results


def _timings(page: Page, results: Path, count: int) -> list[str]:
    """The marks come while the files are being brought up to date in the background."""
    started = time.perf_counter()
    command: commands.Command = [commands.FOURWAYS, "mark", results, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            page.goto(f"{server.stdout.readline().split()[-1]}#{LEFT_TO_MARK}")
            page.wait_for_selector("body[aria-busy=false]")
            start = time.perf_counter() - started
            marks = [_press(page, "1") for _ in range(count)]
            if not page.inner_text("#done").startswith(f"{count} of "):
                raise click.ClickException("Not every mark was saved.")
            changes = [_press(page, key) for key in "[]" * 5]
        finally:
            started = time.perf_counter()
            server.terminate()
            server.communicate()
    figures = (f"{taken:.0f} ms" for taken in (median(marks), max(marks), median(changes)))
    return [seconds(start), *figures, seconds(time.perf_counter() - started)]


def _press(page: Page, key: str) -> float:
    page.evaluate(TIME_NEXT_KEY)
    page.keyboard.press(key)
    return float(page.evaluate("window.taken"))


if __name__ == "__main__":
    main()
