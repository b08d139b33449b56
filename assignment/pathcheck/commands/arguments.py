"""The command line's words and options."""

import math
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from pathlib import Path
from typing import NoReturn

from pathcheck.commands.inputs import BadInput, parse_point
from pathcheck.parts import EIGHT_WAYS, PARTS, TASKS, WARM_UP
from pathcheck.suite import Suite

OVERVIEW = """\
Checks your work. After `{command}`, you can write:

  (nothing)                check everything
  astar                    check one function
  astar --case 3           run one case again
  debug                    run the first failing case, with your prints and breakpoints
  replay                   step through the first failing case in your browser
  replay all               watch your four searches side by side
  compare                  visited, cost and steps on the handout's examples
  compare --map my_map.txt --start 0,0 --goal 5,2
  compare --scale 10       with your heuristic multiplied by 10
  compare --file other.py  with an edited copy of your file
"""
FOR_PARTS = {
    WARM_UP.name: "  warm_up                  the warm-up's board and count\n",
    EIGHT_WAYS.name: (
        "  compare eight_ways --number 7\n"
        "  compare eight_ways --map arena.map --scen arena.map.scen\n"
    ),
}
ACTIONS = ("replay", "compare", "debug")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}\nFor help: {self.prog} --help")


def parse_arguments(words: list[str], suite: Suite, command: str) -> Namespace:
    action = words[0].lower() if words and words[0].lower() in ACTIONS else "check"
    parser = _Parser(formatter_class=RawDescriptionHelpFormatter)
    parser.prog = f"{command} {action}".removesuffix(" check").replace("%", "%%")
    if action == "check":
        extras = "".join(FOR_PARTS.get(part, "") for part in suite.parts)
        parser.description = OVERVIEW.format(command=command) + extras
    add = parser.add_argument
    if action == "compare":
        add("name", nargs="?", metavar="PART", help="eight_ways, to compare its heuristics")
        add("--scale", type=_scale, metavar="K", help="multiply your heuristic by K")
        add("--file", type=Path, metavar="COPY.py", help="use this copy of your file")
        add("--scen", type=Path, metavar="FILE", help="eight_ways: check these listed lengths")
        add("--all", action="store_true", help="eight_ways: every scenario, not a sample")
    else:
        add("name", nargs="?", metavar="FUNCTION", help="only this function")
        add("--case", type=int, metavar="N", help="only the case with this number")
    if action in ("compare", "replay"):
        add("--map", type=Path, metavar="FILE", help="a map of your own")
        add("--start", type=parse_point, metavar="X,Y", help="default: the top left")
        add("--goal", type=parse_point, metavar="X,Y", help="default: the bottom right")
        add("--number", type=int, metavar="N", help="eight_ways: the random map with this number")
        add("--moves", type=int, choices=(4, 8), help="eight_ways: 8 unless you say 4")
    if action == "replay":
        add("--no-open", action="store_true", help="write the page, but open no browser")
    return parser.parse_args(words[action != "check" :], Namespace(action=action))


def named_functions(suite: Suite, name: str | None, case_number: int | None) -> list[str] | None:
    """The function with this name, or all those of a part. None stands for every function."""
    groups = {part: [task.name for task in PARTS[part].tasks] for part in suite.parts}
    names = [function for functions in groups.values() for function in functions]
    groups |= {function: [function] for function in names}
    if name is None:
        if case_number is not None:
            raise BadInput(f"Say whose case it is, for example: astar --case {case_number}")
        return None
    if (functions := groups.get(name.lower().removesuffix(".py").replace("-", "_"))) is None:
        if name.lower().endswith((".txt", ".map")):
            raise BadInput(f"To search a map of your own, write: compare --map {name}")
        raise BadInput(
            f"There is no function or command named {name}.\n"
            f"The functions: {', '.join(names)}\nThe commands: {', '.join(ACTIONS)}"
        )
    for function in functions:
        count = len(suite.cases[TASKS[function].cases])
        if case_number is not None and not 1 <= case_number <= count:
            raise BadInput(f"{function} has cases 1 to {count}. There is no case {case_number}.")
    return functions


def refuse(options: Namespace, names: str, why: str) -> None:
    """An option that would have no effect is an error, so that nobody misreads the figures."""
    for name in names.split():
        if getattr(options, name) is not None and getattr(options, name) is not False:
            raise BadInput(f"--{name} {why}.")


def _scale(text: str) -> float:
    try:
        if math.isfinite(scale := float(text)):
            return int(scale) if scale.is_integer() else scale
    except ValueError:
        pass
    raise BadInput(f"--scale needs a number, such as 0, 1.5 or 10, not {text!r}.")
