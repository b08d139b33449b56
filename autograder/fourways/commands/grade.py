"""`fourways grade`."""

import time
from pathlib import Path

import click

from fourways.errors import GraderFault

PATH = click.Path(path_type=Path)


@click.command()
@click.argument("submissions", type=click.Path(path_type=Path, exists=True))
@click.option(
    "--term",
    "term_file",
    metavar="FILE",
    type=PATH,
    help="The term's term.toml. Default: the term last used in RESULTS, or the standard one.",
)
@click.option(
    "--out",
    metavar="RESULTS",
    type=PATH,
    required=True,
    help="A new folder, or one graded into before.",
)
@click.option(
    "--roster",
    metavar="FILE",
    type=click.Path(path_type=Path, exists=True, dir_okay=False),
    help="A class list or gradebook (CSV). It adds names, and those who handed in nothing.",
)
@click.option(
    "--workers",
    metavar="N",
    type=click.IntRange(1, 256),
    help="How many to grade at once. Default: one for each core.",
)
@click.option(
    "--trust-submissions",
    "trust",
    is_flag=True,
    help="Grade even where this machine cannot contain students' code.",
)
def grade(
    submissions: Path,
    term_file: Path | None,
    out: Path,
    roster: Path | None,
    workers: int | None,
    trust: bool,
) -> None:
    """Grade a class from its download, a zip or a folder.

    Grade into the same RESULTS again to add late work or to apply a changed term. Staff's marks
    and adjustments are kept.
    """
    started = time.monotonic()
    from concurrent.futures import ThreadPoolExecutor

    from fourways.sandbox import check_guards

    # The guards are tried in another process, while this one loads. The thread ends before a fork.
    with ThreadPoolExecutor(1) as background:
        guards = background.submit(check_guards, trust)
        from fourways.grading.batch import grade_class
        from fourways.grading.pool import usable_cores
        from fourways.grading.summary import summary
        from fourways.term import load_term
        from fourways.wording import counted
        from pathcheck.render.text import printable

        term = load_term(term_file) if term_file else None
    guards.result()
    try:
        outcome = grade_class(submissions, out, term, roster, workers or usable_cores(), trust)
    except KeyboardInterrupt:
        click.echo("Stopped. Run the same command again to finish.", err=True)
        raise SystemExit(130) from None
    click.echo(printable("\n".join(summary(outcome, out, time.monotonic() - started))))
    if faults := sum(row.totals.status == "fault" for row in outcome.rows):
        raise GraderFault(
            f"The grader failed on {counted(faults, 'submission')}, so gave no mark. "
            "Run the command again, or mark them yourself with `fourways adjust --total`."
        )
