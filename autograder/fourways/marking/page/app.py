"""The marking page's routes."""

from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

import click
import msgspec
from flask import Blueprint, Flask, Response, request, send_file
from werkzeug.exceptions import BadRequest, HTTPException, NotFound

from fourways.intake import code_of
from fourways.marking.page.cards import comments_view, question_view
from fourways.marking.page.changes import CommentChange, MarkChange, save_comment, save_marks
from fourways.marking.page.examples import own_figures
from fourways.marking.page.guard import guard
from fourways.marking.page.own_maps import map_views
from fourways.marking.roll import Roll, read_roll
from fourways.pages.environment import environment
from fourways.results.record import Record

MAX_REQUEST = 5_000_000
# A browser shows these without running anything as this site. Any other file is a download.
SHOWN = {".pdf", ".png", ".jpg", ".jpeg", ".gif", ".webp"}

Change = TypeVar("Change")


class CurrentRoll:
    """Reads the class again after a regrade, which may happen while the page is open."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        self._stamp, self._roll = self._graded_at(), read_roll(path)

    def __call__(self) -> Roll:
        with self._lock:
            if (stamp := self._graded_at()) != self._stamp:
                self._roll, self._stamp = read_roll(self._path), stamp
            return self._roll

    def _graded_at(self) -> int:
        records = self._path / "records"
        return records.stat().st_mtime_ns if records.exists() else 0


def marking_app(roll: CurrentRoll, token: str, on_change: Callable[[], None]) -> Flask:
    app = Flask(__name__, static_url_path=f"/{token}/static")
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST
    guard(app, token)
    app.register_blueprint(_marking(roll, on_change), url_prefix=f"/{token}")
    app.register_blueprint(_evidence(roll), url_prefix=f"/{token}/students/<alias>")
    app.register_error_handler(HTTPException, lambda error: _refusal(error.description, error.code))
    app.register_error_handler(click.ClickException, lambda error: _refusal(error.message, 503))
    return app


def _marking(roll: CurrentRoll, on_change: Callable[[], None]) -> Blueprint:
    routes = Blueprint("marking", __name__)

    @routes.get("/")
    def page() -> str:
        return _render("marking.html", term=roll().results.term)

    @routes.get("/question")
    def question() -> Response:
        now, number = roll(), request.args.get("number", type=int)
        if number is not None and number not in now.questions:
            raise NotFound(f"There is no question {number}.")
        with now.results.database() as connection:
            return _json(question_view(now, connection, number))

    @routes.post("/marks")
    def marks() -> Response:
        now = roll()
        with now.results.database() as connection:
            versions = save_marks(now, connection, _body(MarkChange))
        on_change()
        return _json(versions)

    @routes.post("/comments")
    def comments() -> Response:
        now, change = roll(), _body(CommentChange)
        with now.results.database() as connection:
            saved = save_comment(now, connection, change)
            all_comments = comments_view(connection, change.question)
        on_change()
        return _json({"id": saved, "comments": all_comments})

    return routes


def _evidence(roll: CurrentRoll) -> Blueprint:
    """What one student handed in. Files go by number, since their names may give away whose."""
    routes = Blueprint("evidence", __name__)

    def record_of(alias: str) -> Record:
        if alias not in roll().authors:
            raise NotFound("That student's work is no longer here. Reload the page.")
        return roll().results.record(roll().authors[alias].id)

    @routes.get("/beside/<int:number>")
    def beside(alias: str, number: int) -> str:
        record, now = record_of(alias), roll()
        written, maps = now.authors[alias].written, []
        extra_credit = number in now.questions and now.questions[number].extra_credit
        if extra_credit:
            files, answer = now.results.kept_files(record), written.answers.get(number, "")
            maps = map_views(written.maps, files, answer, now.results.term)
        return _render(
            "beside.html",
            alias=alias,
            record=record,
            number=number,
            extra_credit=extra_credit,
            maps=maps,
        )

    @routes.get("/answers")
    def answers(alias: str) -> str:
        return _render("answers.html", alias=alias, record=record_of(alias))

    @routes.get("/code")
    def code(alias: str) -> str:
        record, results = record_of(alias), roll().results
        own_code = code_of(results.kept_files(record))
        try:
            figures, refusal = own_figures(own_code, results.term), None
        except click.ClickException as error:
            figures, refusal = {}, error.message.partition("\n")[0]
        return _render(
            "code.html",
            record=record,
            sources=own_code.sources,
            examples=results.term.examples,
            figures=figures,
            refusal=refusal,
        )

    @routes.get("/files/<int:index>")
    def file(alias: str, index: int) -> Response:
        record = record_of(alias)
        names = list(record.files)[index : index + 1]
        path = roll().results.kept_path(record.student.id).joinpath(*names).absolute()
        if not path.is_file():
            raise NotFound("That file is no longer in the results' submissions folder.")
        shown = path.suffix.lower() in SHOWN
        return send_file(
            path,
            mimetype=None if shown else "application/octet-stream",
            as_attachment=not shown,
            download_name=f"file-{index + 1}{path.suffix}",
        )

    return routes


def _body(kind: type[Change]) -> Change:
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (ValueError, msgspec.DecodeError) as error:
        raise BadRequest(f"{error}.") from error


def _render(template: str, **values: Any) -> str:
    return environment(__package__).get_template(template).render(values)


def _json(value: object) -> Response:
    return Response(msgspec.json.encode(value), mimetype="application/json")


def _refusal(message: str, status: int) -> Response:
    return Response(message, status, mimetype="text/plain")
