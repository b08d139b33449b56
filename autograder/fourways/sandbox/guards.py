"""Tries each guard before any student code runs."""

import socket
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import msgspec

from fourways.errors import GraderFault, UserError
from fourways.sandbox.child import Died
from fourways.sandbox.fork_server import ForkServer
from fourways.sandbox.inside import limits
from fourways.sandbox.syscalls import syscall_filter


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
        closing(confining_server("trial", trust)) as server,
        tempfile.TemporaryDirectory(dir="/tmp") as folder,
        socket.socket(socket.AF_UNIX) as listener,
    ):
        readable, creatable, address = (Path(folder, name) for name in ("file", "new", "socket"))
        readable.touch()
        listener.bind(str(address))
        listener.listen()
        Path(folder).chmod(0o1777)  # or permissions alone would stop a child that has left root
        paths = (str(readable), str(creatable), str(address))
        try:
            with server.child(paths, limits.BATCH_SECONDS, limits.RESIDENT_MEMORY) as child:
                breaches = msgspec.json.decode(child.reply())
        except Died as death:
            raise failure_to_start(death) from None
    if breaches:
        raise refusal(breaches)


def confining_server(module: str, trust: bool) -> ForkServer:
    try:
        rules = syscall_filter() if sys.platform == "linux" else b""
    except (ImportError, OSError, RuntimeError) as error:
        if not trust:
            raise refusal([f"libseccomp is missing or failed ({error})"]) from error
        rules = b""
    return ForkServer(module, rules.hex())


def refusal(reasons: list[str]) -> UserError:
    return UserError(
        f"Student code cannot be contained on this machine: {'; '.join(reasons)}.\n"
        "Grade on Linux with libseccomp installed (on Debian and Ubuntu, apt install libseccomp2). "
        "If you trust every submission with your files, add --trust-submissions."
    )


def failure_to_start(death: Died) -> GraderFault:
    return GraderFault(f"The sandbox failed to start: {death}. Grade again.")
