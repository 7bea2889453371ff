"""Rectangles at any angle. Points and directions are complex numbers; a tile is 2 by 1."""

from typing import NamedTuple

_TOUCHING = 1e-6


class Rect(NamedTuple):
    centre: complex
    along: complex  # a unit vector
    half_length: float = 1
    half_width: float = 0.5

    def overlaps(self, other: "Rect") -> bool:
        """Whether they share any area. Touching is not overlapping."""
        centre, along, length, width = self
        other_centre, other_along, other_length, other_width = other
        gap = other_centre - centre
        if abs(gap) > length + width + other_length + other_width:
            return False
        # They are apart exactly when one of their four edge directions separates them.
        turn = other_along / along
        cos, sin = abs(turn.real), abs(turn.imag)
        mine, theirs = gap / along, gap / other_along
        return (
            abs(mine.real) + _TOUCHING < length + other_length * cos + other_width * sin
            and abs(mine.imag) + _TOUCHING < width + other_length * sin + other_width * cos
            and abs(theirs.real) + _TOUCHING < other_length + length * cos + width * sin
            and abs(theirs.imag) + _TOUCHING < other_width + length * sin + width * cos
        )


class Tip(NamedTuple):
    """The middle of an edge that a tile can be laid against, and the way that it faces."""

    point: complex
    heading: complex

    def then(self, step: "Tip") -> "Tip":
        """Take a step that is written for a tip at 0, facing along the real axis."""
        return Tip(self.point + step.point * self.heading, self.heading * step.heading)

    def forward(self, distance: float) -> "Tip":
        return Tip(self.point + distance * self.heading, self.heading)

    def area(self, length: float, width: float) -> Rect:
        """The rectangle straight ahead."""
        return Rect(self.point + self.heading * length / 2, self.heading, length / 2, width / 2)

    def mirrored(self) -> "Tip":
        return Tip(self.point.conjugate(), self.heading.conjugate())
