"""What each layout is given, and what it gives back."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from fourways.intake.limits import CODE_BYTES, Refusal
from fourways.intake.listing import DAMAGE, open_entry
from fourways.intake.model import Entry, Student, Unassigned
from fourways.intake.programs import is_program
from fourways.intake.unpack import ARCHIVES, OTHER_ARCHIVES
from pathcheck.text import decode


class Folder:
    """A folder of the download, on disk or in the zip."""

    def __init__(self, name: str, source: Path, entries: Iterable[Entry]) -> None:
        self.name = name
        self.source = source
        self.entries = [entry for entry in entries if entry.path]
        # Everything under each name, apart from junk, links and the like at this level.
        self.children: dict[str, list[Entry]] = defaultdict(list)
        self.skipped: list[Entry] = []
        for entry in self.entries:
            child, slash, _ = entry.path.partition("/")
            if slash or entry.kind in ("file", "folder", "unreadable"):
                self.children[child].append(entry)
            else:
                self.skipped.append(entry)
        self.children = dict(self.children)

    def is_file(self, child: str) -> bool:
        return all(entry.path == child and entry.kind == "file" for entry in self.children[child])

    def contents(self, child: str, file_name: str | None = None) -> list[Entry]:
        """What is inside a folder. A file stands for itself, under `file_name` if one is given."""
        if self.is_file(child):
            return [entry._replace(path=file_name or child) for entry in self.children[child]]
        return [entry._replace(path=entry.path[len(child) + 1 :]) for entry in self.children[child]]

    def inside(self, child: str) -> "Folder":
        return Folder(child, self.source, self.contents(child))

    def may_hold_code(self, child: str) -> bool:
        return any(
            is_program(entry.path) or entry.path.lower().endswith(ARCHIVES + OTHER_ARCHIVES)
            for entry in self.children[child]
        )

    def text(self, child: str, limit: int = CODE_BYTES) -> str:
        """The start of a file. Nothing, if it is not there or cannot be read."""
        if child not in self.children or not self.is_file(child):
            return ""
        entry = self.children[child][-1]
        try:
            with open_entry(self.source, entry) as stream:
                return decode(stream.read(min(entry.size, limit)))
        except (*DAMAGE, Refusal):
            return ""

    def named_like(self, pattern: re.Pattern[str]) -> dict[str, re.Match[str]]:
        """The names that fit, unless most of the code lies under names that do not."""
        fits = {name: found for name in self.children if (found := pattern.fullmatch(name))}
        others = sum(name not in fits and self.may_hold_code(name) for name in self.children)
        return fits if len(fits) >= others else {}


@dataclass
class Attempt:
    student: Student  # its id is not yet safe or unique
    names: list[str] = field(default_factory=list)  # the folder's children that it accounts for
    entries: list[Entry] = field(default_factory=list)
    written_time: str = ""  # as the platform wrote it
    time: datetime | None = None  # read from that; with a zone only if the platform gave one
    late: bool | None = None
    serial: int | None = None
    notes: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    layout: str = ""  # of its section, in a download that has sections

    def take(self, folder: Folder, child: str, file_name: str | None = None) -> None:
        self.names.append(child)
        self.entries += folder.contents(child, file_name)


@dataclass
class Reading:
    layout: str
    attempts: list[Attempt]
    own_files: tuple[str, ...] = ()  # the platform's, such as an index
    unassigned: list[Unassigned] = field(default_factory=list)  # below the top; the rest is implied


def numbered_id(name: str, number: str) -> str:
    """The number keeps namesakes apart, and the name lets a person find the file."""
    return "_".join([*re.findall(r"[^\s,]+", name), number])
