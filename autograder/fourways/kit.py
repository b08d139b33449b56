"""Where the teaching material is: inside the package once installed, beside it in a checkout."""

from pathlib import Path

import pathcheck

PACKAGE = Path(__file__).parent
PATHCHECK = Path(pathcheck.__file__).parent
ROOT = PACKAGE / "material" if (PACKAGE / "material").is_dir() else PACKAGE.parents[1]

ASSIGNMENT = ROOT / "assignment"
HANDOUT = ROOT / "handout"
MAPS = ROOT / "maps"
REFLECTIONS = ROOT / "reflections"
SOLUTIONS = ROOT / "solutions"
