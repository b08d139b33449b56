"""Sits in front of the student's helpers, to record expansions and to stand in when asked."""

from collections.abc import Callable, Iterable
from functools import cache, update_wrapper
from types import FunctionType
from typing import Any

from pathcheck.cases import Case, Point
from pathcheck.parts import Part
from pathcheck.watch.trace import StandIns

Function = Callable[..., Any]
Wrappers = dict[str, Callable[[Function], Function]]
OFF_MAP = -1


class Spy:
    def __init__(self, part: Part, stand_ins: StandIns, wrap: Wrappers | None = None) -> None:
        """`wrap` gives decorators by function name, to use in place of the spy's own."""
        self.expanded: list[int] = []
        self._part = part
        self._stand_ins = stand_ins
        self._numbers: dict[Any, int] = {}
        self._neighbors: dict[Point, list[tuple[Point, float]]] | None = None
        self._wrappers: list[Function] = []
        self._wrap: Wrappers = {}
        if neighbors := part.helper("neighbors"):
            self._wrap[neighbors.name] = self._recording
        if (distance := part.helper("distance")) and stand_ins.distances is not None:
            self._wrap[distance.name] = self._measuring
        if wrap is not None:
            self._wrap = wrap

    def follow(self, case: Case) -> None:
        """Start a new record, for a search on this case."""
        self.expanded.clear()
        self._numbers = _numbering(case.width, len(case.map))
        self._neighbors = (self._stand_ins.neighbors or {}).get(case)

    def install(self, names: dict[str, Any]) -> None:
        """Wrap any helper just defined, before an alias or a default argument can capture it."""
        for name, wrap in self._wrap.items():
            if self._part.planner is None:
                if callable(own := names.get(name)) and own not in self._wrappers:
                    wrapper = self._keep(wrap(own), own)
                    names.update({alias: wrapper for alias in names if names[alias] is own})
            elif isinstance(planner := names.get(self._part.planner), type):
                own = getattr(planner, name, None)
                if callable(own) and own not in self._wrappers:
                    static = isinstance(vars(planner).get(name), staticmethod)
                    wrapper = self._keep(wrap(own), own)
                    setattr(planner, name, staticmethod(wrapper) if static else wrapper)

    def supply_missing(self, names: dict[str, Any]) -> None:
        """Let a stand-in take the place of a helper that the student has not defined."""
        if self._stand_ins == StandIns():
            return
        planner = names.get(self._part.planner or "")
        for name in self._wrap:
            if self._part.planner is None:
                names.setdefault(name, _undefined(name))
            elif isinstance(planner, type):
                if name in getattr(planner, "__abstractmethods__", ()):
                    planner.__abstractmethods__ -= {name}  # type: ignore[attr-defined]
                if not hasattr(planner, name):
                    setattr(planner, name, _undefined(name))
        self.install(names)

    def _keep(self, wrapper: Function, own: Function) -> Function:
        self._wrappers.append(update_wrapper(wrapper, own))
        # Students keep counters on a function, and clear the cache of a cached one.
        if isinstance(own, FunctionType):
            wrapper.__dict__ = own.__dict__
        else:
            vars(wrapper).update({name: getattr(own, name) for name in dir(own) if name[0] != "_"})
        return wrapper

    def _recording(self, own: Function) -> Function:
        record = self.expanded.append

        def neighbors(*args: Any, **kwargs: Any) -> Any:
            point: Point | None
            try:
                x, y = args[1] if len(args) > 1 else [*args, *kwargs.values()][-1]
                record(self._numbers[point := (x, y)])
            except (LookupError, TypeError, ValueError):  # not where the skeleton has it
                point = next(iter(_points([*args, *kwargs.values()])), None)
                record(self._numbers.get(point, OFF_MAP))
            if self._neighbors is None:
                return own(*args, **kwargs)
            if point is None:
                raise TypeError("the cell must be a pair of numbers, (x, y)")
            return list(self._neighbors.get(point, ()))

        return neighbors

    def _measuring(self, own: Function) -> Function:
        table = self._stand_ins.distances or {}

        def distance(*args: Any, **kwargs: Any) -> float:
            points = _points([*args, *kwargs.values()])
            if len(points) != 2:
                raise TypeError("a distance needs two cells, each a pair of numbers")
            (x1, y1), (x2, y2) = points
            return table[x1 - x2, y1 - y2]

        return distance


def _undefined(name: str) -> Function:
    def undefined(*args: Any, **kwargs: Any) -> None:
        raise NameError(f"name {name!r} is not defined")

    return undefined


def _points(values: Iterable[Any]) -> list[Point]:
    """Those that unpack as two numbers, as a student's own class of points may."""
    points = []
    for value in values:
        try:
            x, y = value
        except (TypeError, ValueError):
            continue
        if type(x) in (int, float) and type(y) in (int, float):
            points.append((x, y))
    return points


@cache
def _numbering(width: int, height: int) -> dict[Any, int]:
    return {(x, y): y * width + x for y in range(height) for x in range(width)}
