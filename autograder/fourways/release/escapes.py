"""Find out why a known mistake passed a term's cases."""

from collections import defaultdict
from dataclasses import replace
from random import Random

from fourways.cases import draw_suite
from fourways.cases.maps import journey, terrain
from fourways.corpus import mistakes
from fourways.release.trials import Trial, run_trials
from fourways.term import load_term
from fourways.term.model import Term
from pathcheck.parts import MAIN
from pathcheck.suite import Suite

OTHER_SEEDS = 8
LARGE_MAPS = 60
LARGE = "large"


def explain_escapes(term: Term, escaped: list[Trial]) -> tuple[dict[str, list[str]], list[str]]:
    """The mistakes by the reason that they escaped, and those for which there is no excuse."""
    missed_by: dict[Trial, list[str]] = defaultdict(list)
    for trial in escaped:
        missed_by[trial._replace(draw="")].append(trial.draw)
    wider = _other_seeds(term)
    wider[LARGE] = _with_large_maps(wider["0"])
    exposed = _exposed_by(list(missed_by), wider)
    stated = {m.name: m.harmless for part in term.parts for m in mistakes(part, term.tiles)}
    unseen = [trial.name for trial in missed_by if not exposed[trial.name]]
    unexplained = _never_caught(term, [name for name in unseen if not stated[name]])

    reasons = defaultdict(list)
    for trial, draws in missed_by.items():
        reasons[_reason(draws, exposed[trial.name], stated[trial.name])].append(trial.name)
    return dict(sorted(reasons.items())), unexplained


def _reason(missed_by: list[str], exposed_by: set[str], stated: str | None) -> str:
    missed = f"missed by the {' and '.join(missed_by)} cases"
    seeds = len(exposed_by - {LARGE})
    if seeds > OTHER_SEEDS / 2:
        return f"Unlucky with this seed: {missed}, but caught with most seeds. Try another."
    if seeds or len(missed_by) == 1:
        return (
            f"Too hard to expose: {missed}, and with most seeds, as few maps of these tiles show "
            "it. Costs of 1, 2 and one much higher expose the most."
        )
    if exposed_by:
        return f"Too hard to expose: {missed}. With these tiles it shows only on large maps."
    if stated:
        return f"Harmless, because {stated}."
    return (
        f"Harmless under these tiles, as far as {OTHER_SEEDS} more draws and {LARGE_MAPS} large "
        "maps show. The standard tiles expose it."
    )


def _never_caught(term: Term, names: list[str]) -> list[str]:
    """The term's tiles are no excuse for a mistake that passes under the standard ones too."""
    if not names:
        return []
    standard = replace(load_term(None), parts=term.parts, points=term.points)
    trials = [
        Trial("", part, mistake.name, mistake.source, mistake.function)
        for part in term.parts
        for mistake in mistakes(part, standard.tiles)
        if mistake.name in names
    ]
    exposed = _exposed_by(trials, _other_seeds(standard))
    return [name for name in names if not exposed[name]]


def _exposed_by(trials: list[Trial], suites: dict[str, Suite]) -> dict[str, set[str]]:
    """The suites that catch each mistake."""
    exposed = defaultdict(set)
    everywhere = (trial._replace(draw=draw) for trial in trials for draw in suites)
    for trial, checks in run_trials(everywhere, suites).items():
        if checks:
            exposed[trial.name].add(trial.draw)
    return exposed


def _other_seeds(term: Term) -> dict[str, Suite]:
    # As "notebook" draws, these differ from the public and hidden cases whatever the seed.
    return {str(n): draw_suite(replace(term, seed=n), "notebook") for n in range(OTHER_SEEDS)}


def _with_large_maps(suite: Suite) -> Suite:
    random = Random(0)
    sizes = ((random.randint(8, 16), random.randint(8, 16)) for _ in range(LARGE_MAPS))
    large = tuple(journey(random, terrain(random, suite.tiles, *size)) for size in sizes)
    return replace(
        suite, cases=suite.cases | {task.cases: large for task in MAIN.tasks if task.priority}
    )
