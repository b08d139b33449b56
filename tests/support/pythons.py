"""Other versions of Python on this machine."""

import shutil
import subprocess
from pathlib import Path

import pytest


def find_python(version):
    pyenv = Path.home().glob(f".pyenv/versions/{version}.*/bin/python")
    for python in filter(None, [shutil.which(f"python{version}"), *pyenv]):
        if subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return python
    return pytest.skip(f"Python {version} is not installed")
