from pathlib import Path

import pytest

from fourways.term import load_term


@pytest.fixture(scope="session")
def stored_term_file():
    return Path(__file__).with_name("fixtures") / "term.toml"


@pytest.fixture
def term_file(tmp_path):
    """Writes a term, and beside it each other file as NAME.txt."""

    def write(text, **others):
        for name, content in others.items():
            (tmp_path / f"{name}.txt").write_text(content, encoding="utf-8")
        (tmp_path / "term.toml").write_text(text, encoding="utf-8")
        return tmp_path / "term.toml"

    return write


@pytest.fixture
def term_from(term_file):
    return lambda text, **others: load_term(term_file(text, **others))
