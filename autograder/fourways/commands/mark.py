"""`fourways mark`."""

from pathlib import Path

import click


@click.command()
@click.argument("results", type=click.Path(path_type=Path))
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free one."
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def mark(results: Path, port: int, no_browser: bool) -> None:
    """Mark the written answers in a browser, a question at a time."""
    from fourways.marking.page.server import serve

    serve(results, port, open_browser=not no_browser)
