"""A folder in memory, for code that loads a map or keeps a log.

This is a courtesy and not a guard: it is the kernel that refuses the real files.
"""

import builtins
import errno
import io
import os
import stat
from typing import Any, NamedTuple

from . import limits

HOME = "/submission"


class File(io.BytesIO):
    """It outlives `close`. Its beginning can be read back, and the rest is dropped."""

    def write(self, data: Any) -> int:
        return super().write(data) if self.tell() < limits.WRITTEN_FILE else len(data)

    def close(self) -> None:
        pass


class Entry(NamedTuple):
    """As much of `os.DirEntry` as pathlib and `os.walk` use."""

    name: str
    path: str

    def is_dir(self, follow_symlinks: bool = True) -> bool:
        return False

    def is_file(self, follow_symlinks: bool = True) -> bool:
        return True

    def is_symlink(self) -> bool:
        return False

    def is_junction(self) -> bool:
        return False


class Entries(list[Entry]):
    def __enter__(self) -> Any:
        return iter(self)

    def __exit__(self, *error: object) -> None:
        pass


class Folder:
    """Files go by their last name alone, so `maps/mine.txt` is found however it was handed in."""

    def __init__(self) -> None:
        self._files: dict[str, File] = {}
        self._folders = {"", os.path.basename(HOME)}

    def install(self) -> None:
        """Call this before importing pathlib, which on Python 3.10 keeps the functions it finds.

        It keeps them in a class, so they must be methods that are bound already.
        """
        vars(builtins)["open"] = vars(io)["open"] = self.open
        vars(os).update(
            stat=self.stat,
            lstat=self.stat,
            access=self.access,
            listdir=self.listdir,
            scandir=self.scandir,
            mkdir=self.mkdir,
            remove=self.remove,
            unlink=self.remove,
            utime=self.utime,
            getcwd=self.getcwd,
            chdir=self.chdir,
        )

    def fill(self, texts: dict[str, str]) -> None:
        for path, text in texts.items():
            self._files[_name(path)] = File(text.encode(errors="replace"))

    def open(
        self,
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        closefd: bool = True,
        opener: object = None,
    ) -> Any:
        raw: Any
        if "r" not in mode:
            raw = self._files.setdefault(_name(file), File())
            if "w" in mode:
                raw.truncate(0)
            raw.seek(0, io.SEEK_END)
        elif "+" in mode:
            raw = self._files[self._existing(file)]
            raw.seek(0)
        else:
            raw = io.BytesIO(self._files[self._existing(file)].getvalue())
        raw.name = file
        if "b" in mode:
            return raw
        return io.TextIOWrapper(raw, encoding or "utf-8", errors, newline, write_through=True)

    def stat(self, path: Any, **options: object) -> os.stat_result:
        if _name(path) in self._folders:
            kind, size = stat.S_IFDIR, 0
        else:
            kind, size = stat.S_IFREG, len(self._files[self._existing(path)].getvalue())
        return os.stat_result((kind | 0o755, 0, 0, 1, 0, 0, size, 0, 0, 0))

    def access(self, path: Any, mode: int, **options: object) -> bool:
        return os.path.exists(path)

    def listdir(self, path: Any = ".") -> list[str]:
        return sorted(self._files)

    def scandir(self, path: Any = ".") -> Entries:
        return Entries(Entry(name, os.path.join(path, name)) for name in self.listdir())

    def mkdir(self, path: Any, mode: int = 0, **options: object) -> None:
        self._folders.add(_name(path))

    def remove(self, path: Any, **options: object) -> None:
        del self._files[self._existing(path)]

    def utime(self, path: Any, *times: object, **options: object) -> None:
        self.open(path, "ab")  # for `Path.touch`

    def getcwd(self) -> str:
        return HOME

    def chdir(self, path: Any) -> None:
        pass

    def _existing(self, path: Any) -> str:
        if _name(path) not in self._files:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))
        return _name(path)


def _name(path: Any) -> str:
    text = str(path) if isinstance(path, int) else os.fsdecode(path)
    return os.path.basename(os.path.abspath(text.replace("\\", "/")))
