"""The fork server. It passes each job's channel on unread, so it never holds a student's work."""

import gc
import os
import pickle
import signal
import socket
import struct
from collections.abc import Callable
from typing import Any

NUMBER = struct.Struct("i")  # each answer: a child's id, then its exit code


def serve(work: Callable[[int], None]) -> None:
    """Runs `work(channel)` in a new child for each request, until the grader goes away."""
    grader = socket.socket(fileno=os.dup(0))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    os.close(nowhere)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())  # both are inherited, even across exec
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    gc.collect()
    gc.freeze()  # or each child's first collection would copy the whole heap
    gc.set_threshold(20_000)  # most children then end before any collection is due

    while channels := socket.recv_fds(grader, 1, 1)[1]:
        child = os.fork()
        if child == 0:
            try:
                grader.close()
                work(channels[0])
            finally:
                os._exit(0)
        try:
            os.close(channels[0])
            grader.sendall(NUMBER.pack(child))
            grader.recv(1)  # the grader has finished with the child, or has died
        finally:
            os.kill(child, signal.SIGKILL)
            _, status = os.waitpid(child, 0)
        grader.sendall(NUMBER.pack(os.waitstatus_to_exitcode(status)))


def read_request(channel: int) -> Any:
    """Only what the grader sends is pickled. What comes back from a child never is."""
    return pickle.loads(b"".join(iter(lambda: os.read(channel, 2**16), b"")))


def send_line(channel: int, text: str) -> None:
    unsent = memoryview(text.encode(errors="replace") + b"\n")
    while unsent:
        unsent = unsent[os.write(channel, unsent) :]
