"""Tables of right answers, so that a wrong helper does not cost the searches their points too."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product

from pathcheck.cases import Point
from pathcheck.parts import Role
from pathcheck.watch.trace import StandIns
from pathcheck.world import World, length


def stand_ins(roles: Collection[Role], worlds: Sequence[World]) -> StandIns:
    return StandIns(
        {world.case: _neighbors(world) for world in worlds} if "neighbors" in roles else None,
        _distances(worlds) if "distance" in roles else None,
    )


@lru_cache(maxsize=256)
def _neighbors(world: World) -> dict[Point, list[tuple[Point, float]]]:
    points = world.points
    return {
        point: [(points[to], cost) for to, cost in moves.items()]
        for point, moves in zip(points, world.moves, strict=True)
    }


def _distances(worlds: Sequence[World]) -> dict[Point, float]:
    corners = [point for world in worlds for point in (world.points[-1], world.case.goal)]
    reach = 2 + max(abs(side) for point in corners for side in point)
    offsets = product(range(-reach, reach + 1), repeat=2)
    return {(dx, dy): length((dx, dy), worlds[0].norm) for dx, dy in offsets}
