"""Tell an answer file by its name."""

import re
from collections.abc import Mapping
from pathlib import Path

from pathcheck.answers.reader import Answers, read_answers
from pathcheck.text import decode

ANSWER_FILE = "path_planning.txt"
TEXT_SUFFIXES = (".txt", ".md", ".markdown", ".text", "")
ANSWER_NAME = re.compile(r"path.?planning|reflect|answer|question|response|write.?up|written", re.I)


def named_as_answers(name: str) -> bool:
    return bool(ANSWER_NAME.search(name)) and ".py" not in name.lower()


def find_answers(folder: Path, prompts: Mapping[int, str]) -> tuple[Path, Answers] | None:
    """The text file with the most answers, so that an untouched template never hides them."""
    found = [
        (path, read_answers(decode(path.read_bytes()), prompts))
        for path in sorted(folder.iterdir(), key=lambda path: (path.name != ANSWER_FILE, path))
        if named_as_answers(path.name) and path.suffix.lower() in TEXT_SUFFIXES and path.is_file()
    ]
    return max(found, key=lambda pair: len(pair[1].by_number), default=None)
