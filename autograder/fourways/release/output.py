"""Put a release in its folder, over an earlier one only if nothing there would be lost."""

import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from fourways.errors import UserError
from fourways.files import DESKTOP_LITTER, PARTIAL, clear_partials, write_file, write_folder

MANIFEST = ".fourways-release.json"
LOCK = ".fourways-release.lock"
FORMAT = 1
DISPOSABLE = {*DESKTOP_LITTER, "__pycache__", ".mypy_cache", ".pytest_cache"}

Fingerprint = tuple[str, str]  # a file's name and its SHA-256


class Manifest(msgspec.Struct):
    """The files that releases wrote here, and so may replace."""

    format: int
    files: list[Fingerprint] = []


def check_replaceable(out: Path) -> set[Fingerprint]:
    """What `out` holds, provided that a release wrote all of it and nobody has changed it."""
    nearest = next(path for path in (out, *out.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise UserError(f"{nearest} is not a folder. Give --out a new or empty folder.")
    if not os.access(nearest, os.W_OK):
        raise UserError(f"{nearest} cannot be written to. Give --out a folder of your own.")
    written = _written(out)
    names = {name for name, _ in written}
    found = set()
    for path in _files_in(out):
        name = path.relative_to(out).as_posix()
        ours = name in names and path.is_file() and not path.is_symlink()
        if not ours or (mark := _fingerprint(name, path.read_bytes())) not in written:
            why = "has changed since it was released" if ours else "was not written by a release"
            raise UserError(
                f"{path} {why}, and releasing there would lose it. Nothing was changed. "
                "Give --out a new or empty folder."
            )
        found.add(mark)
    return found


def write_release(out: Path, files: Mapping[str, bytes]) -> None:
    is_new = not out.exists()
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / LOCK, timeout=0):
            try:
                _replace(out, files)
            finally:
                clear_partials(out)
    except Timeout:
        raise UserError(f"Another release is writing to {out}. Let it finish first.") from None
    except OSError as error:
        if is_new:
            shutil.rmtree(out, ignore_errors=True)
        raise OSError(error.errno, error.strerror, str(out)) from error


def _replace(out: Path, files: Mapping[str, bytes]) -> None:
    """Write everything aside, move all the old away, then move the new in.

    Wherever this is cut short, no file is half written, two terms are never mixed, and the
    manifest covers what is there. `out` itself stays, as it may be a mount or a working directory.
    """
    old_files = check_replaceable(out)
    new_files = {_fingerprint(name, data) for name, data in files.items()}
    new, old = out / f".new{PARTIAL}", out / f".old{PARTIAL}"
    clear_partials(out)
    write_folder(new, files)
    old.mkdir()
    _write_manifest(out, old_files | new_files)
    for name in sorted({name.partition("/")[0] for name, _ in old_files | new_files}):
        if (out / name).exists():
            (out / name).rename(old / name)
    for entry in sorted(new.iterdir()):
        entry.rename(out / entry.name)
    _write_manifest(out, new_files)


def _files_in(folder: Path, top: bool = True) -> Iterable[Path]:
    for path in sorted(folder.iterdir()) if folder.exists() else ():
        bookkeeping = top and (path.name in (MANIFEST, LOCK) or path.match(f".*{PARTIAL}"))
        if not bookkeeping and path.name not in DISPOSABLE:
            is_folder = path.is_dir() and not path.is_symlink()
            yield from _files_in(path, top=False) if is_folder else [path]


def _written(out: Path) -> set[Fingerprint]:
    if not (out / MANIFEST).exists():
        return set()
    with suppress(msgspec.DecodeError):
        manifest = msgspec.json.decode((out / MANIFEST).read_bytes(), type=Manifest)
        if manifest.format == FORMAT:
            return set(manifest.files)
    raise UserError(
        f"{out / MANIFEST} is damaged, or from a newer version of Fourways. Nothing was changed. "
        "Give --out a new or empty folder."
    )


def _write_manifest(out: Path, files: set[Fingerprint]) -> None:
    write_file(out / MANIFEST, msgspec.json.encode(Manifest(FORMAT, sorted(files))))


def _fingerprint(name: str, data: bytes) -> Fingerprint:
    return name, sha256(data).hexdigest()
