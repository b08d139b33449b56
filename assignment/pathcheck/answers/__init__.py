"""Written answers: the template that students fill in, and reading what they make of it."""

from pathcheck.answers.files import ANSWER_FILE, TEXT_SUFFIXES, find_answers, named_as_answers
from pathcheck.answers.reader import Answers, read_answers
from pathcheck.answers.template import answer_template

__all__ = [
    "ANSWER_FILE",
    "TEXT_SUFFIXES",
    "Answers",
    "answer_template",
    "find_answers",
    "named_as_answers",
    "read_answers",
]
