"""What staff decide about one student's mark, apart from marking their written answers."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from fourways.wording import counted
from pathcheck.text import number

Kind = Literal["extension", "submitted", "waiver", "excusal", "accept", "mark"]
TOTAL = "total"


@dataclass(frozen=True)
class Adjustment:
    kind: Kind
    reason: str
    target: str = ""  # of a mark: "total", a function, or "function.check"
    amount: float | None = None  # a mark's points, or an extension's days
    time: datetime | None = None  # when an extension ends, or when the work came in
    work: str = ""  # the digest of the files that it was decided on

    @property
    def name(self) -> str:
        """A student has at most one adjustment by each name."""
        return self.target or self.kind

    @property
    def words(self) -> str:
        amount = self.amount or 0
        time = moment(self.time) if self.time else ""
        length = counted(amount * 24, "hour") if amount % 1 else counted(amount, "day")
        return {
            "extension": f"extension until {time}" if time else f"extension of {length}",
            "submitted": f"handed in at {time}",
            "waiver": "late penalty waived",
            "excusal": "excused",
            "accept": "flagged files accepted as graded",
            "mark": f"{self.target} set to {number(amount)}",
        }[self.kind]

    @property
    def with_reason(self) -> str:
        """For staff only."""
        return f"{self.words} ({self.reason})"


def moment(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M %Z}"


def read_adjustments(database: sqlite3.Connection, student: str) -> dict[str, Adjustment]:
    """By name."""
    rows = database.execute(
        "SELECT name, kind, reason, target, amount, time, work FROM adjustments "
        "WHERE student = ? ORDER BY name",
        (student,),
    )
    return {
        name: Adjustment(kind, reason, target, amount, time and datetime.fromisoformat(time), work)
        for name, kind, reason, target, amount, time, work in rows
    }


def save_adjustment(database: sqlite3.Connection, student: str, new: Adjustment) -> None:
    time = new.time.isoformat() if new.time else None
    database.execute(
        "REPLACE INTO adjustments (student, name, kind, reason, target, amount, time, work) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (student, new.name, new.kind, new.reason, new.target, new.amount, time, new.work),
    )


def remove_adjustment(database: sqlite3.Connection, student: str, name: str) -> None:
    database.execute("DELETE FROM adjustments WHERE student = ? AND name = ?", (student, name))
