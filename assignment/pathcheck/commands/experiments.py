"""`replay` and `compare` at the command line."""

import os
import random
import sys
import webbrowser
from argparse import Namespace
from functools import partial
from pathlib import Path

from pathcheck.cases import Case
from pathcheck.commands.arguments import named_functions, refuse
from pathcheck.commands.compare import comparison
from pathcheck.commands.compare_grids import chosen_grid, grid_case, grid_comparison, scenario_check
from pathcheck.commands.console import say, say_wrapped, short_path
from pathcheck.commands.folder import inside
from pathcheck.commands.inputs import BadInput, chosen_case, read_file
from pathcheck.commands.moving_ai import parse_scenarios
from pathcheck.commands.replay import ALL, replay_fragment
from pathcheck.commands.workspace import Workspace
from pathcheck.parts import EIGHT_WAYS, MAIN, PART_OF, WARM_UP, Part
from pathcheck.render.html import page
from pathcheck.watch.apart import watch_apart
from pathcheck.watch.trace import Code

PAGE = "replay.html"
ONLY_FOR_GRIDS = "is only for the eight_ways part"


def replay(work: Workspace, options: Namespace) -> bool:
    side_by_side = options.name in (ALL, MAIN.name) or (options.case and not options.name)
    name = options.name or _implied_part(work, options)
    names = named_functions(work.suite, "astar" if side_by_side else name, options.case)
    function = ALL if side_by_side else names and names[-1]
    part = PART_OF[names[-1]] if names else MAIN
    code = _code(work, part)
    _find_files(work, options)
    if options.case or part is WARM_UP:
        refuse(options, "map start goal number moves", "does not go with a ready-made case")
    with inside(work.folder):
        case = None
        if part is not EIGHT_WAYS:
            refuse(options, "number moves", ONLY_FOR_GRIDS)
            case = chosen_case(work.suite, options.map, options.start, options.goal)
        elif options.number is not None or any(
            (options.map, options.start, options.goal, options.moves)
        ):
            case = _grid_case(code, options)
        title, body = replay_fragment(
            work.suite, code, function or None, options.case, case, watch_apart
        )
    path = work.folder / PAGE
    try:
        path.write_text(page(title, body), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"Cannot write {path} ({error.strerror}). Is the folder yours?") from None
    say(f"Wrote {short_path(path)}: {title}")
    if options.no_open or not (_has_screen() and webbrowser.open(path.as_uri())):
        say("Open that file in a web browser.")
    return True


def compare(work: Workspace, options: Namespace) -> bool:
    names = named_functions(work.suite, options.name or _implied_part(work, options), None)
    part = PART_OF[names[0]] if names else MAIN
    if part is WARM_UP:
        raise BadInput(f"To see the warm-up's count, run: {work.command} warm_up")
    _find_files(work, options)
    code = _code(work, part, options.file)
    if options.file:
        say(f"Using {options.file.name} in place of {part.file}.\n")
    with inside(work.folder):
        if part is EIGHT_WAYS:
            return _compare_grids(code, options)
        refuse(options, "number moves scen all", ONLY_FOR_GRIDS)
        case = chosen_case(work.suite, options.map, options.start, options.goal)
        for block in comparison(code, [case] if case else work.suite.examples, options.scale):
            say_wrapped(f"{block}\n")
    return True


def _implied_part(work: Workspace, options: Namespace) -> str | None:
    """Nobody should have to name eight_ways, when their options can mean nothing else."""
    is_grid = options.number is not None or (options.map and options.map.suffix.lower() == ".map")
    return EIGHT_WAYS.name if is_grid and EIGHT_WAYS.name in work.suite.parts else None


def _compare_grids(code: Code, options: Namespace) -> bool:
    refuse(options, "scale", "is only for the main part")
    if not options.map:
        refuse(options, "scen", "needs the map that goes with it: add --map FILE.map")
    case = _grid_case(code, options)
    listed = []
    if options.scen:
        refuse(options, "moves", "does not go with --scen, whose lengths are for eight moves")
        listed = read_file(options.scen, partial(parse_scenarios, rows=case.map))
        if not (options.start or options.goal):
            case = max(listed, key=lambda scenario: scenario.length).case
    name = options.map.name if options.map else f"Map number {options.number}"
    say(f"{name}: {case.width} wide, {len(case.map)} high, {case.moves} moves.\n")
    for block in grid_comparison(code, case):
        say_wrapped(f"{block}\n")
    if not options.map:
        say(f"To see this map again, add --number {options.number}")
    if not listed:
        return True
    report, all_match = scenario_check(code, listed, every=options.all)
    say_wrapped(report)
    return all_match


def _grid_case(code: Code, options: Namespace) -> Case:
    if options.map:
        refuse(options, "number", "chooses a random map, so it does not go with --map")
    elif options.number is None:
        options.number = random.SystemRandom().randrange(10_000)
    rows = chosen_grid(code, options.map, options.number)
    return grid_case(rows, options.start, options.goal, options.moves or 8)


def _code(work: Workspace, part: Part, copy: Path | None = None) -> Code:
    if copy:
        return work.code._replace(sources=work.code.sources | {part.file: read_file(copy, str)})
    if part.file not in work.code.sources:
        raise BadInput(f"There is no {part.file} in {work.folder}. It must have exactly that name.")
    return work.code


def _find_files(work: Workspace, options: Namespace) -> None:
    """A file is looked for where the command was typed, and then in the student's folder."""
    for name, path in vars(options).items():
        if isinstance(path, Path):
            in_folder = not os.path.exists(path) and os.path.exists(work.folder / path)
            setattr(options, name, work.folder / path if in_folder else path.absolute())


def _has_screen() -> bool:
    """Without one, Python would take over the terminal with a text browser."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(map(os.environ.get, signs))
