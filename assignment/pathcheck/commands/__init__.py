"""What `python test_path_planning.py` does."""

import os
import sys


def main(script: str) -> int:
    """Run the command line for this test file, and return the exit status."""
    # Python looks in the student's folder first, where a copy.py or random.py would hide its own.
    folder = os.path.dirname(os.path.realpath(script))
    sys.path.sort(key=lambda entry: os.path.realpath(entry) == folder)

    from pathcheck.commands.cli import run

    return run(script, sys.argv[1:])
