"""Look for solution code, model answers, the seed and hidden cases in what students get.

It finds copies, however they are spaced or wrapped. It cannot find a paraphrase.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from fourways.cases import draw_suite
from fourways.corpus import reference
from fourways.corpus.references import BEGIN, END
from fourways.release.unpack import readable_texts
from fourways.term.model import Term
from pathcheck.cases import OPEN, WALL

Run = tuple[str, ...]

# Each is enough that a match is no accident. The shortest solution is 21 tokens of code.
CODE_TOKENS = 20
CODE_NAMES = 3  # so that a list of directions or the table of tiles is not taken for a solution
ANSWER_WORDS = 12
SHORT_ANSWER_WORDS = 7
SEED_DIGITS = 6
UNUSUAL_CELLS = 12  # of a map: those that are not its commonest tile

SOLUTION = re.compile(f"{BEGIN}(.*?){END}", re.DOTALL)


def find_leaks(term: Term, files: Mapping[str, bytes]) -> list[str]:
    """A sentence for each kind of secret in each file that holds one."""
    code, answers, maps = _solution_runs(term), _answer_runs(term), _hidden_maps(term)
    not_tiles = re.compile(f"[^{re.escape(''.join([*term.tiles, OPEN, WALL]))}]+")
    leaks = {}
    for name, text in readable_texts(files):
        if run := next((run for run in _runs(_tokens(text), CODE_TOKENS) if run in code), None):
            leaks[name, "code"] = f"{name} holds solution code: {' '.join(run)}"
        words = _words(text)
        runs = (run for size in sorted(set(map(len, answers))) for run in _runs(words, size))
        if run := next((run for run in runs if run in answers), None):
            leaks[name, "guide"] = (
                f'{name} holds the marking guide for question {answers[run]}: "{" ".join(run)}"'
            )
        if _holds_seed(text, term):
            leaks[name, "seed"] = f"{name} holds the seed."
        tiles = not_tiles.sub("", text)
        if any(cells in tiles for cells in maps):
            leaks[name, "cases"] = f"{name} holds a hidden case."
    return list(leaks.values())


def _solution_runs(term: Term) -> set[Run]:
    runs: set[Run] = set()
    for part in term.parts:
        for region in SOLUTION.findall(reference(part, term.tiles)):
            runs.update(_runs(_tokens(region), CODE_TOKENS))
    return {
        run
        for run in runs
        if len(set(filter(str.isidentifier, run)) - set(term.tiles)) >= CODE_NAMES
    }


def _answer_runs(term: Term) -> dict[Run, int]:
    """Runs of words from the marking guide, with their question. An answer may quote a prompt."""
    prompts = " ".join(_words(" ".join(question.prompt for question in term.questions)))
    return {
        run: question.number
        for question in term.questions
        for words in map(_words, (question.model_answer, question.look_for))
        if len(words) >= SHORT_ANSWER_WORDS
        for run in _runs(words, min(len(words), ANSWER_WORDS))
        if " ".join(run) not in prompts
    }


def _hidden_maps(term: Term) -> set[str]:
    """Those that depend on the seed, and are too irregular to be drawn again by chance."""

    def maps(seed: int | None) -> set[str]:
        suite = draw_suite(replace(term, seed=seed), "hidden")
        return {"".join(case.map) for cases in suite.cases.values() for case in cases}

    secret = maps(term.seed) - maps((term.seed or 0) + 1)
    return {m for m in secret if len(m) - max(Counter(m).values()) >= UNUSUAL_CELLS}


def _holds_seed(text: str, term: Term) -> bool:
    """A short seed such as 2027 is also an ordinary number, so it counts only where named."""
    digits = str(term.seed).lstrip("-")
    distinctive = len(digits) >= SEED_DIGITS and term.seed not in term.tiles.values()
    before = r"(?<![\w#.])" if distinctive else r"(?<![a-z])seed(?:[\s\"'`*:=|-]|is){1,12}"
    return digits in text and bool(re.search(rf"(?i){before}{digits}(?!\d)", text))


def _tokens(code: str) -> list[str]:
    """Without # and >, which may only be commenting out or quoting the code."""
    return re.findall(r"\w+|[^\w\s#>]", code)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _runs(items: list[str], size: int) -> Iterator[Run]:
    return zip(*(items[start:] for start in range(size)), strict=False)
