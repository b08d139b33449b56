"""List and read folders and archives alike. Nothing is extracted, and no link is followed."""

import os
import re
import stat
import tarfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from fourways.files import from_disk
from fourways.intake.junk import ENVIRONMENT, ENVIRONMENT_MARKS, is_junk
from fourways.intake.limits import FOLDER_DEPTH, Refusal
from fourways.intake.model import Entry, Kind
from fourways.intake.names import printable
from pathcheck.parts import MAIN

# All that the standard library raises for a damaged file or archive.
DAMAGE = (
    *(OSError, EOFError, ValueError, OverflowError, RuntimeError),
    *(BadZipFile, tarfile.TarError, zlib.error),
)
ENCRYPTED, UTF8_NAME = 0x1, 0x800  # a zip member's flags


def list_folder(root: Path) -> list[Entry]:
    entries = []
    waiting = [(str(root), "")]
    while waiting:
        place, prefix = waiting.pop()
        try:
            found = list(os.scandir(place))
        except OSError:
            if not prefix:
                raise
            entries.append(Entry(prefix.rstrip("/"), "unreadable"))
            continue
        in_environment = any(item.name in ENVIRONMENT_MARKS for item in found)
        for item in found:
            entry = _disk_entry(item, prefix + printable(from_disk(item.name)), in_environment)
            entries.append(entry)
            if entry.kind == "folder":
                waiting.append((item.path, entry.path + "/"))
    return sorted(entries)


def _disk_entry(item: os.DirEntry[str], path: str, in_environment: bool) -> Entry:
    holds_work = item.name == ENVIRONMENT and os.path.isfile(os.path.join(item.path, MAIN.file))
    if is_junk(item.name, in_environment, holds_work):
        return Entry(path, "junk")
    try:
        status = item.stat(follow_symlinks=False)
    except OSError:
        return Entry(path, "unreadable")
    if stat.S_ISREG(status.st_mode):
        return Entry(path, "file", status.st_size, item.path, status.st_ctime_ns)
    return Entry(path, "folder" if stat.S_ISDIR(status.st_mode) else "link")


def list_zip(archive: ZipFile) -> list[Entry]:
    return _tidied(
        Entry(_zip_name(info), _zip_kind(info), info.file_size, position)
        for position, info in enumerate(archive.infolist())
    )


def list_tar(members: list[tarfile.TarInfo]) -> list[Entry]:
    return _tidied(
        Entry(
            info.name,
            "file" if info.isreg() else "folder" if info.isdir() else "link",
            info.size,
            at,
        )
        for at, info in enumerate(members)
    )


def _zip_name(info: ZipInfo) -> str:
    if not info.flag_bits & UTF8_NAME:
        with suppress(UnicodeError):  # macOS and Linux write UTF-8 names without the flag
            return info.filename.encode("cp437").decode()
    return info.filename


def _zip_kind(info: ZipInfo) -> Kind:
    if stat.S_ISLNK(info.external_attr >> 16):
        return "link"
    return "folder" if info.filename.endswith(("/", "\\")) else "file"


def _tidied(members: Iterable[Entry]) -> list[Entry]:
    """As a folder is listed: plain paths, and one entry for each piece of junk."""
    entries, inside = set(), []
    for member in members:
        parts = [
            part for part in member.path.replace("\\", "/").split("/") if part not in ("", ".")
        ]
        if ".." in parts or re.match(r"[/\\]|[A-Za-z]:[/\\]", member.path):
            entries.add(Entry(printable(member.path.replace("/", "\\")), "outside"))
        elif parts:
            inside.append((tuple(parts), member))
    environments = {
        path[: path.index(mark)] for path, _ in inside for mark in ENVIRONMENT_MARKS if mark in path
    }
    homes = {path[:-1] for path, _ in inside if path[-1] == MAIN.file}
    for path, member in inside:
        junk = next(_junk_in(path, environments, homes), None)
        name = printable("/".join(junk or path))
        entries.add(Entry(name, "junk") if junk else member._replace(path=name))
    return sorted(entries)


def _junk_in(
    path: tuple[str, ...], environments: set[tuple[str, ...]], homes: set[tuple[str, ...]]
) -> Iterator[tuple[str, ...]]:
    for depth, name in enumerate(path[:FOLDER_DEPTH]):
        if is_junk(name, path[:depth] in environments, path[: depth + 1] in homes):
            yield path[: depth + 1]


def open_entry(source: Path, entry: Entry) -> IO[bytes]:
    if isinstance(entry.place, str):
        return open(entry.place, "rb")
    return open_member(shared_zip(source), entry)


def open_member(archive: ZipFile, entry: Entry) -> IO[bytes]:
    info = archive.infolist()[int(entry.place)]
    if info.flag_bits & ENCRYPTED:
        raise Refusal(f"{entry.path} is locked with a password.")
    # Python unpacks the other methods without a bound, however little it is asked for.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refusal(f"{entry.path} is packed by a method that ordinary zips do not use.")
    return archive.open(info)


def shared_zip(path: Path) -> ZipFile:
    """The download, opened once in each process: a forked one must not share a file position."""
    status = path.stat()
    return _open_zip(path, os.getpid(), status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1)
def _open_zip(path: Path, *_identity: int) -> ZipFile:
    return ZipFile(path)
