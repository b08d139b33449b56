"""`fourways adjust`."""

from pathlib import Path
from typing import Any

import click


@click.command()
@click.argument("folder", metavar="RESULTS", type=click.Path(path_type=Path))
@click.argument("student", required=False)
@click.option("--extension", metavar="WHEN", help='Longer: 2d, 36h, or until "2027-02-06 23:59".')
@click.option(
    "--submitted", metavar="TIME", help="When the work came in, if the download omits it."
)
@click.option("--waive", is_flag=True, help="Take no late penalty.")
@click.option("--excuse", is_flag=True, help="Excuse the student: no mark, and not a zero.")
@click.option("--accept", is_flag=True, help="Let the mark stand although the files were flagged.")
@click.option("--total", metavar="POINTS", help="Set the final mark. No penalty comes off it.")
@click.option(
    "--mark",
    "marks",
    metavar="NAME=POINTS",
    multiple=True,
    help="Set a function's mark (astar=12) or a check's (astar.order=5). Repeatable.",
)
@click.option("--reason", metavar="TEXT", default="", help="Why. Required; students do not see it.")
@click.option("--remove", metavar="NAME", multiple=True, help="Undo one, by its name in the list.")
def adjust(
    folder: Path, student: str | None, reason: str, remove: tuple[str, ...], **asked: Any
) -> None:
    """Record an extension, a waiver, an excusal or a changed mark.

    It survives every regrade. With no options, list what has been recorded.
    """
    from fourways.files import from_disk
    from fourways.results.adjusting import apply, listing
    from fourways.results.requests import Request
    from pathcheck.render.text import printable

    request, student = Request(**asked), student and from_disk(student)
    reason = " ".join(from_disk(reason).split()).encode(errors="replace").decode()
    if request.empty and not remove:
        if reason:
            raise click.UsageError("Say what to adjust, such as --waive or --total 90.")
        lines = listing(folder, student)
    elif student is None:
        raise click.UsageError("Name the student: fourways adjust RESULTS STUDENT ...")
    elif not request.empty and not reason:
        raise click.UsageError('Say why, with --reason "...".')
    else:
        lines = apply(folder, student, request, reason, remove)
    click.echo(printable("\n".join(lines)))
