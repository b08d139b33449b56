"""The commands of the environment that this script runs in."""

import sys
from pathlib import Path

Command = list[str | Path]

BIN = Path(sys.executable).parent
FOURWAYS = BIN / "fourways"


def grade(submissions: Path, term_file: Path, out: Path) -> Command:
    return [FOURWAYS, "grade", submissions, "--term", term_file, "--out", out]


def release(term_file: Path, out: Path) -> Command:
    return [FOURWAYS, "release", "--term", term_file, "--out", out]
