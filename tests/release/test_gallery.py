import re
from ast import literal_eval

import pytest

from fourways.kit import MAPS
from fourways.term.tiles import DEFAULT_TILES
from fourways.written.searches import SEARCHES, search
from pathcheck.cases import Case
from pathcheck.maps import parse_map

SECTIONS = (MAPS / "README.md").read_text(encoding="utf-8").split("\n## ")


@pytest.mark.parametrize("file", sorted(MAPS.glob("*.txt")), ids=lambda file: file.name)
def test_the_gallery_shows_each_map_with_its_true_figures(file):
    [section] = [section for section in SECTIONS if f"`{file.name}`" in section]
    text = file.read_text(encoding="utf-8")
    assert text in section
    start, goal = map(literal_eval, re.search(r"from (\(.*?\)) to (\(.*?\))", section).groups())
    case = Case(parse_map(text, DEFAULT_TILES), start, goal)
    for name in SEARCHES:
        visited, cost, path = search(name, case, DEFAULT_TILES)
        assert f"| `{name}` | {visited} | {cost} | {len(path) - 1} |" in section
