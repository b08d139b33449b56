"""Find every line that might begin an answer. Which of them do is for `outline` to decide."""

import re
from typing import NamedTuple

from pathcheck.answers.prompts import Prompts

LABEL = re.compile(
    r"""
    (?P<indent>[^\S\n]{0,40})
    (?P<markup>[-#>*_=|•→/(\[ ]{0,12})
    (?!(?:answer|ans|a):[ *]+[0-9])  # the answer itself begins with a number
    (?:(?P<word>(?:reflection[ ])?(?:questions?|ques|qn?)|answer(?:[ ]to(?:[ ]question)?)?|ans|a
               |problem|exercise|task|reflection|r|no|extra[ ]credit[ :(]{1,3}(?:question|q)?)
       [ .#:-]{0,3})?
    (?P<number>\d{1,2})(?!\d|[.,:](?!2-?d\b)[0-9])
    (?:(?:[ ]?(?:[-–&/+]|,?[ ]?and|to|,(?=[ ]q?[0-9]{1,2}[,.:]))[ ]?q?(?P<last>[0-9]{1,2})){1,3}
       (?=[.):*]|[ ]*$)(?![.:][0-9]))?
    (?:\*{0,2}[ ]?\((?:extra[ ]credit|(?:up[ ]to[ ])?[0-9.]{1,4}[ ]?(?:points?|pts?|marks?))
       [^)\n]{0,30}\))?
    (?:(?=(?P<part>[ ]?\((?:[a-h]|i{1,3})\)|[ ]?[a-h]\)|[a-h][.:]))
      |[*_]{0,2}\\?
       (?P<stop>[.):\]．）：、]{1,2}-?|[;,](?=[ ][a-z]{2})
               |[ ]?(?:[|:]|\.(?=[ ])|[-=]>|--(?!-)|[-–—](?![0-9]))|\t|(?=\s|$)))
    (?:[*_]{1,2}(?=\s|$)|[ ]?[-=#*]{2,40}[ ]*$)?(?:\n[-=]{3,}$)?
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
EXTRA_CREDIT = re.compile(
    r"[#*_=\- ]{0,12}(?:extra[ -]credit|ec|bonus(?=[\s\S]{0,60}(?:\bmaps\b|\.txt)))"
    r"(?: question| maps?)?[*_]{0,2}(?::[*_]{0,2}| [-–—] |[#=\- ]{0,80}$)",
    re.IGNORECASE | re.MULTILINE,
)
MAX_LABELS = 2000  # more make it a log or a table of figures, which is left whole


class Style(NamedTuple):
    """What stands around a number: "## Question 3:" has "##", "question" and ":"."""

    markup: str
    word: str
    stop: str


TEMPLATE_STYLE = Style("", "", ".")


class Label(NamedTuple):
    number: int
    last: int  # above `number` where several questions share an answer: "26-28."
    start: int  # of its line
    end: int  # of the label and, where it is word for word, the copied question
    style: Style
    indent: int
    spaced: bool  # after a blank line
    faint: bool = False  # a bare number, as a wrapped line or a row of figures might begin
    fenced: bool = False  # in a block of code
    subpart: bool = False  # "10b."
    quoted: bool = False  # some of the question is copied here
    whole: bool = False  # all of it is

    def lines_up_with(self, other: "Label") -> bool:
        return self.style == other.style and abs(self.indent - other.indent) <= 1


def find_labels(text: str, prompts: Prompts) -> list[Label]:
    labels: list[Label] = []
    start, taken, spaced, fenced = 0, 0, False, False
    for line in text.split("\n"):
        bare = line.strip()
        if bare.startswith(("```", "~~~")) and bare.count(bare[:3]) == 1:
            fenced = not fenced
        elif bare and start >= taken and (label := _label(text, start, spaced, fenced, prompts)):
            labels.append(label)
            if len(labels) > MAX_LABELS:
                return []
            taken, fenced = label.end, label.fenced
        start, spaced = start + len(line) + 1, not bare
    return _counted(labels)


def _counted(labels: list[Label]) -> list[Label]:
    """Markdown shows a list whose every item is "1." as 1, 2, 3, so students type it that way."""
    if len({label.number for label in labels if label.indent <= labels[0].indent}) > 1:
        return labels
    outer = [label for label in labels if label.lines_up_with(labels[0])]
    if len(outer) < 3 or any(label.number != 1 or label.quoted for label in outer):
        return labels
    return [label._replace(number=place, last=place) for place, label in enumerate(outer, 1)]


def _label(text: str, start: int, spaced: bool, fenced: bool, prompts: Prompts) -> Label | None:
    if number := prompts.as_in_template(text, start):  # the usual case, and much the quickest
        end = start + len(prompts.by_number[number].in_template)
        return Label(number, number, start, end, TEMPLATE_STYLE, 0, spaced, quoted=True, whole=True)
    indent = markup = word = last_digits = subpart = stop = ""
    if match := LABEL.match(text, start):
        indent, markup, word, digits, last_digits, subpart, stop = match.groups("")
        written, end = int(digits), match.end()
    elif prompts.extra_credit and (match := EXTRA_CREDIT.match(text, start)):
        word, written, end = "extra credit", prompts.extra_credit, match.end()
    elif prompts.might_begin(text, start):
        written, end = None, start
    else:
        return None

    number, copy = prompts.identify(text, end, written)
    if number is None:
        return None
    last = int(last_digits or number)
    if last_digits and not number < last <= number + 4:  # a date, a score or a cell
        return None
    after = text[end : end + 2]
    prose = word.lower() not in ("q", "extra credit") and after[:1] == " " and after.islower()
    in_sentence = stop in ",;" or (stop == "-" and after[:1].isalpha())  # "8-puzzle"
    named = bool(word or "#" in markup or "**" in markup) and not prose  # "Question 3 showed..."
    return Label(
        number=number,
        last=last,
        start=start,
        end=end + copy.length,
        style=Style(markup.strip(), word.lower(), stop.strip()),
        indent=len(indent.expandtabs(4)),
        spaced=spaced,
        faint=not ((stop and not in_sentence) or subpart or named or copy.length),
        fenced=fenced and not copy.length,  # a question ends a block that was never closed
        subpart=bool(subpart),
        quoted=copy.length > 0,
        whole=copy.whole,
    )
