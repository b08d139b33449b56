"""Tries each guard before any student code runs."""

import socket
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import msgspec

from fourways.errors import UserError
from fourways.sandbox.runner import Sandbox, refusal


def check_guards(trust: bool = False) -> None:
    """Raises UserError, with the reason, unless student code is contained here or is trusted."""
    if sys.platform == "win32":
        raise UserError(
            "Grading does not run on Windows itself. Use WSL: run `wsl --install`, "
            "then install and run fourways inside it."
        )
    if trust:
        return
    with (
        closing(Sandbox()) as sandbox,
        tempfile.TemporaryDirectory(dir="/tmp") as folder,
        socket.socket(socket.AF_UNIX) as listener,
    ):
        readable, creatable, address = (Path(folder, name) for name in ("file", "new", "socket"))
        readable.touch()
        listener.bind(str(address))
        listener.listen()
        with sandbox.child((str(readable), str(creatable), str(address))) as child:
            breaches = msgspec.json.decode(child.reply())
    if breaches:
        raise refusal(breaches)
