"""Run the commands that users run."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent


def run(*command, status=0, **options):
    """The finished process. `status=None` accepts any exit status; a traceback never passes."""
    done = subprocess.run(
        [str(word) for word in command],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=280,
        **options,
    )
    assert status is None or done.returncode == status, done.stdout + done.stderr
    assert "Traceback (most recent call last)" not in done.stderr, done.stderr
    return done


def fourways(*arguments, **options):
    return run(BIN / "fourways", *arguments, **options)
