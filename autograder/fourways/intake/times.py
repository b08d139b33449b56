"""Read the times that platforms write. A file's own date is never used."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from fourways.term.model import LatePolicy

YEAR_FIRST = re.compile(r"\d{4}[-/]\d\d?[-/]\d\d?")
MONTH_NAME = re.compile(r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", re.IGNORECASE)


def read_time(text: str) -> datetime | None:
    """None unless the day, month, year and time are all there, and in no doubtful order."""
    from dateutil import parser

    text = text.strip()
    named = MONTH_NAME.search(text) and re.search(r"\d{4}", text)
    if len(text) > 100 or ":" not in text or not (named or YEAR_FIRST.match(text)):
        return None
    try:
        time = parser.parse(text, tzinfos=_stated_zone, default=datetime(2000, 1, 1))
        return time if 2000 < time.year < 3000 else None
    except (ValueError, OverflowError):
        return None


def _stated_zone(_abbreviation: str | None, offset: int | None) -> tzinfo | None:
    """An abbreviation other than UTC is no zone: CST alone is three of them."""
    return None if offset is None else timezone(timedelta(seconds=offset))


def course_zone(late: LatePolicy) -> tzinfo | None:
    """The zone of times that are written without one."""
    return ZoneInfo(late.zone) if late.zone else late.due.tzinfo if late.due else None
