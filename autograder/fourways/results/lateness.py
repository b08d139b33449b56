"""How late a submission is, by the platform's word and never by the dates on its files."""

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from math import ceil
from typing import Literal

from fourways.intake.model import Delivery
from fourways.intake.times import course_zone
from fourways.results.adjustments import Adjustment, moment
from fourways.term.model import LatePolicy
from fourways.wording import counted
from pathcheck.text import number

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Lateness:
    # flagged: the platform calls it late and gives no time. unknown: it gives neither.
    status: Literal["no_deadline", "on_time", "late", "flagged", "unknown"]
    note: str = ""
    days: int = 0
    percent: float = 0  # of the mark earned
    undecided: bool = False  # a penalty is due, but a person must say how large


def lateness(
    delivery: Delivery | None, policy: LatePolicy, decided: dict[str, Adjustment]
) -> Lateness:
    if delivery is None:
        return Lateness("unknown")
    waived = "waiver" in decided
    time = decided["submitted"].time if "submitted" in decided else delivery.time
    due = _due(policy, decided.get("extension"))
    if time is None or due is None:
        return _untimed(delivery.late, policy, waived)

    zone = course_zone(policy)
    handed_in = f"Handed in at {moment(time.astimezone(zone))}"
    if delivery.extended and delivery.extended > due:
        due = delivery.extended
        handed_in += f", with an extension from {delivery.layout}"
    delay = time.astimezone(timezone.utc) - due
    if delay <= timedelta(minutes=policy.grace_minutes):
        within = "within the grace period" if delay > timedelta() else "on time"
        return Lateness("on_time", f"{handed_in}, {within}.")
    days = ceil(delay / DAY)
    percent = 0 if waived else min(days * policy.percent_per_day, policy.max_percent)
    penalty = f"The penalty is {number(percent)}%." if percent else "There is no penalty."
    note = (
        f"{handed_in}, due at {moment(due.astimezone(zone))}: {counted(days, 'day')} late. "
        f"{'The penalty is waived.' if waived else penalty}"
    )
    return Lateness("late", note, days, percent)


def _due(policy: LatePolicy, extension: Adjustment | None) -> datetime | None:
    """An extension never shortens the time, even once the deadline has moved past it."""
    if policy.due is None or extension is None:
        return policy.due
    # In the course's zone, so that 23:59 stays 23:59 when the clocks change.
    days_on = policy.due.astimezone(course_zone(policy)) + (extension.amount or 0) * DAY
    return max(policy.due, extension.time or days_on)


def _untimed(late: bool | None, policy: LatePolicy, waived: bool) -> Lateness:
    if late:
        why = "gives no time" if policy.due else "the term has no due time"
        outcome = "The penalty is waived." if waived else "No penalty has been taken."
        note = f"The platform marks this as late, but {why}. {outcome}"
        penalised = bool(policy.due and policy.percent_per_day)
        return Lateness("flagged", note, undecided=penalised and not waived)
    if policy.due is None:
        return Lateness("no_deadline")
    if late is None:
        return Lateness("unknown", "The download gives no time, so lateness was not judged.")
    return Lateness("on_time", "The platform gives no time, and does not mark this as late.")
