"""The server that runs mypy. It reads student code and never runs it."""

import json
import os
import re
import resource
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from pathcheck.watch.source import Source

from . import limits
from .confine import NO_CORE, lower_limit
from .server import read_request, send_line, serve

MAX_LINES = 100
# Whether a package is installed depends on the machine, and the checker reports such imports.
OPTIONS = ("--config-file=", "--no-site-packages", "--ignore-missing-imports", "--no-error-summary")
# A student's file under one of these names would replace mypy's idea of the standard library.
RESERVED = {
    *sys.stdlib_module_names,
    *("_typeshed", "typing_extensions", "mypy_extensions", "__init__", "__builtins__"),
}
OPENING_COMMENTS = re.compile(r"\A(?:[\s\\\ufeff]|#.*)*")


def main() -> None:
    import_module("mypy.main")
    with tempfile.TemporaryDirectory(prefix="fourways-mypy-") as scratch:
        serve(partial(_check, Path(scratch)))


def _check(scratch: Path, channel: int) -> None:
    from mypy import api

    lower_limit(resource.RLIMIT_CORE, NO_CORE)
    with suppress(ValueError):  # macOS may refuse; the grader also watches memory from outside
        lower_limit(resource.RLIMIT_DATA, limits.MYPY_MEMORY)
    number, file, sources = read_request(channel)
    try:
        _write(scratch / "work", number, sources)
        output, errors, status = api.run([*OPTIONS, f"--cache-dir={scratch / 'cache'}", file])
    except Exception as error:
        output, errors, status = "", repr(error), 2
    lines = [line[:300] for line in (output + errors).splitlines()[:MAX_LINES]]
    send_line(channel, json.dumps([status, lines], ensure_ascii=False))


def _write(folder: Path, number: int, sources: dict[str, str]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    os.chdir(folder)
    for file, text in sources.items():
        module = file.removesuffix(".py")
        if module.isidentifier() and module not in RESERVED:
            # The cache knows a file by its time and its text. With both new, it can only ever
            # supply the standard library, and never another student's result.
            text = _without_settings("\n".join(Source(file, text).lines))
            Path(file).write_text(f"{text}\n# {number}\n", errors="replace")
            os.utime(file, (number, number))


def _without_settings(text: str) -> str:
    """No `# mypy:` lines, and no opening comments, where `# type: ignore` covers the whole file."""
    text = OPENING_COMMENTS.sub(lambda opening: re.sub(r"#.*|[\\\ufeff]", "", opening[0]), text)
    return re.sub(r"(?m)^# mypy:", "#", text)
