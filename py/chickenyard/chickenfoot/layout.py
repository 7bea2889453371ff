"""Where each tile lies on the table.

A tile's place depends only on the tiles before it, so it never moves. Each open end keeps a free
square in front of it, its doorstep, and a foot is laid only where all three toes will fit.
"""

from cmath import rect
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count
from math import pi, sqrt
from typing import NamedTuple

from .board import Lay
from .geometry import Rect, Tip
from .tiles import Tile


def _heading(degrees: float) -> complex:
    return rect(1, degrees * pi / 180)


def _both_ways(step: Tip) -> tuple[Tip, Tip]:
    return step, step.mirrored()


_STRAIGHT = Tip(0, 1)
_HALF_TURN = Tip(0.5j - 0.5j * _heading(45), _heading(45))  # hinged on a corner
# How a train may go on, and how much we dislike each way.
_BENDS = (
    (_STRAIGHT, 0.0),
    *((step, 1.0) for step in _both_ways(_HALF_TURN)),
    *((step, 1.3) for step in _both_ways(Tip(0.5 - 0.5j, 1j))),  # across the end
    *((step, 1.6) for step in _both_ways(Tip(-0.5 + 0.5j, 1j))),  # against the side
)
# From the middle of a double's long side. An outer toe leans on the double and the middle toe.
_TOES = (_STRAIGHT, *_both_ways(Tip(0.5 + 0.5j + 0.5j * _heading(45), _heading(45))))
_WIDE_TOES = (_STRAIGHT, *_both_ways(Tip(1j - 0.5j * _heading(60), _heading(60))))
_NEARBY = 11  # no tile further from a tip than this can be in its way


class Placed(NamedTuple):
    rect: Rect  # it points from the matched half to the other one
    connector: tuple[complex, complex] | None = None


class Layout(NamedTuple):
    placed: tuple[Placed, ...]  # the centre, then each tile in the order laid
    tips: Mapping[Tile, Tip]  # of the open ends
    slots: tuple[Tip, ...]  # for the trains or toes that are owed


def doorstep(tip: Tip) -> Rect:
    return tip.area(1, 1)


@lru_cache(maxsize=160)
def lay_out(trains: int, laid: tuple[Lay, ...]) -> Layout:
    if not laid:
        return Layout((Placed(Rect(0, 1)),), {}, _train_slots(trains))
    before, lay = lay_out(trains, laid[:-1]), laid[-1]
    tips = dict(before.tips)
    connector = None
    if before.slots:
        start, slots = before.slots[0], before.slots[1:]
    else:
        tip = tips.pop(lay.end.tile)
        ground = _Ground([each.rect for each in before.placed], list(tips.values()))
        slots = ()
        bend = ground.best_bend(tip, lay.tile)
        start = bend or ground.nearest_clearing(tip, lay.tile)
        connector = None if bend else (tip.point, start.point)

    if lay.tile.is_double:
        slots = _toe_slots(start)
    else:
        tips[lay.tile] = start.forward(2)
    return Layout((*before.placed, Placed(_body(start, lay.tile), connector)), tips, slots)


def _train_slots(trains: int) -> tuple[Tip, ...]:
    left, right, up, down = Tip(-1, -1), Tip(1, 1), Tip(-0.5j, -1j), Tip(0.5j, 1j)
    if trains <= 4:
        return (right, left, up, down)[:trains]
    # Trains from the short sides need the fans to keep clear of the corners.
    fan = _TOES if trains <= 6 else _WIDE_TOES
    slots = [side.then(toe) for toe in reversed(fan) for side in (up, down)]
    return (*slots, right, left)[:trains]


def _toe_slots(start: Tip) -> tuple[Tip, ...]:
    return tuple(start.forward(1).then(toe) for toe in _TOES)


def _body(start: Tip, tile: Tile) -> Rect:
    if tile.is_double:
        return Rect(start.forward(0.5).point, start.heading * 1j)
    return start.area(2, 1)


def _footprint(start: Tip, tile: Tile) -> list[Rect]:
    """All that must be free: the tile, its toes, and their doorsteps."""
    if tile.is_double:
        return [_body(start, tile), *(slot.area(3, 1) for slot in _toe_slots(start))]
    return [start.area(3, 1)]


class _Ground:
    """The table, as one more tile finds it."""

    def __init__(self, tiles: list[Rect], other_tips: list[Tip]) -> None:
        self._taken = tiles + [doorstep(tip) for tip in other_tips]
        self._other_tips = other_tips
        self._reach = 1.5 + 1.3 * sqrt(len(tiles))  # a train turns rather than stray beyond this

    def _near(self, point: complex, distance: float) -> list[Rect]:
        """Nearest first, since those are the likeliest to be in the way."""
        near = [each for each in self._taken if abs(each.centre - point) < distance]
        return sorted(near, key=lambda each: abs(each.centre - point))

    def best_bend(self, tip: Tip, tile: Tile) -> Tip | None:
        near = self._near(tip.point, _NEARBY)
        runways = [_runway(each) for each in self._other_tips if abs(each.point - tip.point) < 9]
        best, lowest = None, float("inf")
        for step, dislike in _BENDS[: 3 if tile.is_double else None]:
            if dislike >= lowest:
                break
            start = tip.then(step)
            if not _is_free(_footprint(start, tile), near):
                continue
            onward = start.forward(3 if tile.is_double else 2)
            ahead = _runway(onward)
            cost = (
                dislike
                + 1.5 * sum(map(ahead.overlaps, near))
                + 0.7 * sum(map(ahead.overlaps, runways))
                + 0.8 * sum(map(_body(start, tile).overlaps, runways))
                + 1.6 * max(0, _span(onward.point) - self._reach)
            )
            if cost < lowest:
                best, lowest = start, cost
        return best

    def nearest_clearing(self, tip: Tip, tile: Tile) -> Tip:
        """The last resort. It always succeeds, because the rings grow past the table's edge."""
        return next(
            start
            for start in _rings_around(tip)
            if not any(abs(each.centre - start.point) < 0.9 for each in self._taken)
            and _is_free(_footprint(start, tile), self._near(start.point, 6.5))
        )


def _rings_around(tip: Tip) -> Iterator[Tip]:
    for distance in count(1):
        for degrees in (0, 22.5, -22.5, 45, -45, 67.5, -67.5, 90, -90, 135, -135, 180):
            way = tip.heading * _heading(degrees)
            yield Tip(tip.point + way * distance, tip.heading * _heading(45 * round(degrees / 45)))


def _is_free(footprint: list[Rect], taken: list[Rect]) -> bool:
    return not any(part.overlaps(each) for each in taken for part in footprint)


def _runway(tip: Tip) -> Rect:
    """The room that an end would like for what comes next."""
    return tip.forward(0.3).area(3.4, 3)


def _span(point: complex) -> float:
    return max(abs(point.real), abs(point.imag))
