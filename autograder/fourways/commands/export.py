"""`fourways export`."""

from pathlib import Path

import click

from fourways.errors import UserError

TARGETS = ("canvas", "moodle", "blackboard", "brightspace", "nbgrader")


@click.command()
@click.argument("folder", metavar="RESULTS", type=click.Path(path_type=Path))
@click.option("--to", required=True, type=click.Choice(TARGETS, case_sensitive=False))
@click.option(
    "--template",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The course's own gradebook export.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="The file to upload. For nbgrader, the course folder (default: this one).",
)
@click.option("--column", metavar="TITLE", help="The column to fill, if there are several.")
@click.option(
    "--scale/--no-scale",
    default=None,
    help="Whether to convert marks, where the gradebook's maximum is not ours.",
)
@click.option("--incomplete", is_flag=True, help="Write marks that are not final, as they stand.")
@click.option(
    "--absent-as-zero", is_flag=True, help="Write 0 for those on the roster with no work."
)
def export(
    folder: Path,
    to: str,
    template: Path | None,
    out: Path | None,
    column: str | None,
    scale: bool | None,
    incomplete: bool,
    absent_as_zero: bool,
) -> None:
    """Fill in the course's gradebook, ready to upload.

    For Canvas and Moodle, a zip that returns the feedback is written beside it.
    """
    from fourways.export.hand_back import hand_back
    from fourways.export.marks import Policy
    from fourways.results.folder import open_results
    from fourways.results.publish import publish
    from pathcheck.render.text import printable

    policy = Policy(scale, incomplete, absent_as_zero)
    if to == "nbgrader" and (template or column or policy != Policy()):
        raise UserError("With --to nbgrader, the only other option is --out, the course folder.")
    with open_results(folder) as results:
        if to == "nbgrader":
            from fourways.routes.nbgrader import export_scores

            lines = export_scores(results, publish(results), out or Path())
        elif template and out:
            lines = hand_back(results, publish(results), to, template, out, column, policy)
        else:
            raise UserError(
                f"Give --template, the gradebook as {to.title()} exports it, and --out, "
                "the file to write."
            )
    click.echo(printable("\n".join(lines)))
