"""`results/<student>.json`, for other programs to read. docs/results.md describes it."""

from typing import Any

import msgspec

from fourways.intake.model import Delivery
from fourways.results.record import Record, to_json
from fourways.results.totals import Totals
from fourways.written import Written


def result_json(record: Record, totals: Totals) -> bytes:
    result = {
        "format": record.format,
        "student": record.student.id,
        "name": record.student.name,
        "score": totals.score,
        "max_score": totals.max_score,
        "status": totals.status,
        "complete": totals.complete,
        "pending": totals.pending,
        "code_score": totals.code,
        "late_penalty": totals.penalty,
        "lateness": totals.lateness,
        "adjustments": totals.adjustments,
        "term": record.term,
        "ids": record.student.ids,
        "group": record.student.group,
        "delivery": record.delivery and _delivery(record.delivery),
        "files": record.files,
        "notes": record.notes,
        "flags": record.flags,
        "refusal": record.refusal,
        "fault": record.fault,
        "problems": [problem._asdict() for problem in record.problems],
        "functions": {
            name: {**vars(marked), "diagnoses": record.functions[name].diagnoses}
            for name, marked in totals.functions.items()
        },
        "reflections": _reflections(record.written or Written(), totals),
    }
    return msgspec.json.format(to_json(result), indent=1) + b"\n"


def _delivery(delivery: Delivery) -> dict[str, Any]:
    """The same work gives the same result, whichever copy of the download it came in."""
    return {key: value for key, value in vars(delivery).items() if key not in ("copy", "replaced")}


def _reflections(written: Written, totals: Totals) -> dict[str, Any]:
    marks = totals.written
    return {
        **vars(written),
        "score": totals.written_so_far,
        "unmarked": marks.unmarked,
        "marks": {number: mark.points for number, mark in marks.questions.items()},
        "comments": {
            number: mark.comments for number, mark in marks.questions.items() if mark.comments
        },
    }
