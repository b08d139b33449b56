"""Checks your work. You can add tests of your own at the bottom.

python test_path_planning.py          check everything
python test_path_planning.py astar    check one function
python test_path_planning.py --help   replay, compare and debug your searches
"""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("This needs Python 3.10 or later, but you ran Python " + sys.version.split()[0])

try:
    from pathcheck.commands import main
except ImportError:
    sys.exit("The pathcheck folder must be beside this file. Unzip the whole assignment.")

if __name__ == "__main__":
    sys.exit(main(__file__))

from pathcheck.commands.under_pytest import *  # noqa: E402, F403  (gives pytest the same checks)

# Your own tests go here: any function whose name starts with test_. They run after the checks,
# and under pytest too. They are not marked. To try this one, remove the # from its lines.

# def test_a_corner_has_two_neighbors():
#     from path_planning import find_neighbors, load_map
#
#     terrain = load_map("terrain.txt")
#     assert len(find_neighbors(terrain, (0, 0))) == 2
