"""Runs .vscode/launch.json as VS Code does: through debugpy's adapter, speaking its protocol."""

import json
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

from pathcheck.watch.apart import BATCH_SECONDS
from support.student import PARENTS_H, solution, write


class Editor:
    def __init__(self, adapter):
        self.adapter, self.sent, self.unread = adapter, 0, []

    def send(self, command, **arguments):
        self.sent += 1
        message = {"seq": self.sent, "type": "request", "command": command, "arguments": arguments}
        body = json.dumps(message).encode()
        self.adapter.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.adapter.stdin.flush()

    def ask(self, command, **arguments):
        self.send(command, **arguments)
        reply = self._wait(lambda message: message.get("request_seq") == self.sent)
        assert reply["success"], reply
        return reply.get("body")

    def event(self, *names):
        return self._wait(lambda message: message.get("event") in names)

    def top_frame(self):
        stop = self.event("stopped", "exited")
        assert stop["event"] == "stopped", self.printed()
        self.thread = stop["body"]["threadId"]
        return self.ask("stackTrace", threadId=self.thread)["stackFrames"][0]

    def printed(self):
        return "".join(m["body"]["output"] for m in self.unread if m.get("event") == "output")

    def _wait(self, wanted):
        while not (found := next(filter(wanted, self.unread), None)):
            header = self.adapter.stdout.readline()
            assert header, "the adapter ended\n" + self.printed()
            self.adapter.stdout.readline()
            self.unread.append(json.loads(self.adapter.stdout.read(int(header.split()[1]))))
        self.unread.remove(found)
        return found


@contextmanager
def debugging(folder, configuration, file, line, inputs=()):
    text = (folder / ".vscode" / "launch.json").read_text()
    for name, value in {"workspaceFolder": folder.as_posix(), **dict(inputs)}.items():
        text = text.replace("${" + name + "}", value)
    launch = json.loads(text)["configurations"][configuration] | {"console": "internalConsole"}
    command = [sys.executable, "-m", "debugpy.adapter"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as adapter:
        give_up = threading.Timer(120, adapter.kill)
        give_up.start()
        try:
            editor = Editor(adapter)
            editor.ask("initialize", adapterID="debugpy", pathFormat="path", linesStartAt1=True)
            editor.send("launch", **launch)
            editor.event("initialized")
            editor.ask("setBreakpoints", source={"path": str(file)}, breakpoints=[{"line": line}])
            editor.ask("configurationDone")
            yield editor
            editor.ask("disconnect", terminateDebuggee=True)
        finally:
            give_up.cancel()


def line_of(source, function, text):
    return source[: source.index(text, source.index(f"def {function}("))].count("\n") + 1


def test_the_first_failing_case_waits_at_a_breakpoint_with_no_limit(all_parts):
    source = solution(PARENTS_H)
    file = write(all_parts / "path_planning.py", source)
    line = line_of(source, "astar", "heapq.heappop")
    with debugging(all_parts, 0, file, line) as editor:
        frame = editor.top_frame()
        assert (frame["name"], frame["line"], frame["source"]["path"]) == ("astar", line, str(file))
        assert (
            editor.ask("evaluate", expression="visit_count", frameId=frame["id"])["result"] == "0"
        )

        time.sleep(BATCH_SECONDS + 0.5)
        editor.ask("next", threadId=editor.thread)
        assert editor.top_frame()["line"] == line + 1

        # Stepping in lands in the student's function, not in the checker's wrapper round it.
        call = line_of(source, "astar", "in find_neighbors(")
        editor.ask("setBreakpoints", source={"path": str(file)}, breakpoints=[{"line": call}])
        editor.ask("continue", threadId=editor.thread)
        assert editor.top_frame()["line"] == call
        editor.ask("stepIn", threadId=editor.thread)
        assert editor.top_frame()["name"] == "find_neighbors"

        editor.ask("setBreakpoints", source={"path": str(file)}, breakpoints=[])
        editor.ask("continue", threadId=editor.thread)
        assert editor.event("exited")["body"]["exitCode"] == 1
        editor.event("terminated")
        assert "Fix this first: astar" in editor.printed()


@pytest.mark.parametrize(
    ("part", "function", "text"),
    [("warm_up", "h", "guess = abs"), ("eight_ways", "plan", "best = {")],
)
def test_a_chosen_case_of_an_optional_part(all_parts, part, function, text):
    line = line_of(solution(part=part), function, text)
    inputs = {"input:function": function, "input:case": "1"}
    with debugging(all_parts, 1, all_parts / f"{part}.py", line, inputs) as editor:
        frame = editor.top_frame()
        assert (frame["name"], frame["line"]) == (function, line)
