"""An assessment as the student reads it: the one thing to fix first, the rest, then the marks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from textwrap import indent
from typing import NamedTuple

from pathcheck.parts import PART_OF, TASKS
from pathcheck.render.pictures import crash_lines
from pathcheck.render.text import WIDTH, diagnosis_text, table, wrap
from pathcheck.result import Assessment, Diagnosis, FunctionResult
from pathcheck.text import number

HELD = (
    "Held checks are neither passed nor failed: the checker could not watch that search, so it "
    "leaves them for staff to decide. Make the search visible and you get the points at once."
)


class Line(NamedTuple):
    text: str = ""
    style: str = ""  # "heading", or a function's status


class Item(NamedTuple):
    """One thing to fix."""

    title: str
    full: str
    brief: str


def first_failure(assessment: Assessment) -> tuple[str, Diagnosis] | None:
    """The first diagnosis that comes with a case, and its function."""
    return next((pair for pair in _diagnoses(assessment) if pair[1].case_number), None)


def all_clear(assessment: Assessment) -> bool:
    passing = all(result.status == "passing" for result in assessment.functions.values())
    return passing and not any(problem.stops_python for problem in assessment.problems)


@dataclass(frozen=True)
class Reporter:
    tiles: Mapping[str, int]
    command: str  # what runs the test file
    plain: bool
    width: int = WIDTH  # of the text under a heading

    def to_fix(self, assessment: Assessment, *, in_full: bool = False) -> list[Line]:
        """The first thing in full, and the others briefly unless `in_full`."""
        lines = []
        for place, item in enumerate(self._items(assessment)):
            heading = f"Also to fix: {item.title}" if place else f"Fix this first: {item.title}"
            body = item.brief if place and not in_full else item.full
            lines += [Line(heading, "heading"), Line(indent(body, "  ")), Line()]
        waiting = [name for name, f in assessment.functions.items() if f.status == "not_started"]
        if waiting and not lines:
            lines = [Line(f"Next: {waiting[0]}", "heading")]
            lines += [Line(indent(wrap(not_started(waiting[0]), self.width), "  ")), Line()]
        return lines

    def diagnosis(self, function: str, diagnosis: Diagnosis) -> str:
        text = diagnosis_text(diagnosis, self.tiles, plain=self.plain, width=self.width)
        if diagnosis.case_number is None:
            return f"{text}\n\n{self._rerun(function, diagnosis)}"
        case = f"{function} --case {diagnosis.case_number}"
        commands = [self._rerun(function, diagnosis)]
        if diagnosis.expanded:
            commands.append(f"Watch it replay:  {self.command} replay {case}")
        commands.append(f"See your prints:  {self.command} debug {case}")
        return f"{text}\n\n" + "\n".join(commands)

    def _items(self, assessment: Assessment) -> Iterator[Item]:
        stopping = {problem.file for problem in assessment.problems if problem.stops_python}
        by_file: dict[str, list[str]] = {}
        for problem in assessment.problems:
            by_file.setdefault(problem.file, []).append(wrap(problem.message, self.width))
        files = [Item(file, *["\n\n".join(texts)] * 2) for file, texts in by_file.items()]

        yield from (item for item in files if item.title in stopping)
        for name, found in _diagnoses(assessment):
            if found.code == "syntax_error" and PART_OF[name].file in stopping:
                continue  # said already, with the file
            brief = [wrap(found.message, self.width), *crash_lines(found)[-2:]]
            brief.append(self._rerun(name, found))
            yield Item(name, self.diagnosis(name, found), "\n".join(brief))
        yield from (item for item in files if item.title not in stopping)

    def _rerun(self, function: str, diagnosis: Diagnosis) -> str:
        if diagnosis.case_number is None:
            return f"Check it again:   {self.command} {function}"
        return f"Rerun this case:  {self.command} {function} --case {diagnosis.case_number}"


def marks(assessment: Assessment, width: int = WIDTH) -> list[Line]:
    results = assessment.functions
    marked: list[tuple[str, FunctionResult | Assessment]] = [
        *results.items(),
        ("Total", assessment),
    ]
    digits = max(len(number(m.max_score)) for _, m in marked)
    rows = [(name, f"{number(m.score)} / {number(m.max_score):>{digits}}") for name, m in marked]
    *functions, total = table(rows).split("\n")
    lines = [
        Line(f"  {row}   {_standing(result)}", result.status)
        for row, result in zip(functions, results.values(), strict=True)
    ]
    lines.append(Line(f"  {total}", "heading"))
    if any(check.status == "held" for result in results.values() for check in result.checks):
        lines += [Line(), Line(wrap(HELD, width))]
    return lines


def not_started(function: str) -> str:
    task = TASKS[function]
    advice = (
        f"{function} is not started. Write it in {PART_OF[function].file}: see "
        f'"{task.section}" in the handout.'
    )
    if task.role == "search":
        advice += " If you have written it, find out why it never gets beyond the start cell."
    return advice


def _diagnoses(assessment: Assessment) -> list[tuple[str, Diagnosis]]:
    return [
        (name, diagnosis)
        for status in ("failing", "held")
        for name, result in assessment.functions.items()
        if result.status == status
        for diagnosis in result.diagnoses
    ]


def _standing(result: FunctionResult) -> str:
    if result.status in ("passing", "not_started"):
        return result.status.replace("_", " ")
    if all(check.status == "failed" for check in result.checks):
        return "failing"
    groups = {
        word: [check.name for check in result.checks if check.status == status]
        for status, word in (("failed", "failing"), ("held", "held"))
    }
    return "; ".join(f"{word}: {', '.join(names)}" for word, names in groups.items() if names)
