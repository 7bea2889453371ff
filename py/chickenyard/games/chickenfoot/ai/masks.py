"""A set of dominoes as bits, so that a hand is one integer."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..rules.options import HouseRules
from ..rules.tiles import Tile, full_set


class Lookups(NamedTuple):
    """The tables of `Masks` that the fast round reads, in a form that Numba can compile."""

    bits: Sequence[int]
    highs: Sequence[int]
    lows: Sequence[int]
    points: Sequence[int]
    suits: Sequence[int]
    matching: Sequence[int]
    heavier_than: Sequence[int]
    first_double: int


class Masks:
    """Tables for a set of dominoes as bits.

    Doubles take the top bits and the rest go by weight, so `bit_length` picks a good tile.
    """

    def __init__(self, rules: HouseRules) -> None:
        self.tiles = sorted(
            full_set(rules.domino_set), key=lambda tile: (tile.is_double, sum(tile), tile)
        )
        self.index = {tile: index for index, tile in enumerate(self.tiles)}
        self.bits = [1 << index for index in range(len(self.tiles))]
        self.points = [rules.points(tile) for tile in self.tiles]
        numbers = range(rules.domino_set + 1)
        # `hand >> first_double` has a bit for each number whose double is in the hand.
        self.first_double = len(self.tiles) - len(numbers)
        self.suits = [self.of(tile for tile in self.tiles if number in tile) for number in numbers]
        self.everything = self.of(self.tiles)
        self.heavier_than = [
            self.of(tile for tile in self.tiles if sum(tile) > pips)
            for pips in range(2 * rules.domino_set + 1)
        ]
        # For each set of numbers, written as bits, this holds the tiles that match any of them.
        self.matching = [0]
        for suit in self.suits:
            self.matching += [tiles | suit for tiles in self.matching]
        self.lookups = Lookups(
            bits=self.bits,
            highs=[tile.high for tile in self.tiles],
            lows=[tile.low for tile in self.tiles],
            points=self.points,
            suits=self.suits,
            matching=self.matching,
            heavier_than=self.heavier_than,
            first_double=self.first_double,
        )

    def of(self, tiles: Iterable[Tile]) -> int:
        return sum(self.bits[self.index[tile]] for tile in tiles)

    def indices(self, tiles: int) -> list[int]:
        return [index for index, bit in enumerate(self.bits) if bit & tiles]


@lru_cache(maxsize=2)
def masks_for(rules: HouseRules) -> Masks:
    return Masks(rules)


def number_bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))
