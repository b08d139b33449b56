"""Write the file that starts a term."""

import os
import secrets
from pathlib import Path
from string import Template

from fourways.errors import UserError
from fourways.files import write_file
from fourways.term.load import TERM_FILE

TEMPLATE = Path(__file__).with_name("template.toml")
SEED_BITS = 63  # the most that a TOML integer is sure to hold


def write_new_term(folder: Path) -> Path:
    file = folder / TERM_FILE
    if os.path.lexists(file):
        raise UserError(
            f"{file} already exists, and its seed may be in use. Nothing was changed. "
            "Edit that file, or name another folder for a new term."
        )
    template = Template(TEMPLATE.read_text(encoding="utf-8"))
    write_file(file, template.substitute(seed=secrets.randbits(SEED_BITS)))
    return file
