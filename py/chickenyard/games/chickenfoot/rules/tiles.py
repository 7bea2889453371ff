"""Dominoes."""

from functools import cache
from typing import NamedTuple

from ....core.messages import Message, Unbroken
from ..words import number_name, words


class Tile(NamedTuple):
    high: int
    low: int

    @classmethod
    def of(cls, one: int, other: int) -> "Tile":
        return cls(max(one, other), min(one, other))

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other_half(self, number: int) -> int:
        return self.high + self.low - number

    @property
    def spoken(self) -> Message:
        if self.is_double:
            return words("tile.double", number=number_name(self.high))
        return words("tile", high=number_name(self.high), low=number_name(self.low))

    @property
    def written(self) -> Unbroken:
        return Unbroken(self)

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


@cache
def full_set(top: int) -> tuple[Tile, ...]:
    """List a set's tiles as 0-0, 1-0, 1-1, 2-0… This order is part of the save format."""
    return tuple(Tile(high, low) for high in range(top + 1) for low in range(high + 1))
