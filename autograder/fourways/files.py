"""Write files whole or not at all, and never over someone else's."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from fourways.errors import UserError

# Work in progress has a fixed, hidden name, so the next run clears what a killed one left.
PARTIAL = ".partial"
DESKTOP_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def to_disk(name: str) -> str:
    """A name as this Python must spell it for the disk to hold UTF-8, whatever the locale."""
    return os.fsdecode(name.encode(errors="surrogateescape"))


def from_disk(name: str) -> str:
    """The reverse. It serves for the command line too."""
    return os.fsencode(name).decode(errors="surrogateescape")


def write_file(path: Path, data: bytes | str) -> None:
    """Replace `path` in one step. Text is written as UTF-8, with its line ends as they are."""
    partial = _partial(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        try:
            partial.write_bytes(data.encode(errors="replace") if isinstance(data, str) else data)
            partial.replace(path)
        except BaseException:
            partial.unlink(missing_ok=True)
            raise
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def write_folder(path: Path, files: Mapping[str, bytes]) -> None:
    """Make `path` hold just these files. It is never seen with some old and some new."""
    new = _partial(path)
    old = _partial(new)
    _remove(new, old)
    try:
        new.mkdir(parents=True)
        for name, data in files.items():
            file = new / to_disk(name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        if path.exists():
            path.rename(old)
        new.rename(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        if old.exists() and not path.exists():
            old.rename(path)
        _remove(new, old)


def read_folder(path: Path) -> dict[str, bytes]:
    """Every file under `path`, by relative name. A folder that is not there holds none."""
    files = sorted(file for file in path.rglob("*") if file.is_file())
    return {from_disk(file.relative_to(path).as_posix()): file.read_bytes() for file in files}


def clear_partials(folder: Path) -> None:
    _remove(*folder.glob(f".*{PARTIAL}"))


def check_output_folder(path: Path, marker: str) -> None:
    """Refuse a folder that holds anything, unless the file `marker` shows that we made it."""
    if not path.exists() or (path / marker).exists():
        return
    if not path.is_dir():
        raise UserError(f"{path} is a file. Give --out a new or empty folder.")
    names = {entry.name for entry in path.iterdir()} - DESKTOP_LITTER
    if others := sorted(name for name in names if not name.endswith(PARTIAL)):
        raise UserError(
            f"{path} holds files that this command did not make, such as {others[0]!r}. "
            "Nothing was changed. Give --out a new or empty folder."
        )


def _partial(path: Path) -> Path:
    return path.with_name(f".{path.name}{PARTIAL}")


def _remove(*paths: Path) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
