"""Rectangles at any angle. Points are complex numbers, angles are clockwise, a tile is 2 by 1."""

from cmath import rect
from collections.abc import Iterable, Sequence
from functools import cache
from math import radians
from typing import NamedTuple

CLEARANCE = 0.1  # Tiles that are not joined stay this far apart.
_REACH = 2.4  # Two tiles whose centres are further apart than this are clear of each other.


@cache
def direction(degrees: int) -> complex:
    return rect(1, radians(degrees))


class Rect(NamedTuple):
    centre: complex
    along: complex  # This is a unit vector.
    half_length: float = 1
    half_width: float = 0.5

    def gap(self, other: "Rect") -> float:
        """Measure the gap to another rectangle, across the edge that parts them best.

        A negative gap is an overlap.
        """
        centre, along, length, width = self
        other_centre, other_along, other_length, other_width = other
        offset, turn = other_centre - centre, other_along / along
        cos, sin = abs(turn.real), abs(turn.imag)
        mine, theirs = offset / along, offset / other_along
        return max(
            abs(mine.real) - length - other_length * cos - other_width * sin,
            abs(mine.imag) - width - other_length * sin - other_width * cos,
            abs(theirs.real) - other_length - length * cos - width * sin,
            abs(theirs.imag) - other_width - length * sin - width * cos,
        )


class Pose(NamedTuple):
    """The middle of an edge, and the way that it faces."""

    point: complex
    degrees: int  # The angle is never wrapped, so the difference of two is the turn between them.

    def then(self, step: "Pose") -> "Pose":
        """Take a step that is written for a pose at 0, facing along the real axis."""
        return Pose(self.point + step.point * direction(self.degrees), self.degrees + step.degrees)

    def ahead(self, distance: float) -> complex:
        return self.point + distance * direction(self.degrees)

    def mirrored(self) -> "Pose":
        return Pose(self.point.conjugate(), -self.degrees)


def is_clear(ours: Iterable[Rect], theirs: Sequence[Rect], gap: float = CLEARANCE) -> bool:
    for one in ours:
        centre = one.centre
        for other in theirs:
            if abs(other.centre - centre) < _REACH and one.gap(other) < gap:
                return False
    return True


def overlap(ours: Iterable[Rect], theirs: Sequence[Rect]) -> float:
    """Add up by how much two groups of rectangles fail to be clear of each other."""
    total = 0.0
    for one in ours:
        centre = one.centre
        for other in theirs:
            if abs(other.centre - centre) < _REACH:
                total += max(0, CLEARANCE - one.gap(other))
    return round(total, 6)
