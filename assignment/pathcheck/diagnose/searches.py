"""Puts a search's symptoms together, so that one cause gives one message."""

from collections.abc import Sequence
from math import inf

from pathcheck.diagnose.failures import explain_failure
from pathcheck.diagnose.finding import Finding, always, name
from pathcheck.diagnose.ordering import ORDER_CHECKS, bookkeeping_code, explain_order, step_facts
from pathcheck.diagnose.results import explain_cost, explain_count, explain_path, explain_shape
from pathcheck.judge.attempt import Attempt
from pathcheck.judge.order import Flaw, frontier, replay_depths
from pathcheck.judge.search import leaves_state
from pathcheck.text import cell, number
from pathcheck.world import TOLERANCE

Attempts = Sequence[Attempt]

# These state facts and name no cause. Beside a named cause they may be only its symptoms.
_UNNAMED = ("out_of_order", "off_frontier", "illegal_path", "cost_mismatch", "not_cheapest")
# A search that gets these costs wrong takes its cells in a wrong order too.
_COSTS_THAT_MISLEAD = ("steps_as_cost", "cost_not_accumulated", "heuristic_in_cost")
_MISLED = ("out_of_order", "first_in_first_out", "ordered_by_step_cost")
# A search that does extra work also takes extra entries, but that explains none of these.
_COUNTS_WRONG_ANYWAY = (
    "count_not_a_number",
    "count_too_low",
    "count_is_zero",
    "count_is_path_length",
)


def explain_search(attempts: Attempts) -> list[Finding]:
    ordinary = [attempt for attempt in attempts if not attempt.world.is_edge_case]
    if changer := next((attempt for attempt in attempts if attempt.trace.changed_map), None):
        # Nothing else that it did can be trusted, since it was not searching the map given.
        return [Finding("map_changed", "The map was different after the search.", changer)]
    if leaves_state(ordinary):
        facts = "This search was right the first time, and wrong when run after another."
        return [Finding("state_left_over", facts, ordinary[1])]
    order = explain_order(ordinary)
    broken = _failure(ordinary) or explain_shape(ordinary)
    if broken:
        # A wrong order can make a search take too long, but cannot make it crash.
        findings = [order] if order and order.code not in _UNNAMED else []
        return findings if findings and broken.code == "endless" else [broken, *findings]

    if gave_up := _gives_up(ordinary):
        return [gave_up]
    if order and order.code == "off_frontier":
        return [order]
    stop = None if order else _stopping(ordinary)
    if stop and "path" in stop.checks:
        return [stop]
    path, cost = explain_path(ordinary), explain_cost(ordinary)
    dear = [] if order or (stop and "cost" in stop.checks) else _not_cheapest(ordinary)
    count = explain_count(ordinary)
    if order and cost and order.code == cost.code:
        cost = None
    if order and cost and cost.code in _COSTS_THAT_MISLEAD and order.code in _MISLED:
        order, cost = None, cost._replace(checks=ORDER_CHECKS)
    if path and stop and stop.code == "path_not_expanded":
        stop = None
    if count and (order or stop) and count.code not in _COUNTS_WRONG_ANYWAY:
        count = None
    has_cause = order or stop or path or any(f.code not in _UNNAMED for f in dear)
    if cost and cost.code in _UNNAMED and has_cause:
        cost = None
    elif cost:
        dear = [finding for finding in dear if finding.code not in _UNNAMED]
    findings = [finding for finding in (order, *dear, stop, path, cost, count) if finding]

    spoils_results = path or cost or (order and order.code == "heuristic_in_cost")
    for attempt in attempts:
        flaw = attempt.flaws.get("edge_cases")
        is_endless = attempt.trace.failure is not None and attempt.trace.failure.kind == "endless"
        if flaw and not (spoils_results and flaw.kind == "start_is_goal" or order and is_endless):
            return [*findings, _edge_case(attempt, flaw.kind)]
    return findings


def _failure(attempts: Attempts) -> Finding | None:
    for attempt in attempts:
        if attempt.trace.failure:
            return explain_failure(attempt, attempt.trace.failure)
    return None


def _explores_everything(attempt: Attempt) -> bool:
    return frontier(attempt.world, set(attempt.calls) - {-1}) <= {attempt.world.goal}


def _gives_up(attempts: Attempts) -> Finding | None:
    """It says that there is no path, having seen the goal or with cells still untried."""
    quitters = [a for a in attempts if a.says_no_path and -1 not in a.steps]
    if quitters and all(attempt.has_seen_goal for attempt in quitters):
        never_stops = always(lambda a: a.says_no_path and _explores_everything(a), attempts)
        code = "goal_not_recognized" if never_stops else "path_not_returned"
        facts = f"You reached the goal {cell(quitters[0].world.case.goal)}, yet returned no path."
        return Finding(code, facts, quitters[0])
    if not (quitters := [attempt for attempt in quitters if not _explores_everything(attempt)]):
        return None
    first = quitters[0]
    flaw = Flaw("too_little", len(first.steps), tuple(sorted(frontier(first.world, first.steps))))
    entered = {a.world.prices[step] for a in attempts for step in a.steps[1:] if step >= 0}
    untried = {a.world.prices[c] for a in quitters for c in frontier(a.world, a.steps)}
    code = "tile_as_wall" if entered and entered.isdisjoint(untried) else "stops_too_early"
    return Finding(code, step_facts(first, flaw), first, ("path", "cost", "order", "visited"), flaw)


def _stopping(attempts: Attempts) -> Finding | None:
    """For searches whose order is right: they go on too long, or not long enough."""
    everything = ("path", "cost", "visited")
    for attempt in attempts:
        flaw = attempt.flaws.get("visited")
        if flaw and flaw.kind == "too_much":
            code = "no_goal_test" if always(_explores_everything, attempts) else "expands_too_much"
            return Finding(code, step_facts(attempt, flaw), attempt, ("visited",), flaw)
        if flaw and flaw.kind == "too_little":
            code = "stops_too_early" if flaw.step == len(attempt.steps) else "cell_skipped"
            code = (attempt.priority == "f" and bookkeeping_code(attempts)) or code
            checks = ("visited", "cost") if attempt.is_legal else everything
            return Finding(code, step_facts(attempt, flaw), attempt, checks, flaw)
        if flaw and flaw.kind == "path_not_expanded":
            facts = f"Your path goes through {name(attempt.world, flaw.expected[0])}."
            return Finding(flaw.kind, facts, attempt, ("visited",), flaw)
    return None


def _not_cheapest(attempts: Attempts) -> list[Finding]:
    """For searches whose order is right, but whose cost is above the cheapest."""
    dear = (a for a in attempts if a.priority != "h" and (a.cost or 0) > a.world.best + TOLERANCE)
    if (first := next(dear, None)) is None:
        return []
    codes = []
    if first.priority == "depth" and always(_stops_at_the_goal, attempts):
        codes.append("stops_too_early")
    if code := bookkeeping_code(attempts):
        codes.append(code)
    if not codes and not first.is_legal:
        return []
    facts = (
        f"You returned a cost of {number(first.cost or 0)}, "
        f"but there is a path that costs {number(first.world.best)}."
    )
    return [Finding(code, facts, first, ("cost", "visited")) for code in codes or ["not_cheapest"]]


def _stops_at_the_goal(attempt: Attempt) -> bool:
    depths, _ = replay_depths(attempt.world, attempt.steps)
    goal_depth = depths.get(attempt.world.goal or 0, -1)
    return all(depths.get(step, inf) <= goal_depth for step in attempt.steps)


def _edge_case(attempt: Attempt, kind: str) -> Finding:
    checks = ("edge_cases",)
    if kind == "start_is_goal":
        code, facts = "start_is_goal", "Here the start is the goal."
    elif attempt.world.goal is None:
        code, facts = "wrong_no_path", f"The goal {cell(attempt.world.case.goal)} is off the map."
    else:
        code, facts = "wrong_no_path", "No route leads to this goal."
    if attempt.trace.failure:
        failure = explain_failure(attempt, attempt.trace.failure)
        return failure._replace(facts=f"{facts} {failure.facts}", checks=checks)
    return Finding(code, facts, attempt, checks)
