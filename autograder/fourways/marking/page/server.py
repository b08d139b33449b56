"""Serve the marking page until it is stopped."""

import logging
import secrets
import signal
import threading
import webbrowser
from pathlib import Path

import click
from waitress.server import create_server

from fourways.errors import UserError
from fourways.marking.page.app import CurrentRoll, marking_app
from fourways.marking.page.guard import LOOPBACK
from fourways.marking.publisher import publisher


def serve(path: Path, port: int, open_browser: bool) -> None:
    roll = CurrentRoll(path)
    if not roll().questions:
        raise UserError(
            f"The term graded in {path} asks no questions, so there is nothing to mark."
        )
    token = secrets.token_urlsafe(24)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with publisher(path) as changed:
        try:
            server = create_server(marking_app(roll, token, changed), host=LOOPBACK, port=port)
        except OSError as error:
            raise UserError(
                f"Cannot use port {port}: {error.strerror}. Leave out --port to take a free one."
            ) from error
        address = f"http://{LOOPBACK}:{server.effective_port}/{token}/"  # type: ignore[union-attr]
        click.echo(f"Marking at {address}\nEach mark is saved at once. Press Ctrl-C to stop.")
        if open_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()
        click.echo("\nBringing the files up to date...")
    click.echo(f"The marks are in {path / 'grades.csv'}, the feedback pages and the report.")
