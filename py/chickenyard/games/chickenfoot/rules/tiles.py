"""Dominoes, and what their numbers are called."""

from functools import cache
from typing import NamedTuple

NUMBER_NAMES = (
    "blank",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
)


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
    def spoken(self) -> str:
        if self.is_double:
            return f"double {NUMBER_NAMES[self.high]}"
        return f"{NUMBER_NAMES[self.high]}-{NUMBER_NAMES[self.low]}"

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


@cache
def full_set(top: int) -> tuple[Tile, ...]:
    """0-0, 1-0, 1-1, 2-0 and so on. The order is part of the save format."""
    return tuple(Tile(high, low) for high in range(top + 1) for low in range(high + 1))


def plural(number: int) -> str:
    return "sixes" if number == 6 else f"{NUMBER_NAMES[number]}s"


def with_article(number: int) -> str:
    return f"{'an' if number in (8, 11) else 'a'} {NUMBER_NAMES[number]}"
