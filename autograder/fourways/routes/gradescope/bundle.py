"""What goes into gradescope.zip. It is for staff only: it holds hidden cases and references."""

from dataclasses import replace
from importlib.metadata import requires
from pathlib import Path

import msgspec

from fourways import kit
from fourways.files import read_folder
from fourways.term.model import Term
from pathcheck.parts import PARTS

TERM, CASES = "term.json", "cases.json"
SCRIPTS = Path(__file__).with_name("scripts")


def autograder_files(term: Term) -> dict[str, bytes]:
    """By path in the zip."""
    # The autograder imports this module too, and has none of the material that these read.
    from fourways.cases import draw_suite
    from fourways.release.student import checker_files

    libraries = [line for line in requires("fourways") or () if "extra ==" not in line]
    libraries += ["mypy"] if "mypy" in term.points else []
    return {
        **read_folder(SCRIPTS),
        "requirements.txt": "".join(f"{name}\n" for name in libraries).encode(),
        "constraints.txt": (kit.ROOT / "constraints.txt").read_bytes(),
        # With its cases drawn and no answers to mark, it needs neither seed nor marking guide.
        TERM: msgspec.json.encode(replace(term, seed=None, questions=(), handout=None)),
        CASES: draw_suite(term, "hidden").to_json().encode(),
        **checker_files(),
        **_package(),
        **_references(term),
    }


def _package() -> dict[str, bytes]:
    return {
        f"fourways/{name}": data
        for name, data in read_folder(kit.PACKAGE).items()
        if name.endswith(".py") and not name.startswith("material/")
    }


def _references(term: Term) -> dict[str, bytes]:
    """To choose among a student's files, intake cuts the skeleton from these."""
    files = (PARTS[part].file for part in term.parts)
    return {
        f"fourways/material/solutions/{file}": (kit.SOLUTIONS / file).read_bytes() for file in files
    }
