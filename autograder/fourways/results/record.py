"""The facts about one submission. Staff decisions never change them."""

import json
from dataclasses import dataclass, field, replace
from hashlib import sha256

import msgspec

from fourways.intake.model import Delivery, Student
from fourways.results.database import FORMAT
from fourways.term.model import LatePolicy, Term
from fourways.written import Written
from pathcheck.result import Assessment, FunctionResult
from pathcheck.watch.trace import Problem


@dataclass(frozen=True)
class TermStamp:
    name: str
    fingerprint: str


@dataclass(frozen=True)
class Record:
    """With no assessment, it has a refusal, a fault, or no delivery."""

    student: Student
    delivery: Delivery | None  # None: on the roster, with nothing handed in
    term: TermStamp
    files: dict[str, str] = field(default_factory=dict)  # the SHA-256 of each kept file
    notes: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()  # why a person must look before the mark can stand
    refusal: str | None = None
    fault: str | None = None  # ours, or the machine's
    assessment: Assessment | None = None
    written: Written | None = None
    format: int = FORMAT

    @property
    def functions(self) -> dict[str, FunctionResult]:
        return self.assessment.functions if self.assessment else {}

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.assessment.problems if self.assessment else ()

    @property
    def digest(self) -> str:
        """Tells this work from work that replaces it. Adjustments store it, so it is fixed."""
        return _short_hash(self.files)


def stamp(term: Term) -> TermStamp:
    """The late policy is left out: it applies when marks are added up, and needs no regrade."""
    return TermStamp(term.name, _short_hash(replace(term, late=LatePolicy())))


def file_hashes(files: dict[str, bytes]) -> dict[str, str]:
    return {name: sha256(files[name]).hexdigest() for name in sorted(files)}


def to_json(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:  # students' text may hold lone surrogates
        text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False, separators=(",", ":"))
        return text.encode(errors="replace")


def _short_hash(value: object) -> str:
    return sha256(to_json(value)).hexdigest()[:16]
