"""Recognise a question that the student has copied: whole, in part, wrapped anew or reworded."""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

WORD = re.compile(r"[^\W_]+")
SENTENCE_END = re.compile(r"[.?!][*_\"”)]*(?=\s|$)")
PAUSE = re.compile(rf"{SENTENCE_END.pattern}|\?|:(?=\s)|$", re.M)
NUMBERED_LINE = re.compile(r"\n[^\w\n]{0,12}(?:q[a-z]{0,7} ?)?[0-9]{1,2}[.):]\s", re.I)
OPENING_WORDS = 5
LEAST_LIKENESS = 0.75


class Copy(NamedTuple):
    length: int  # in characters; 0 if the text does not begin with the question
    reworded: bool = False  # it has words of the student's own, which may be part of the answer


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


class Prompt:
    def __init__(self, text: str) -> None:
        self.pieces = text.split()
        self.vocabulary = set(words(text))
        self.sentences = list(filter(None, map(words, SENTENCE_END.split(text))))
        self.reach = 2 * len(text) + 100  # no copy of it is longer

    def exact_copy(self, text: str) -> int:
        """The length of the question at the start of `text`, however it is wrapped, or 0."""
        count = len(self.pieces)
        pieces = text[: self.reach].split(None, count)
        if pieces[:count] != self.pieces:
            return 0
        return len(text[: self.reach].removesuffix("".join(pieces[count:])).rstrip())

    def loose_copy(self, text: str) -> Copy:
        text = text[: self.reach]
        length, reworded = 0, False
        for sentence in self.sentences:
            copy = self._sentence_copy(sentence, text[length:])
            length, reworded = length + copy.length, reworded or copy.reworded
        return Copy(length, reworded) if len(words(text[:length])) > 3 else Copy(0)

    def _sentence_copy(self, sentence: list[str], text: str) -> Copy:
        if not _begins_like(words(text[:70]), sentence):
            return Copy(0)
        best, most_alike = Copy(0), LEAST_LIKENESS
        for pause in PAUSE.finditer(text):
            typed = words(text[: pause.end()])
            if typed == sentence:
                return Copy(pause.end())
            if len(typed) > 1.5 * len(sentence):
                break
            # An answer often restates its question, but does not begin or end as a question does.
            asks = "?" in pause[0] or typed[:2] + typed[-1:] == sentence[:2] + sentence[-1:]
            if asks and (alike := SequenceMatcher(None, typed, sentence).ratio()) > most_alike:
                best, most_alike = Copy(pause.end(), True), alike
        return best


class Prompts:
    def __init__(self, texts: tuple[tuple[int, str], ...]) -> None:
        self.by_number = {number: Prompt(text) for number, text in texts}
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

    def identify(self, text: str, start: int, number: int | None) -> tuple[int | None, Copy]:
        """The question copied at `start`, if any. Its words count for more than its number."""
        text = text[start : start + self.reach]
        numbered = self.by_number.get(number or 0)
        if numbered and (length := numbered.exact_copy(text)):
            return number, Copy(length)
        text = NUMBERED_LINE.split(text, maxsplit=1)[0]  # a copy never runs on into the next one
        first = words(text[:70])
        if other := self.by_opening.get(tuple(first[:OPENING_WORDS])):
            copy = self.by_number[other].loose_copy(text)
            if copy.length and not copy.reworded:
                return other, copy
        if numbered and any(_begins_like(first, sentence) for sentence in numbered.sentences):
            return number, numbered.loose_copy(text)
        return number, Copy(0)


def _begins_like(typed: list[str], sentence: list[str]) -> bool:
    """A quick test that spares most answers the slow comparison."""
    return typed[:2] == sentence[:2] or len(set(typed[:5]).intersection(sentence[:6])) > 2


prepared = lru_cache(maxsize=4)(Prompts)
