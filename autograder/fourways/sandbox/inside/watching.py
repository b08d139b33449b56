"""The server that runs student code: what it loads once, and what each of its children does."""

import os
import sys
from importlib import import_module

from .files import Folder

# A child can open nothing, so it needs in advance what the allowed modules import on first use.
IMPORTED_LATE = ["_strptime", "pwd", "unicodedata", "urllib.parse"]
if sys.version_info >= (3, 12):
    IMPORTED_LATE.append("_pylong")
CODECS = (
    *("ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape"),
    *("utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
)


def main(syscall_filter: str) -> None:
    os.environ.clear()
    from .confine import Confinement
    from .server import serve

    folder = Folder()
    folder.install()

    from pathcheck.watch.imports import ALLOWED_MODULES

    from .jobs import Worker, rehearse

    for name in (*ALLOWED_MODULES, *IMPORTED_LATE, *(f"encodings.{codec}" for codec in CODECS)):
        import_module(name)
    rehearse()
    sys.path.clear()
    serve(Worker(Confinement(bytes.fromhex(syscall_filter)), folder).work)
