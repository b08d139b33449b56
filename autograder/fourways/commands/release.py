"""`fourways release`."""

from pathlib import Path

import click

WRITTEN = """
Wrote {out}. For students:
  student/, student.zip   the handout, the skeleton and the checker
For staff only:
  staff/                  the solved files, the marking guide and this proof
  nbgrader/               a course folder for nbgrader
  gradescope.zip          an autograder for Gradescope"""


@click.command()
@click.option("--term", "term_file", type=Path, metavar="FILE", help="From `fourways init`.")
@click.option("--out", type=Path, metavar="OUT", required=True, help="The folder to write.")
def release(term_file: Path | None, out: Path) -> None:
    """Prove a term fair, then write what students and staff need."""
    from fourways.release.steps import release_term
    from fourways.term import load_term
    from fourways.term.load import handout_folder

    release_term(load_term(term_file), handout_folder(term_file), out, click.echo)
    click.echo(WRITTEN.format(out=out))
