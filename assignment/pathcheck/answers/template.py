"""The answer file as a student first sees it."""

import textwrap
from collections.abc import Mapping

INSTRUCTIONS = (
    "Path Planning Four Ways: written answers",
    "Type each answer under its question, on as many lines as you like.",
)


def wrapped(number: int, prompt: str) -> str:
    return textwrap.fill(f"{number}. {prompt}", 80, break_on_hyphens=False, break_long_words=False)


def answer_template(prompts: Mapping[int, str]) -> str:
    questions = (wrapped(number, prompt) for number, prompt in prompts.items())
    return "\n\n".join(INSTRUCTIONS) + "\n\n" + "".join(f"{text}\n\n\n" for text in questions)
