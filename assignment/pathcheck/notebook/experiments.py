"""`replay` and `compare` in a notebook. Nothing here is marked."""

from functools import partial
from html import escape
from pathlib import Path

from pathcheck.cases import Point
from pathcheck.commands.compare import SEARCHES, comparison, load_problems
from pathcheck.commands.compare_grids import chosen_grid, grid_case, grid_comparison, scenario_check
from pathcheck.commands.inputs import BadInput, chosen_case, parse_point, read_file
from pathcheck.commands.moving_ai import parse_scenarios
from pathcheck.commands.replay import ALL, replay_fragment
from pathcheck.notebook.display import Picture, picture
from pathcheck.notebook.kernel import FOLDER, Kernel, this_kernel
from pathcheck.parts import EIGHT_WAYS, MAIN, PART_OF
from pathcheck.watch.trace import Code


def replay(
    function: str = ALL,
    *,
    map: str | None = None,
    start: Point | None = None,
    goal: Point | None = None,
    number: int | None = None,
) -> Picture:
    """Step through a function's first failure or, if it has none, through an example.

    With no function, the four searches go side by side. `map` names a file, and `number` one of
    the random maps for `plan`.
    """
    with this_kernel() as kernel:
        if function != ALL:
            kernel.require(function)
        case = None
        if PART_OF.get(function) is not EIGHT_WAYS:
            case = chosen_case(kernel.suite, _file(map), _point(start), _point(goal))
        elif map or start or goal or number is not None:
            rows = chosen_grid(kernel.code, _file(map), number or 0)
            case = grid_case(rows, _point(start), _point(goal))
        title, html = replay_fragment(kernel.suite, kernel.code, function, None, case, kernel.run)
    return picture(title, f"<h4>{escape(title)}</h4>{html}")


def compare(
    part: str = MAIN.name,
    *,
    map: str | None = None,
    start: Point | None = None,
    goal: Point | None = None,
    scale: float | None = None,
    number: int = 0,
    scen: str | None = None,
    **copies: str,
) -> Picture:
    """Visited, cost and steps for your searches, on the handout's examples or on a `map` file.

    `scale` multiplies your heuristic. `astar="astar_copy"` runs that function in place of astar.
    For the part "eight_ways", give a map's `number`, or Moving AI `map` and `scen` files.
    """
    with this_kernel() as kernel:
        if part == MAIN.name:
            code = _with_copies(kernel, copies)
            case = chosen_case(kernel.suite, _file(map), _point(start), _point(goal))
            blocks = list(comparison(code, [case] if case else kernel.suite.examples, scale))
            stale = load_problems(code, MAIN)
        elif part == EIGHT_WAYS.name and part in kernel.suite.parts:
            rows = chosen_grid(kernel.code, _file(map), number)
            blocks = list(
                grid_comparison(kernel.code, grid_case(rows, _point(start), _point(goal)))
            )
            if scen:
                listed = read_file(FOLDER / scen, partial(parse_scenarios, rows=rows))
                blocks.append(scenario_check(kernel.code, listed, every=False)[0])
            stale = load_problems(kernel.code, EIGHT_WAYS)
        else:
            raise BadInput(f"There is no part called {part!r} to compare. Try: notebook.compare()")
    # Jupyter has shown each cell's own errors already.
    text = kernel.script.relabel("\n\n".join(block for block in blocks if block not in stale))
    return Picture(text, f"<pre>{escape(text)}</pre>")


def _with_copies(kernel: Kernel, copies: dict[str, str]) -> Code:
    source = kernel.script.source
    for search, copy in copies.items():
        if search not in (task.name for task in SEARCHES):
            raise BadInput(f"compare has no option {search!r}. To see them: help(notebook.compare)")
        name = getattr(copy, "__name__", copy)
        if not kernel.script.last_to_define(name):
            raise BadInput(f"No cell that has been run defines {name}. Run its cell first.")
        source += f"{search} = {name}\n"
    return kernel.code._replace(sources=kernel.code.sources | {MAIN.file: source})


def _file(name: str | None) -> Path | None:
    return FOLDER / name if name else None


def _point(given: object) -> Point | None:
    return None if given is None else parse_point(str(given))
