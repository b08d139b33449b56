"""The warm-up's check: does this heuristic guide a search well, and never mislead it?"""

from collections.abc import Sequence
from math import inf

from pathcheck.judge.values import as_number, returned
from pathcheck.judge.verdict import Verdict
from pathcheck.watch.trace import Trace
from pathcheck.world import World

ROUNDING = 1e-9


class GuideProbe:
    """The heuristic's value on every cell of one board, for one goal."""

    def __init__(self, number: int, world: World, trace: Trace) -> None:
        self.number = number
        self.world = world
        self.trace = trace
        self.value = value = returned(trace)
        is_whole = type(value) is list and len(value) == len(world.points)
        self.values = value if is_whole else [None] * len(world.points)
        case = world.case
        self.to_go = World(case._replace(start=case.goal), {}).g
        self.cells = [cell for cell, cost in enumerate(world.g) if cost < inf]
        numbers = [as_number(self.values[cell]) for cell in self.cells]
        self.h = {c: h for c, h in zip(self.cells, numbers, strict=True) if h is not None}
        self.unanswered = [cell for cell in self.cells if cell not in self.h]
        self.negative = [cell for cell, h in self.h.items() if h < 0]
        self.too_high = [cell for cell, h in self.h.items() if h > self.to_go[cell] + ROUNDING]
        self.explored = self._explored(self.h)
        self.bar = len(self._explored(dict(enumerate(world.h)))) * 3 // 2
        misleads = self.unanswered or self.negative or self.too_high
        # The bar is for the board that the student sees. Other goals only test for misleading.
        floods = number == 1 and len(self.explored) >= self.bar
        self.flaws = {"checkpoint_two"} if misleads or floods else set()

    def _explored(self, h: dict[int, float]) -> list[int]:
        """What A* must explore however it breaks ties, with the route itself."""
        g, best = self.world.g, self.world.best
        return [
            cell
            for cell in self.cells
            if g[cell] + h.get(cell, 0) < best - ROUNDING or g[cell] + self.to_go[cell] == best
        ]


def judge_guide(probes: Sequence[GuideProbe]) -> Verdict:
    failed = frozenset(check for probe in probes for check in probe.flaws)
    started = any(value != 0 for probe in probes for value in probe.values)
    return Verdict(failed, started=started or not failed)
