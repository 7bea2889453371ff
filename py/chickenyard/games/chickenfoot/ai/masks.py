"""A set of dominoes as bits, so that a hand is one integer."""

from collections.abc import Iterable
from functools import lru_cache

from ..rules.options import HouseRules
from ..rules.tiles import Tile, full_set


class Masks:
    """Doubles take the top bits and the rest go by weight, so `bit_length` picks a good tile."""

    def __init__(self, rules: HouseRules) -> None:
        self.tiles = sorted(
            full_set(rules.domino_set), key=lambda tile: (tile.is_double, sum(tile), tile)
        )
        self.index = {tile: index for index, tile in enumerate(self.tiles)}
        self.bits = [1 << index for index in range(len(self.tiles))]
        self.highs = [tile.high for tile in self.tiles]
        self.lows = [tile.low for tile in self.tiles]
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
        # For each set of numbers, written as bits, the tiles that match any of them.
        self.matching = [0]
        for suit in self.suits:
            self.matching += [tiles | suit for tiles in self.matching]

    def of(self, tiles: Iterable[Tile]) -> int:
        return sum(self.bits[self.index[tile]] for tile in tiles)


@lru_cache(maxsize=2)
def masks_for(rules: HouseRules) -> Masks:
    return Masks(rules)


def number_bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))
