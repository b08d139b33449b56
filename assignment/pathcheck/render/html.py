"""Maps, diagnoses and replays as HTML, with all text escaped.

A notebook that is not trusted drops styles and scripts, so all but the replay reads without them.
"""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from html import escape
from pathlib import Path

from pathcheck.cases import Case, Point
from pathcheck.render.pictures import arrows, case_caption, crash_lines, ends, legend, pictures
from pathcheck.render.replay import Search, replay_data
from pathcheck.render.text import printable
from pathcheck.result import Diagnosis

WIDE = 16  # a map with more columns than this has smaller cells
NO_SCRIPT = "The replay needs JavaScript. In a notebook, run this cell again."
_INDENTS_AND_COMMENTS = re.compile(r"^ *(//.*\n)?", re.MULTILINE)  # a class gets many copies


@cache
def viewer_assets() -> str:
    """The style and script that the fragments need. A page may hold them once or many times."""
    cards, viewer, board, player = (
        _INDENTS_AND_COMMENTS.sub("", Path(__file__).with_name(name).read_text(encoding="utf-8"))
        for name in ("cards.css", "viewer.css", "board.js", "viewer.js")
    )
    script = f'"use strict";\nconst STYLE = {json.dumps(viewer)};\n{board}{player}'
    return f"<style>{cards}</style>\n<script>(() => {{{script}}})();</script>"


def map_html(
    rows: Sequence[str],
    path: Sequence[Point] = (),
    start: Point | None = None,
    goal: Point | None = None,
) -> str:
    marks, letters = arrows(path), ends(start, goal)
    marked = {*path, *letters}
    lines = ["<tr><th></th>" + "".join(f"<th>{x}</th>" for x in range(len(rows[0]))) + "</tr>"]
    for y, row in enumerate(rows):
        cells = [
            f'<td class="pc-on">{escape(tile)}<b>{letters.get((x, y), "")}'
            f"{marks.get((x, y), '')}</b></td>"
            if (x, y) in marked
            else f"<td>{escape(tile)}</td>"
            for x, tile in enumerate(row)
        ]
        lines.append(f"<tr><th>{y}</th>{''.join(cells)}</tr>")
    style = "pc-map pc-wide" if len(rows[0]) > WIDE else "pc-map"
    return f'<table class="{style}">{"".join(lines)}</table>'


def diagnosis_html(diagnosis: Diagnosis, tiles: Mapping[str, int], function: str) -> str:
    """The message, the maps and, where `function` was seen to search, the replay."""
    parts = [_tag("p", "message", diagnosis.message)]
    parts.append(_tag("pre", "code", "\n".join(crash_lines(diagnosis))))
    parts.append(_tag("p", "case", case_caption(diagnosis)))
    if diagnosis.returned is not None:
        parts.append(f"<p>You returned <code>{_text(diagnosis.returned)}</code></p>")
    figures = "".join(
        f"<figure><figcaption>{_text(caption)}</figcaption>"
        f"{map_html(diagnosis.map, path, diagnosis.start, diagnosis.goal)}</figure>"
        for caption, path in pictures(diagnosis)
    )
    if figures:
        parts.append(f'<div class="pc-maps">{figures}</div>')
        parts.append(_tag("p", "legend", legend(diagnosis.map, tiles)))
    reread = f"Reread “{diagnosis.section}” in the handout." if diagnosis.section else ""
    hint = _tag("p", "hint", f"{diagnosis.hint} {reread}".strip())
    parts.append(re.sub("`([^`]+)`", r"<code>\1</code>", hint))
    replay = ""
    if diagnosis.expanded and diagnosis.case:
        search = Search(
            function,
            diagnosis.expanded,
            diagnosis.path,
            diagnosis.bad_step,
            diagnosis.expected,
            note="It never returned." if diagnosis.frames else "",
        )
        replay = replay_html(diagnosis.case, tiles, [search])
    return f'<div class="pc-diagnosis"><div>{"".join(parts)}</div>{replay}</div>'


def replay_html(case: Case, tiles: Mapping[str, int], searches: Sequence[Search]) -> str:
    """Searches of one case, side by side on one slider."""
    data = json.dumps(replay_data(case, tiles, searches), ensure_ascii=False, separators=(",", ":"))
    return (
        f'<pathcheck-replay data-replay="{escape(printable(data))}">'
        f"{_tag('p', 'legend', NO_SCRIPT)}</pathcheck-replay>"
    )


def page(title: str, body: str) -> str:
    """A whole page that needs no network."""
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<link rel="icon" href="data:,">\n<title>{_text(title)}</title>\n{viewer_assets()}\n'
        f'</head>\n<body class="pc-page">\n<h1>{_text(title)}</h1>\n{body}\n</body>\n</html>\n'
    )


def _text(text: str) -> str:
    return escape(printable(text))


def _tag(name: str, style: str, text: str) -> str:
    return f'<{name} class="pc-{style}">{_text(text)}</{name}>' if text else ""
