"""Read the times that platforms write. A file's own date is never used."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from fourways.term.model import LatePolicy

YEAR_FIRST = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?")
YEAR_LAST = re.compile(r"(?<![\d:/.-])(\d\d?)([-/.])(\d\d?)\2(?:\d{4}|\d\d)\b")
YEAR = re.compile(r"\d{4}|\d-[a-z]+-\d\d ", re.IGNORECASE)  # a spreadsheet writes 25-Feb-27
CLOCK = re.compile(r"\d:\d\d|\d ?[ap]\.?m\b", re.IGNORECASE)
MONTH_NAME = re.compile(r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", re.IGNORECASE)


def read_times(texts: Iterable[str]) -> list[datetime | None]:
    """Times from one source, where a 25/02/2027 shows how to read a 04/02/2027."""
    texts = list(texts)
    orders = {_is_day_first(text) for text in texts} - {None}
    day_first = orders.pop() if len(orders) == 1 else None
    return [read_time(text, day_first) if text else None for text in texts]


def read_time(text: str, day_first: bool | None = None) -> datetime | None:
    """None unless the day, month, year and time are all there, and in no doubtful order."""
    from dateutil import parser

    text = text.strip()
    if len(text) > 100 or not CLOCK.search(text):
        return None
    if date := YEAR_LAST.search(text):
        if day_first is None and _is_day_first(text) is None and int(date[1]) != int(date[3]):
            return None
    elif not YEAR_FIRST.match(text) and not (MONTH_NAME.search(text) and YEAR.search(text)):
        return None
    try:
        time = parser.parse(
            text,
            default=datetime(2000, 1, 1),
            tzinfos=_stated_zone,
            dayfirst=bool(date and day_first),
        )
        return time if 2000 < time.year < 3000 else None
    except (ValueError, OverflowError):
        return None


def unclear_time(text: str) -> str:
    return (
        f"The time {text[:100]!r} is unclear, so lateness was not judged. "
        "Give it with adjust --submitted, and --accept."
    )


def _is_day_first(text: str) -> bool | None:
    date = YEAR_LAST.search(text)
    if date is None or (int(date[1]) > 12) == (int(date[3]) > 12):
        return None
    return int(date[1]) > 12


def _stated_zone(_abbreviation: str | None, offset: int | None) -> tzinfo | None:
    """An abbreviation other than UTC is no zone: CST alone is three of them."""
    return None if offset is None else timezone(timedelta(seconds=offset))


def course_zone(late: LatePolicy) -> tzinfo | None:
    """The zone of times that are written without one."""
    return ZoneInfo(late.zone) if late.zone else late.due.tzinfo if late.due else None
