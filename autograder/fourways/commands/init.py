"""`fourways init`."""

from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, file_okay=False))
def init(folder: Path) -> None:
    """Start a term: write DIR/term.toml with a fresh secret seed."""
    from fourways.term.new import write_new_term

    file = write_new_term(folder)
    click.echo(
        f"Wrote {file}. It holds the secret seed, so keep it from students.\n"
        f"Edit it, then run: fourways release --term {file} --out {folder / 'release'}"
    )
