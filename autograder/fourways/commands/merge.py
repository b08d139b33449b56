"""`fourways merge`."""

from pathlib import Path

import click


@click.command()
@click.argument("results", type=click.Path(path_type=Path))
@click.argument(
    "others", metavar="OTHER...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--ours", multiple=True, metavar="NAME", help="Settle this conflict as in RESULTS.")
@click.option("--theirs", multiple=True, metavar="NAME", help="Settle this conflict as in OTHER.")
def merge(
    results: Path, others: tuple[Path, ...], ours: tuple[str, ...], theirs: tuple[str, ...]
) -> None:
    """Bring in other markers' marks and comments.

    Each OTHER is a copy of RESULTS, or just its marks.sqlite, and is left as it is. Conflicts are
    listed by NAME, and the exit status is 1 while any is left. The NAME `all` means all the rest.
    """
    from fourways.marking.merge import Choices, merge_into
    from fourways.results.folder import open_results
    from fourways.results.publish import publish
    from pathcheck.render.text import printable

    choices = Choices(ours, theirs)
    with open_results(results) as opened:
        outcomes = merge_into(opened.path, others, choices)
        publish(opened)
    for outcome in outcomes:
        click.echo(printable("\n".join(outcome.lines())))
    for name in choices.unused():
        click.echo(f"There is no conflict named {printable(name)}. It may be settled already.")
    if any(outcome.conflicts for outcome in outcomes):
        click.echo(
            "\nOurs stand for now. To settle a conflict, run this again with --ours NAME or "
            "--theirs NAME; the NAME all settles every one."
        )
        raise SystemExit(1)
