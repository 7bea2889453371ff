"""The ways in which one tile may be laid against another."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, count
from math import cos, radians
from typing import NamedTuple

from .geometry import Pose, direction


class Join(NamedTuple):
    """One way to lay a tile against an end.

    A double and its toes are laid out as one, so a foot always has room to be finished.
    """

    step: Pose  # This leads from the open end to the tile's near edge.
    # These lead from a double's far edge, in the order that they are laid.
    toes: tuple[Pose, ...] = ()

    @property
    def middle_toe(self) -> int:
        """The index of the tip that leads straight on. A plain tile has only one tip."""
        return self.toes.index(_STRAIGHT) if self.toes else 0

    @property
    def is_broken(self) -> bool:
        return abs(self.step.point) > 0.9


def _hinge(degrees: int) -> Pose:
    """Make the step that swings a tile by this angle, with its corner on the last one's."""
    step = Pose(0.5j - 0.5j * direction(abs(degrees)), abs(degrees))
    return step if degrees > 0 else step.mirrored()


def _outer_toe(degrees: int) -> Pose:
    """Place an outer toe so that it leans on the double's corner and on the middle toe."""
    size = abs(degrees)
    # The toe's near edge runs through the double's corner, and as near the middle toe as it can.
    reach = min(0.5 / cos(radians(size)), 1)
    toe = Pose(1j - (reach - 0.5) * 1j * direction(size), size)
    return toe if degrees > 0 else toe.mirrored()


_STRAIGHT = Pose(0, 0)
_ACROSS_THE_END = Pose(0.5 - 0.5j, 90)
_AGAINST_THE_SIDE = Pose(-0.5 + 0.5j, 90)
_CORNERS = [way for step in (_ACROSS_THE_END, _AGAINST_THE_SIDE) for way in (step, step.mirrored())]
_TOE_ANGLES = (15, 30, 45, 60)

CENTRE_START = Pose(-0.5j, 90)  # This start makes the centre lie along the real axis.
# These are the centre's four sides, measured from its far edge.
_DOWN, _UP = _STRAIGHT, Pose(-1, -180)
_RIGHT, _LEFT = Pose(-0.5 - 1j, -90), Pose(-0.5 + 1j, 90)
_ONE_OF_TWO = Pose(0.5 + 0.5j * direction(30), 30)


def centre(trains: int) -> Join:
    def pair(side: Pose, step: Pose) -> tuple[Pose, Pose]:
        return side.then(step), side.then(step.mirrored())

    # A wider fan keeps clear of the trains from the short sides.
    cross, fan, wide_fan = (_RIGHT, _LEFT, _UP, _DOWN), _outer_toe(45), _outer_toe(60)
    starts = {
        5: (*cross[:3], *pair(_DOWN, _ONE_OF_TWO)),
        6: (_UP, _DOWN, *pair(_UP, fan), *pair(_DOWN, fan)),
        7: (*cross[:3], *pair(_DOWN, _ONE_OF_TWO), *pair(_UP, wide_fan)),
        8: (*cross, *pair(_UP, wide_fan), *pair(_DOWN, wide_fan)),
    }
    return Join(_STRAIGHT, starts.get(trains, cross[:trains]))


@cache
def straight(is_double: bool, spread: int = 45) -> Join:
    toes = (_STRAIGHT, _outer_toe(spread), _outer_toe(-spread))
    return Join(_STRAIGHT, toes if is_double else ())


@cache
def tidy_joins(slant: int, is_double: bool) -> tuple[Join, ...]:
    """List the tidy joins for an end that faces `slant` degrees past a multiple of 45."""
    steps = [_STRAIGHT, _hinge(45 - slant), _hinge(-slant or -45)]
    corners = [] if is_double or slant else _CORNERS
    return tuple(Join(step, straight(is_double).toes) for step in steps + corners)


def other_steps(join: Join) -> Iterator[Join]:
    """List the ways in which a nudge may swing one tile, tidily or not."""
    steps = [_STRAIGHT, *(_hinge(degrees) for degrees in (45, -45, 30, -30, 15, -15))]
    for step in steps if join.toes else steps + _CORNERS:
        if step != join.step:
            yield Join(step, join.toes)


def other_spreads(join: Join) -> Iterator[Join]:
    """List the variants of a foot with one outer toe drawn in or spread out."""
    for index, toe in enumerate(join.toes):
        for size in _TOE_ANGLES:
            if toe.degrees and abs(toe.degrees) != size:
                toes = list(join.toes)
                toes[index] = _outer_toe(size if toe.degrees > 0 else -size)
                yield Join(join.step, tuple(toes))


def other_orders(join: Join) -> Iterator[Join]:
    """List the variants of a double with two of its toes or trains swapped."""
    for one, other in combinations(range(len(join.toes)), 2):
        toes = list(join.toes)
        toes[one], toes[other] = toes[other], toes[one]
        yield Join(join.step, tuple(toes))


def broken_joins(is_double: bool) -> Iterator[Join]:
    """Yield joins across a break, ever further from the end and without limit."""
    for distance in count(1):
        for degrees in sorted(range(-165, 181, 15), key=abs):
            yield Join(Pose(distance * direction(degrees), 0), straight(is_double).toes)
