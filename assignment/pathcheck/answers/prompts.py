"""Recognise one of our questions that the student has copied: whole, in part or wrapped anew."""

import re
from functools import lru_cache
from typing import NamedTuple

from pathcheck.answers.template import wrapped

WORD = re.compile(r"[^\W_]+")
SENTENCE_END = re.compile(r"[.?!][*_\"”)]*(?=\s|$)")
PAUSE = re.compile(rf"{SENTENCE_END.pattern}|\?|:(?=\s)|$", re.M)
NUMBERED_LINE = re.compile(r"\n[^\w\n]{0,12}(?:q[a-z]{0,7} ?)?[0-9]{1,2}[.):]\s", re.I)
OPENING_WORDS = 5


class Copy(NamedTuple):
    length: int  # in characters; 0 if the text does not begin with the question
    whole: bool = False


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


class Prompt:
    def __init__(self, number: int, text: str) -> None:
        self.in_template = wrapped(number, text)
        self.vocabulary = set(words(text))
        self.sentences = list(filter(None, map(words, SENTENCE_END.split(text))))
        self.reach = 2 * len(text) + 100  # no copy of it is longer

    def copy(self, text: str) -> Copy:
        """Those of its sentences that `text` begins with, whatever the case and punctuation."""
        text = text[: self.reach]
        length, whole = 0, True
        for sentence in self.sentences:
            copied = _sentence_copy(sentence, text[length:])
            length, whole = length + copied, whole and copied > 0
        return Copy(length, whole) if whole or len(words(text[:length])) > 3 else Copy(0)


class Prompts:
    def __init__(self, texts: tuple[tuple[int, str], ...]) -> None:
        self.by_number = {number: Prompt(number, text) for number, text in texts}
        self.by_start = {prompt.in_template[:3]: n for n, prompt in self.by_number.items()}
        openings = [tuple(words(text[:70])[:OPENING_WORDS]) for _, text in texts]
        self.by_opening = {
            start: number
            for start, (number, _) in zip(openings, texts, strict=True)
            if start and openings.count(start) == 1
        }
        self.extra_credit = next((n for n, text in texts if "extra credit" in text.lower()), None)
        self.reach = max((prompt.reach for prompt in self.by_number.values()), default=0)
        pairs = (r"[\W_]{1,4}".join(start[:2]) for start in self.by_opening)
        self.might_begin = re.compile(rf"[\W_]{{0,12}}(?:{'|'.join(pairs)})", re.IGNORECASE).match

    def as_in_template(self, text: str, start: int) -> int | None:
        """The question that stands at `start`, number and all, just as it was handed out."""
        number = self.by_start.get(text[start : start + 3])
        found = number and text.startswith(self.by_number[number].in_template, start)
        return number if found else None

    def identify(self, text: str, start: int, number: int | None) -> tuple[int | None, Copy]:
        """The question copied at `start`, if any. Its words count for more than its number."""
        numbered = self.by_number.get(number or 0)
        text = text[start : start + self.reach]
        text = NUMBERED_LINE.split(text, maxsplit=1)[0]  # a copy never runs on into the next one
        first = words(text[:70])
        other = self.by_opening.get(tuple(first[:OPENING_WORDS]))
        if other and (copy := self.by_number[other].copy(text)).length:
            return other, copy
        if numbered and any(first[:2] == sentence[:2] for sentence in numbered.sentences):
            return number, numbered.copy(text)
        return number, Copy(0)


def _sentence_copy(sentence: list[str], text: str) -> int:
    for pause in PAUSE.finditer(text):
        typed = words(text[: pause.end()])
        if typed == sentence:
            return pause.end()
        if typed != sentence[: len(typed)]:
            break
    return 0


prepared = lru_cache(maxsize=4)(Prompts)
