"""Recognise a question copied in words other than ours, as from another course's handout.

Only its form gives it away, so this is a guess, and the marker is shown what was set aside.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pathcheck.answers.prompts import SENTENCE_END, Prompt, words

WH = "what|which|how|why|where|when"
AUXILIARY = "is|are|was|were|do|does|did|should|will|would|can|could|have|has|must"
QUESTION = re.compile(rf"(?:\b(?:{WH})\b|(?:^|[,:;(—–]|^and )\W*(?:{AUXILIARY})\b)[^?]*\?", re.I)
OPEN_QUESTION = re.compile(rf"\W*(?:{WH})\b", re.I)
REQUEST = re.compile(
    r"\W*(?:(?:for|in) [^,]{1,30}, )?(?:(?:now|then|next|again|finally|briefly|please),? )?"
    r"(?:(?P<never_an_answer>explain|describe|justify|discuss|define|suggest|tell|identify|report)"
    r"|compare|give|list|name|say|write|show|think|consider|suppose|imagine|try|run|test|take|look"
    r"|open|read|make|create|design|point out|submit|set|multiply|change|modify|experiment)"
    r"(?:[.:]| (?!is |of ))",
    re.IGNORECASE,
)
ASIDE = re.compile(r"\W*(?:hint|note|it['’ ]i?s (?:ok|fine|all right))|\([a-z ]{8}.*\)\W*$", re.I)
REPLY = re.compile(r"[-=→]|\W*(?:(?:yes|no|i|ans|answer)\b|a:)", re.I)
STOP = re.compile(rf"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs){SENTENCE_END.pattern}|$", re.M)
FULL_LINE = 50  # characters; a line this long that stops in mid-sentence was wrapped
WRAPPED = re.compile(rf"^(.{{{FULL_LINE},100}}[^.?!:*_\s](?<![.?!][)\"”]) ?)\n(?=.*\w)", re.M)
REACH = 900


class Body(NamedTuple):
    text: str  # under a question's number
    ours: Prompt  # the question of that number
    begun: bool  # some of our own words for it came before this text


class Opening(NamedTuple):
    """The start of a text, as far as it reads as a question."""

    length: int = 0
    with_line: int = 0  # the length with any statements that finish its line
    asks: bool = False  # it has a question mark, and is more than an order such as "Set h to 0."


def copied_lengths(bodies: list[Body]) -> list[int]:
    """How much of each text is its question. Students who copy one question copy most of them."""
    enough = max(3, len(bodies) / 3)
    if sum("?" in body.text for body in bodies) >= enough:
        openings = list(map(_opening, bodies))
        if sum(opening.asks for opening in openings) >= enough:
            below = _answers_go_below(bodies, openings)
            return [opening.with_line if below else opening.length for opening in openings]
    return [_lone_copy(body) if "?" in body.text else 0 for body in bodies]


def _answers_go_below(bodies: list[Body], openings: list[Opening]) -> bool:
    """Whether this student begins most answers on a new line, and not beside the question."""
    rests = (body.text[at.length :] for body, at in zip(bodies, openings, strict=True) if at.length)
    beside = [bool(words(rest.partition("\n")[0])) for rest in rests if words(rest)]
    return 2 * sum(beside) < len(beside)


def _lone_copy(body: Body) -> int:
    """Among plain answers, a question may be a guess: "Is it because they have no heuristic?"."""
    opening = _opening(body)
    typed = words(body.text[: opening.length])
    like_ours = sum(word in body.ours.vocabulary for word in typed) > 0.6 * len(typed)
    copied = opening.asks and len(typed) > 4 and (like_ours or OPEN_QUESTION.match(body.text))
    return opening.length if copied else 0


def _opening(body: Body) -> Opening:
    """Statements may lead up to a question. The first that follows it may be the answer."""
    text = WRAPPED.sub(r"\1 ", body.text[:REACH])
    length = with_line = 0
    for gap, sentence, end in _sentences(text):
        new_line = "\n" in gap and end > len(gap + sentence)
        if REPLY.match(sentence) or (new_line and not length and "\n\n" in gap):
            break
        if with_line == length and _asks(sentence, goes_on=length > 0, new_line=new_line):
            length = with_line = end
        elif (new_line and length) or not SENTENCE_END.search(sentence):
            break
        elif length:
            with_line = end
        elif body.begun:
            break
    return Opening(length, with_line, "?" in text[:length])


def _asks(sentence: str, goes_on: bool, new_line: bool) -> bool:
    if QUESTION.search(sentence) or (goes_on and ASIDE.match(sentence)):
        return True
    request = REQUEST.match(sentence)
    if new_line:
        return bool(request and request["never_an_answer"])
    return bool(request or (goes_on and "?" in sentence[-3:]))


def _sentences(text: str) -> Iterator[tuple[str, str, int]]:
    """The space before each, the sentence itself, and where it ends."""
    start = 0
    for stop in STOP.finditer(text):
        piece = text[start : stop.end()]
        if words(piece):
            sentence = piece.lstrip()
            yield piece.removesuffix(sentence), sentence, stop.end()
            start = stop.end()
