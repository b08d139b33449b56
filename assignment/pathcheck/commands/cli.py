"""Runs the command that the student typed. The status is 1 for a failure, 2 for bad input."""

import os
import sys
from pathlib import Path

from pathcheck.commands.arguments import named_functions, parse_arguments
from pathcheck.commands.check import check_all, check_some, debug
from pathcheck.commands.console import say, say_wrapped
from pathcheck.commands.inputs import BadInput
from pathcheck.commands.workspace import Workspace


def run(script: str, words: list[str]) -> int:
    try:
        return 0 if _dispatch(Workspace(Path(script)), words) else 1
    except BadInput as error:
        say_wrapped(str(error))
        return 2
    except KeyboardInterrupt:
        say("\nStopped.")
        return 130
    except BrokenPipeError:  # as after `| head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _dispatch(work: Workspace, words: list[str]) -> bool:
    options = parse_arguments(words, work.suite, work.command)
    if options.action in ("replay", "compare"):
        from pathcheck.commands import experiments  # late, to keep a plain check quick

        if options.action == "replay":
            return experiments.replay(work, options)
        return experiments.compare(work, options)
    functions = named_functions(work.suite, options.name, options.case)
    if options.action == "debug":
        return debug(work, functions, options.case)
    return check_some(work, functions, options.case) if functions else check_all(work)
