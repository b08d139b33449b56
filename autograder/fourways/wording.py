"""Small turns of phrase for messages and pages."""

from pathcheck.text import number


def counted(count: float, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def mark_words(score: float | None) -> str:
    return "no mark" if score is None else number(score)
