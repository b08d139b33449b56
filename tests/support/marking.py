"""Run `fourways mark`, and mark as its page does."""

import json
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlsplit

from support.commands import BIN


@dataclass
class Server:
    process: subprocess.Popen
    address: str

    def request(self, path, body=None, headers=None):
        """The status and the body. A path that begins with / leaves the token out."""
        own = urlsplit(self.address)
        connection = HTTPConnection(own.netloc, timeout=120)
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        target = path if path.startswith("/") else own.path + path
        connection.request("GET" if body is None else "POST", target, data, headers or {})
        with connection.getresponse() as response:
            self.headers = response.headers
            reply = response.status, response.read().decode()
        connection.close()
        return reply

    def json(self, path, body=None):
        status, text = self.request(path, body)
        assert status == 200, text
        return json.loads(text)

    def card(self, question, student):
        cards = self.json(f"question?number={question}")["cards"]
        return next(card for card in cards if student in card["names"])

    def mark(self, question, student, points, comment=None):
        """Mark the student's answer, and with it all that are the same."""
        change = self.card(question, student) | {"question": question, "points": points}
        if comment:
            saved = self.json("comments", {"question": question, "text": comment})
            change["comments"].append(saved["id"])
        self.json("marks", change)

    def stop(self, kill=False):
        """Returns once the files are published, since the publisher holds the output open."""
        if self.process.returncode is None:
            self.process.kill() if kill else self.process.terminate()
            _, errors = self.process.communicate(timeout=120)
            assert not errors, errors
            assert kill or self.process.returncode == 0


@contextmanager
def marking(results):
    process = subprocess.Popen(
        [BIN / "fourways", "mark", results, "--no-browser"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )
    server = Server(process, process.stdout.readline().strip().removeprefix("Marking at "))
    try:
        yield server
    finally:
        server.stop()
