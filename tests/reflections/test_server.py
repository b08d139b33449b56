"""What the marking page's server refuses."""

import shutil
from urllib.parse import urlsplit

import psutil
import pytest

from support.commands import fourways
from support.grading import grades, write_term
from support.marking import marking


@pytest.fixture(scope="module")
def untouched(marking_course, tmp_path_factory):
    """A server on which nothing may end up marked."""
    out = shutil.copytree(marking_course / "out", tmp_path_factory.mktemp("server") / "out")
    with marking(out) as server:
        yield server
        assert not any(entry["done"] for entry in server.json("question")["progress"])


@pytest.fixture
def change(untouched):
    return untouched.card(1, "ada") | {"question": 1, "points": 1}


def test_it_listens_on_loopback_only(untouched):
    sockets = psutil.Process(untouched.process.pid).net_connections()
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}


@pytest.mark.parametrize("path", ["/", "/marks", "/wrong/marks", "/%C3%A9/", "/static/keys.js"])
def test_the_token_is_needed(untouched, change, path):
    assert untouched.request(path)[0] == untouched.request(path, change)[0] == 403


def test_each_run_has_its_own_token(untouched, server):
    assert server.request(urlsplit(untouched.address).path)[0] == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_are_refused_even_with_the_token(untouched, change, headers):
    assert untouched.request("question", None, headers)[0] == 403
    assert untouched.request("marks", change, headers)[0] == 403


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"points": 2}, 400),
        ({"points": -1}, 400),
        ({"points": "1"}, 400),
        ({"comments": ["unknown"]}, 400),
        ({"question": 2}, 409),
        ({"answer": "another"}, 409),
        ({"versions": {"nobody": ""}}, 409),
    ],
)
def test_a_bad_mark_is_refused(untouched, change, fields, status):
    assert untouched.request("marks", change | fields)[0] == status


def test_a_group_is_marked_whole_or_not_at_all(untouched, change):
    change["versions"][list(change["versions"])[-1]] = "stale"
    assert untouched.request("marks", change)[0] == 409


def test_other_bad_requests(untouched, change):
    assert untouched.request("marks", b"\xff{")[0] == 400
    assert untouched.request("comments", {"question": 10**30, "text": "x"})[0] in (400, 409)
    assert untouched.request("question?number=2")[0] == 404
    assert untouched.request("students/nobody/code")[0] == 404
    assert untouched.request(f"students/{min(change['versions'])}/files/99")[0] == 404


def test_a_students_file_is_never_run_as_a_page(untouched, change):
    assert untouched.request(f"students/{min(change['versions'])}/files/0")[0] == 200
    assert untouched.headers["Content-Type"] == "application/octet-stream"


def test_mistakes_on_the_command_line(untouched, out, tmp_path):
    assert "holds no results" in fourways("mark", tmp_path, status=1).stderr
    taken = urlsplit(untouched.address).port
    assert "Leave out --port" in fourways("mark", out, "--port", taken, status=1).stderr


def test_new_points_scale_marks_and_cap_extra_credit(server, out, marking_course, tmp_path):
    server.mark(1, "ada", 0.5)
    server.mark(29, "ada", 8)
    server.stop()
    term = (marking_course / "term.toml").read_text() + "[points]\nquestion = 4\nextra_credit = 5\n"
    file = write_term(tmp_path / "term.toml", term)
    fourways("grade", marking_course / "class", "--term", file, "--out", out, "--workers", 1)
    assert grades(out)["ada"]["written"] == "7"
