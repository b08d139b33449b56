"""From `term.toml` to a whole `Term`."""

from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from fourways.errors import UserError
from fourways.questions import load_questions
from fourways.term import terrain
from fourways.term.deadline import late_policy
from fourways.term.model import Question, Term
from fourways.term.settings import read_settings, read_text, shown
from fourways.term.tiles import DEFAULT_TILES, checked_tiles
from pathcheck.maps import MapError, parse_map
from pathcheck.parts import MAIN, PART_OF, PARTS

DEFAULT_NAME = "Path Planning Four Ways"
TERM_FILE = "term.toml"

Settings = dict[str, Any]


def load_term(path: Path | str | None) -> Term:
    """The term in a file, or in a folder's `term.toml`. With no path, the default term."""
    if path is None:
        return _term({}, Path())
    file = _term_file(path)
    if not file.exists():
        raise UserError(
            f"There is no {file}. Check the name, or make one with `fourways init DIR`."
        )
    try:
        return _term(read_settings(file), file.parent)
    except UserError as error:
        raise UserError(f"{file}: {error.message}") from error


def handout_folder(path: Path | None) -> Path:
    """Where the handout's images are. Only a release needs them, so they are not in the `Term`."""
    if path is None:
        return Path()
    file = _term_file(path)
    return Path(file.parent, read_settings(file).get("handout", file.name)).parent


def _term_file(path: Path | str) -> Path:
    return Path(path, TERM_FILE) if Path(path).is_dir() else Path(path)


def _term(settings: Settings, folder: Path) -> Term:
    parts = _parts(settings.get("parts", []))
    tiles = checked_tiles(settings.get("tiles", DEFAULT_TILES))
    rows = _map(settings, folder, tiles)
    return Term(
        name=settings.get("name", DEFAULT_NAME),
        seed=settings.get("seed"),
        parts=parts,
        tiles=tiles,
        map=rows,
        examples=terrain.examples_on(rows),
        points=_code_points(settings, parts),
        questions=_questions(settings, folder, parts),
        late=late_policy(settings),
        handout=read_text(folder / settings["handout"]) if "handout" in settings else None,
    )


def _parts(chosen: list[str]) -> tuple[str, ...]:
    optional = [name for name in PARTS if name != MAIN.name]
    for name in chosen:
        if name not in PARTS:
            choices = " or ".join(map(shown, get_close_matches(name, optional, n=1) or optional))
            raise UserError(f"`parts` lists {shown(name)}, which is no part. Use {choices}.")
    return tuple(name for name in PARTS if name in chosen or name == MAIN.name)


def _map(settings: Settings, folder: Path, tiles: dict[str, int]) -> tuple[str, ...]:
    if "map.generate" in settings:
        if "map.file" in settings:
            raise UserError("[map] has both `file` and `generate`. Remove one of them.")
        width = settings.get("map.width", terrain.WIDTH)
        height = settings.get("map.height", terrain.HEIGHT)
        return terrain.generated_map(settings["map.generate"], width, height, tiles)
    if "map.width" in settings or "map.height" in settings:
        raise UserError("only a generated map takes a size. Add generate = 1 under [map].")
    if "map.file" in settings:
        return _own_map(folder / settings["map.file"], tiles)
    return terrain.standard_map(tiles)


def _own_map(file: Path, tiles: dict[str, int]) -> tuple[str, ...]:
    try:
        rows = parse_map(read_text(file), tiles)
    except MapError as error:
        raise UserError(f"the map {file}, {error}\nMend it, or the term's [tiles].") from error
    width, height = len(rows[0]), len(rows)
    if max(width, height) > terrain.MAX_SIDE or width * height < 2:
        raise UserError(
            f"the map {file} is {width} wide and {height} high. Use one with at least two cells "
            f"and at most {terrain.MAX_SIDE} a side: each student's check runs on it."
        )
    return rows


def _code_points(settings: Settings, parts: tuple[str, ...]) -> dict[str, float]:
    for name, part in PART_OF.items():
        if f"points.{name}" in settings and part.name not in parts:
            raise UserError(
                f"[points] names `{name}`, but its part is off. "
                f'Add "{part.name}" to `parts`, or remove that line.'
            )
    points = {
        task.name: _points(settings, task.name, task.points)
        for part in parts
        for task in PARTS[part].tasks
    }
    mypy = _points(settings, "mypy", 0)
    return {**points, "mypy": mypy} if mypy else points


def _questions(settings: Settings, folder: Path, parts: tuple[str, ...]) -> tuple[Question, ...]:
    own_file = folder / settings["questions.file"] if "questions.file" in settings else None
    questions = load_questions(parts, own_file)
    numbers = [question.number for question in questions]
    for key in ("questions.ask", "questions.skip"):
        if unknown := sorted(set(settings.get(key, [])) - set(numbers)):
            raise UserError(
                f"`{key}` lists {unknown[0]}, but this term has no such question. "
                f"Choose from {', '.join(map(str, numbers))}."
            )
    asked = set(settings.get("questions.ask", numbers)) - set(settings.get("questions.skip", []))
    return tuple(_priced(question, settings) for question in questions if question.number in asked)


def _priced(question: Question, settings: Settings) -> Question:
    kind = "extra_credit" if question.extra_credit else "question"
    return replace(question, points=_points(settings, kind, question.points))


def _points(settings: Settings, name: str, default: float) -> float:
    """Marks are kept to two decimals, and whole ones are stored without a point."""
    points: float = round(settings.get(f"points.{name}", default), 2)
    return int(points) if points == int(points) else points
