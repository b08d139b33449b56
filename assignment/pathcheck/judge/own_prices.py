"""A wrong table of prices is one mistake, even when the searches read that table too."""

from collections.abc import Sequence

from pathcheck.judge.attempt import Attempt, same
from pathcheck.judge.helpers import NeighborsProbe
from pathcheck.judge.values import as_number


def own_prices(probes: Sequence[NeighborsProbe]) -> dict[str, float] | None:
    """What a neighbour function charges for each tile, if it always charges the same."""
    prices: dict[str, float] = {}
    for probe in probes:
        for (x, y), cost in probe.pairs:
            if (x, y) in probe.right:
                price = as_number(cost) or 0
                if (
                    price < 1
                    or prices.setdefault(probe.world.case.map[int(y)][int(x)], price) != price
                ):
                    return None
    tiles = {tile for probe in probes for row in probe.world.case.map for tile in row}
    return prices if prices.keys() == tiles and len(set(prices.values())) > 1 else None


def charges(prices: dict[str, float], attempts: Sequence[Attempt]) -> bool:
    """Are these what a search charges for its paths, though it was given the right costs?"""
    for attempt in attempts:
        tiles = "".join(attempt.world.case.map)
        price = sum(prices[tiles[cell]] for cell in attempt.path[1:])
        if attempt.is_legal and not same(attempt.cost, price):
            return False
    return any(attempt.is_legal and not same(attempt.cost, attempt.price) for attempt in attempts)
