"""What a cell shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape

from pathcheck.render.html import diagnosis_html, viewer_assets
from pathcheck.render.report import HELD
from pathcheck.render.text import printable
from pathcheck.result import FunctionResult
from pathcheck.text import number

SIGNS = {"passed": "✔", "failed": "✘", "held": "?"}


@dataclass(frozen=True, repr=False)
class Picture:
    """Jupyter shows the HTML and stores both. nbgrader reads a test cell's text as its mark."""

    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


def picture(text: str, html: str) -> Picture:
    return Picture(text, viewer_assets() + html)


def headline(function: str, result: FunctionResult) -> str:
    points = f"{number(result.score)} of {number(result.max_score)} points"
    return f"{function}: {result.status.replace('_', ' ')}, {points}"


def mark_picture(
    function: str, result: FunctionResult, tiles: Mapping[str, int], notes: Sequence[str] = ()
) -> Picture:
    # nbgrader gives up on a notebook whose mark is over the maximum, however little.
    mark = str(float(min(result.score, result.max_score)))
    lines = [f"<h4>{escape(headline(function, result))}</h4>", *map(paragraph, notes)]
    if result.status == "not_started":
        return Picture(mark, "".join(lines))
    checks = (f"{SIGNS[check.status]}&nbsp;{check.name}" for check in result.checks)
    lines.append(f"<p>{' &emsp; '.join(checks)}</p>")
    if any(check.status == "held" for check in result.checks):
        lines.append(paragraph(HELD))
    if not result.diagnoses:
        return Picture(mark, "".join(lines))
    lines += [diagnosis_html(diagnosis, tiles, function) for diagnosis in result.diagnoses]
    return picture(mark, "".join(lines))


def paragraph(text: str) -> str:
    """On one line, so that in a Markdown cell too all of it is read as HTML, and stays text."""
    body = escape(printable(text)).replace("\n", "<br>")
    return f'<p style="white-space: pre-wrap">{body}</p>'
