"""All that the checker needs to know of a term."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pathcheck.cases import Case

PUBLIC_SUITE = Path(__file__).with_name("suite.json")


@dataclass(frozen=True)
class Suite:
    name: str
    parts: tuple[str, ...]  # keys of `parts.PARTS`, in the order that students meet them
    tiles: dict[str, int]
    points: dict[str, float]  # by function; "mypy" too, when the term gives it points
    questions: dict[int, str]  # the prompt of each question asked
    extra_credit: tuple[int, ...]  # the questions that may be left out
    examples: tuple[Case, ...]  # the handout's
    cases: dict[str, tuple[Case, ...]]  # by `Task.cases`, smallest map first

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False) + "\n"


def read_suite(text: str) -> Suite:
    data = json.loads(text)
    return Suite(
        name=data["name"],
        parts=tuple(data["parts"]),
        tiles=data["tiles"],
        points=data["points"],
        questions={int(number): prompt for number, prompt in data["questions"].items()},
        extra_credit=tuple(data["extra_credit"]),
        examples=_cases(data["examples"]),
        cases={name: _cases(rows) for name, rows in data["cases"].items()},
    )


def _cases(rows: list[Any]) -> tuple[Case, ...]:
    return tuple(Case(*_frozen(row)) for row in rows)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
