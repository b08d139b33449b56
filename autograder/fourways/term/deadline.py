"""The due time, its zone and the late penalty."""

import re
from contextlib import suppress
from datetime import datetime, timezone
from difflib import get_close_matches
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from fourways.errors import UserError
from fourways.term.model import LatePolicy
from fourways.term.settings import shown

# "EST" and "MST" are zones too, but with no summer time: a deadline in them would be an hour out.
US_ABBREVIATION = re.compile("[ECMP][SD]T", re.IGNORECASE)


def late_policy(settings: dict[str, Any]) -> LatePolicy:
    zone = _zone(settings["zone"]) if "zone" in settings else None
    due = _due(settings["due"], zone) if "due" in settings else None
    penalty = {key[len("late.") :]: settings[key] for key in settings if key.startswith("late.")}
    return LatePolicy(due, settings.get("zone"), **penalty)


def _zone(name: str) -> ZoneInfo:
    if US_ABBREVIATION.fullmatch(name):
        raise UserError(
            f"`zone` is {shown(name)}, which does not follow the clocks through the year. "
            'Name a city in your zone, like "America/New_York" or "America/Los_Angeles".'
        )
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        zones = sorted(available_timezones())
        city = name.lower().replace(" ", "_").rpartition("/")[2]
        close = [zone for zone in zones if zone.lower().rpartition("/")[2] == city]
        close += get_close_matches(name, [zone for zone in zones if "/" in zone], n=1)
        fix = f'Did you mean "{close[0]}"?' if close else 'Name one like "America/Toronto".'
        raise UserError(f"`zone` is {shown(name)}, which is no time zone. {fix}") from error


def _due(value: object, zone: ZoneInfo | None) -> datetime:
    due = _date_and_time(value)
    if due.tzinfo:
        return due
    if zone is None:
        raise UserError(
            '`due` has no time zone. Add a line like zone = "America/Toronto", '
            f"or an offset like due = {due.isoformat()}-05:00."
        )
    offset = zone.utcoffset(due)
    if offset is None or offset != zone.utcoffset(due.replace(fold=1)):
        raise UserError(
            f"`due` falls in the hour when the clocks change in {zone.key}. Choose another time, "
            f"or add the offset that you mean, like due = {due.replace(tzinfo=zone).isoformat()}."
        )
    return due.replace(tzinfo=timezone(offset))


def _date_and_time(value: object) -> datetime:
    text = str(value).replace("Z", "+00:00")
    with suppress(ValueError):
        due = datetime.fromisoformat(text)
        if ":" in text and 2000 <= due.year < 3000:  # a bare date would mean the midnight before
            return due
    raise UserError(
        f"`due` is {shown(value)}. Give the date and the time, like due = 2027-02-04T23:59:00."
    )
