"""A search's checks, over all its cases."""

from collections.abc import Sequence

from pathcheck.judge.attempt import Attempt
from pathcheck.judge.verdict import Verdict
from pathcheck.parts import CHECKS

SEEN_BY_WATCHING = frozenset({"order", "visited"})


def judge_search(attempts: Sequence[Attempt]) -> Verdict:
    unseen = _on_remembered_maps(attempts)
    failed = frozenset(
        check
        for attempt in attempts
        for check in attempt.flaws
        if not (check in SEEN_BY_WATCHING and attempt in unseen)
    )
    ordinary = [attempt for attempt in attempts if not attempt.world.is_edge_case]
    if failed and ordinary and not _finds_paths(ordinary):
        return Verdict(frozenset(CHECKS["search"]), started=not all(map(_is_idle, attempts)))
    if failed & SEEN_BY_WATCHING and not leaves_state(ordinary) and _cannot_be_watched(ordinary):
        return Verdict(failed - SEEN_BY_WATCHING, held=SEEN_BY_WATCHING)
    return Verdict(failed)


def leaves_state(attempts: Sequence[Attempt]) -> bool:
    """It is right on the first case, and wrong on the second: the same, after another search."""
    if not _repeats_first_case(attempts):
        return False
    first, again = attempts[:2]
    return bool(again.flaws) and not first.flaws and again.value != first.value


def _on_remembered_maps(attempts: Sequence[Attempt]) -> list[Attempt]:
    """A search may keep the neighbours that it has asked for. It then gives the same answer to the
    repeated case with fewer calls, and can be watched only the first time that it meets a map."""
    if not _repeats_first_case(attempts):
        return []
    first, again = attempts[:2]
    if again.value != first.value or len(again.steps) >= len(first.steps):
        return []
    firsts = {attempt.world.case.map: attempt for attempt in reversed(attempts)}
    return [attempt for attempt in attempts if attempt is not firsts[attempt.world.case.map]]


def _repeats_first_case(attempts: Sequence[Attempt]) -> bool:
    return len(attempts) > 1 and bool(attempts[1].world.case.earlier)


def _is_idle(attempt: Attempt) -> bool:
    """A skeleton takes the start and expands it, or takes nothing."""
    took_no_more = (attempt.count or 0) <= len(attempt.steps) <= 1
    return took_no_more and not (attempt.trace.failure or attempt.path)


def _finds_paths(attempts: Sequence[Attempt]) -> bool:
    """Returning `[start, goal]` without searching is not finding a path."""
    return any(
        (attempt.path and len(attempt.steps) > 1)
        or attempt.is_legal
        and (len(attempt.path) > 2 or len(attempts) == 1)
        or (len(attempt.path) > 2 and attempt.price is not None)
        for attempt in attempts
    )


def _cannot_be_watched(attempts: Sequence[Attempt]) -> bool:
    """The calls to the neighbour function are not the search's expansions."""
    finished = [attempt for attempt in attempts if attempt.path]
    if not any(SEEN_BY_WATCHING & attempt.flaws.keys() for attempt in finished):
        return False
    return _works_out_neighbors_itself(finished) or _builds_graph_first(finished)


def _works_out_neighbors_itself(attempts: Sequence[Attempt]) -> bool:
    if all(len(attempt.steps) <= 1 for attempt in attempts):
        return True
    # Or it asks only afterwards, about the cells of its path, to price them or to walk back.
    if not all(set(attempt.steps) <= set(attempt.path) for attempt in attempts):
        return False
    if all(attempt.steps[:1] != [attempt.world.start] for attempt in attempts):
        return not any(attempt.path[0] == attempt.world.goal for attempt in attempts)
    return len(attempts) > 1 and all(a.priority != "h" and "cost" not in a.flaws for a in attempts)


def _builds_graph_first(attempts: Sequence[Attempt]) -> bool:
    """It asks about every cell, in an order that takes no notice of the costs or the goal."""
    asked = [attempt for attempt in attempts if attempt.steps]  # it may remember a map's graph
    for attempt in asked:
        reachable = sum(cost < float("inf") for cost in attempt.world.g)
        if len(set(attempt.trace.expanded)) < reachable:
            return False
    return any(attempt.steps[0] != attempt.world.start for attempt in asked) and not all(
        attempt.trace.expanded[0] == attempt.world.goal for attempt in asked
    )
