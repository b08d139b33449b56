"""Read a handin's files into memory, through any archives, within the limits."""

import gzip
import tarfile
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from io import BytesIO
from posixpath import join, splitext
from tempfile import SpooledTemporaryFile
from typing import IO
from zipfile import ZipFile

from fourways.intake import limits
from fourways.intake.limits import MB, Refusal, megabytes
from fourways.intake.listing import DAMAGE, list_tar, list_zip, open_entry, open_member
from fourways.intake.model import Entry, Handin

Opener = Callable[[Entry], AbstractContextManager[IO[bytes]]]

GZIPPED = (".tar.gz", ".tgz")
ARCHIVES = (".zip", ".tar", *GZIPPED)
OTHER_ARCHIVES = (".rar", ".7z", ".bz2", ".xz", ".gz")


class Unpacked:
    """A handin's files by path, an archive standing as a folder. Raises `Refusal`."""

    def __init__(self, handin: Handin) -> None:
        self.files: dict[str, bytes] = {}
        self.skipped: list[Entry] = []  # junk, links, and paths that lead out of an archive
        self.archives: list[str] = []
        self.damaged: list[str] = []  # archives that could not be opened
        self._count = self._bytes = self._archive_bytes = self._index_bytes = 0
        self._read(handin.entries, partial(open_entry, handin.source), "", 0)

    def _read(self, entries: Sequence[Entry], opener: Opener, folder: str, depth: int) -> None:
        for listed in entries:
            entry = listed._replace(path=join(folder, listed.path))
            if entry.path.count("/") > limits.FOLDER_DEPTH:
                raise Refusal(f"Its folders are nested more than {limits.FOLDER_DEPTH} deep.")
            if len(entry.path) > limits.PATH_LENGTH:
                raise Refusal(f"A path in it is over {limits.PATH_LENGTH:,} characters long.")
            if entry.kind == "unreadable":
                raise Refusal(
                    f"{entry.path or 'Its folder'} cannot be read. Check its permissions."
                )
            if entry.kind == "file":
                self._read_file(entry, opener, depth)
            elif entry.kind != "folder":
                self.skipped.append(entry)

    def _read_file(self, entry: Entry, opener: Opener, depth: int) -> None:
        self._count += 1
        if self._count > limits.FILES:
            raise Refusal(f"It holds more than {limits.FILES:,} files.")
        name = entry.path.lower()
        try:
            with opener(entry) as stream:
                if name.endswith(ARCHIVES):
                    self._read_archive(entry, stream, depth + 1)
                else:
                    self._keep(entry, stream)
        except DAMAGE as error:
            if not name.endswith(ARCHIVES):
                reason = getattr(error, "strerror", None) or "it is damaged"
                raise Refusal(f"{entry.path} cannot be read: {reason}.") from error
            self.damaged.append(entry.path)

    def _keep(self, entry: Entry, stream: IO[bytes]) -> None:
        self._bytes += entry.size
        if self._bytes > limits.BYTES:
            limit = megabytes(limits.BYTES)
            raise Refusal(f"With {entry.path}, it is over the limit of {limit} unpacked.")
        data = stream.read(entry.size)
        path = entry.path
        if self.files.get(path, data) != data:  # an archive can hold one name twice
            stem, extension = splitext(path)
            path = f"{stem} ({self._count}){extension}"
        self.files[path] = data

    def _read_archive(self, entry: Entry, stream: IO[bytes], depth: int) -> None:
        if depth > limits.ARCHIVE_DEPTH:
            raise Refusal(f"Its archives are nested more than {limits.ARCHIVE_DEPTH} deep.")
        name = entry.path.lower()
        with _Copy(self._count_index) as copy:
            unzipped = gzip.GzipFile(fileobj=stream) if name.endswith(GZIPPED) else stream
            while chunk := unzipped.read(MB):
                self._archive_bytes += copy.write(chunk)
                if self._archive_bytes > limits.ARCHIVE_BYTES:
                    raise Refusal(f"Its archives are over {megabytes(limits.ARCHIVE_BYTES)}.")
            copy.seek(0)
            entries, opener = _open_zip(copy) if name.endswith(".zip") else _open_tar(copy)
            copy.on_read = None
            self.archives.append(entry.path)
            self._read(entries, opener, entry.path, depth)

    def _count_index(self, size: int) -> None:
        self._index_bytes += size
        if self._index_bytes > limits.ARCHIVE_INDEX_BYTES:
            raise Refusal("Its archives list too many entries.")


class _Copy(SpooledTemporaryFile[bytes]):
    """An archive to seek in. It reports each read beforehand, so that a vast index is refused."""

    def __init__(self, on_read: Callable[[int], None]) -> None:
        super().__init__(max_size=10 * MB)
        self.on_read: Callable[[int], None] | None = on_read

    def read(self, size: int = -1, /) -> bytes:
        if self.on_read:
            self.on_read(max(size, 0))
        return super().read(size)

    def seekable(self) -> bool:  # Python 3.10's lacks it, and zipfile asks
        return True


def _open_zip(copy: IO[bytes]) -> tuple[list[Entry], Opener]:
    archive = ZipFile(copy)
    return list_zip(archive), partial(open_member, archive)


def _open_tar(copy: IO[bytes]) -> tuple[list[Entry], Opener]:
    archive = tarfile.TarFile(fileobj=copy)
    members = archive.getmembers()

    def open_file(entry: Entry) -> IO[bytes]:
        return archive.extractfile(members[int(entry.place)]) or BytesIO()

    return list_tar(members), open_file
