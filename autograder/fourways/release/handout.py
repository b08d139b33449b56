"""The handout, from the templates in handout/: as pieces, as Markdown and as a page."""

import traceback
from collections.abc import Callable
from typing import Any
from zoneinfo import ZoneInfo

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt

from fourways import kit
from fourways.errors import UserError
from fourways.pages.environment import environment
from fourways.release.figures import Figures, escaped, map_table
from fourways.release.pieces import Ask, Given, Piece, Places, Prose, Write
from fourways.term.model import LatePolicy, Term
from fourways.term.terrain import redraw
from pathcheck.answers import ANSWER_FILE
from pathcheck.cases import Case
from pathcheck.parts import CHECKS, PARTS
from pathcheck.render.html import map_html
from pathcheck.text import number
from pathcheck.watch.imports import ALLOWED_MODULES

__all__ = ["Ask", "Given", "Prose", "Write", "handout", "handout_page", "pieces"]

TINY_MAP = ["🌿🔥🌿", "🌿🌿🌿"]


def pieces(term: Term, notebook: bool = False) -> list[Piece]:
    """The handout in reading order. Each question, part and function has exactly one piece."""
    return _render(term, notebook, map_table)


def handout(term: Term) -> str:
    return _markdown(pieces(term))


def handout_page(term: Term) -> str:
    """One HTML file that needs no network, and prints well."""
    markdown = _markdown(_render(term, False, map_html))
    return (
        environment("fourways.release")
        .get_template("handout.html")
        .render(
            title=term.name,
            body=MarkdownIt("commonmark").enable("table").render(markdown),
            map_style=(kit.PATHCHECK / "render" / "cards.css").read_text(encoding="utf-8"),
        )
    )


def _markdown(handout: list[Piece]) -> str:
    blocks = [
        "> " + piece.text.replace("\n", "\n> ") if isinstance(piece, Ask) else piece.text
        for piece in handout
        if isinstance(piece, Prose | Ask)
    ]
    return "\n\n".join(blocks) + "\n"


def _render(term: Term, notebook: bool, picture: Callable[..., str]) -> list[Piece]:
    places = Places(term)
    templates = Environment(
        loader=FileSystemLoader(kit.HANDOUT),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(number=number, md=escaped)
    templates.globals.update(_facts(term), notebook=notebook, picture=picture)
    templates.globals.update(_methods(places), **_methods(Figures(term)))
    try:
        if term.handout is None:
            return places.cut(templates.get_template("handout.md.j2").render())
        own = templates.from_string(term.handout.replace(Places.MARK, "")).render()
        return places.cut(own + "\n" + templates.get_template("rest.md.j2").render())
    except Exception as error:  # a template can call anything, so it can raise anything
        raise UserError(_fault_message(error)) from error


def _facts(term: Term) -> dict[str, Any]:
    """What a template may know of the term. The seed is not among it."""
    files = [PARTS[part].file for part in term.parts]
    return {
        "name": term.name,
        "parts": term.parts,
        "files": [*files, ANSWER_FILE] if term.questions else files,
        "tiles": term.tiles,
        "terrain": term.map,
        "examples": term.examples,
        "tiny": Case(redraw(TINY_MAP, term.tiles), (0, 0), (2, 0)),
        "points": term.points,
        "total": term.max_score,
        "shares": CHECKS["search"],
        "questions": term.questions,
        "due": _due(term.late),
        "late": term.late,
        "modules": [name for name in ALLOWED_MODULES if "." not in name],
    }


def _methods(helper: object) -> dict[str, Any]:
    return {name: getattr(helper, name) for name in dir(helper) if not name.startswith("_")}


def _due(late: LatePolicy) -> str:
    if late.due is None:
        return ""
    due = late.due.astimezone(ZoneInfo(late.zone)) if late.zone else late.due
    return f"{due:%A} {due.day} {due:%B %Y at %H:%M} ({due.tzinfo})"


def _fault_message(error: Exception) -> str:
    place = "The term's handout"
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.filename in ("<template>", "<unknown>"):
            place = f"The term's handout, line {frame.lineno}"
        elif frame.filename.endswith(".j2"):
            place = f"{frame.filename}, line {frame.lineno}"
    return (
        f"{place}: {type(error).__name__}: {error}\n"
        "It is read as a Jinja template. Mend that line or, to show {{, {% or {# as they are, "
        "put them between {% raw %} and {% endraw %}."
    )
