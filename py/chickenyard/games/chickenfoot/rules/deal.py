"""Starting a round: the shuffle, the hands, and finding the double for the centre."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from ....core.shuffle import shuffled
from .options import HouseRules
from .tiles import Tile, full_set


class Deal(NamedTuple):
    hands: list[list[Tile]]
    yard: list[Tile]
    centre: Tile
    finder: int
    # This lists the seat that drew each tile in the search for the double.
    drawn_by: tuple[int, ...] = ()


def deal(rules: HouseRules, centres: Sequence[Tile], rng: Random) -> Deal:
    """Deal the next round, given the centres of the earlier ones."""
    wanted = rules.doubles_wanted(centres)
    tiles = shuffled(full_set(rules.domino_set), rng)
    if rules.opening == "search":
        finder = tiles.index(wanted[0]) % rules.players
        tiles.remove(wanted[0])
        return Deal(*_hands_and_yard(rules, shuffled(tiles, rng)), wanted[0], finder)

    hands, yard = _hands_and_yard(rules, tiles)
    for double in wanted:
        for seat, hand in enumerate(hands):
            if double in hand:
                hand.remove(double)
                return Deal(hands, yard, double, seat)

    drawn_by = []
    for turn in count(len(centres)):
        seat, tile = turn % rules.players, yard.pop(0)
        drawn_by.append(seat)
        if tile in wanted:
            break
        hands[seat].append(tile)
    return Deal(hands, yard, tile, seat, tuple(drawn_by))


def _hands_and_yard(rules: HouseRules, tiles: list[Tile]) -> tuple[list[list[Tile]], list[Tile]]:
    size = rules.hand_size
    hands = [tiles[seat * size : (seat + 1) * size] for seat in range(rules.players)]
    return hands, tiles[rules.players * size :]
