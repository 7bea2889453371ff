"""The trained network's evaluation of each lay."""

from collections.abc import Sequence
from functools import cache

from ..rules.board import Lay
from ..rules.tiles import Tile
from . import crowd_weights, duel_weights
from .features import Position, WeightedTile, after_laying
from .knowledge import Knowledge
from .network import Network


@cache
def _network(is_duel: bool) -> Network:
    return Network(duel_weights.WEIGHTS if is_duel else crowd_weights.WEIGHTS)


def evaluate(known: Knowledge, lays: Sequence[Lay], stakes: Sequence[float]) -> dict[Lay, float]:
    """Estimate the margin in points that each lay should bring from this round."""
    view, position = known.view, position_of(known, stakes)
    afterstates = (
        after_laying(position, view.hand.index(lay.tile), lay.end.number) for lay in lays
    )
    values = _network(view.rules.players == 2).evaluate(position, afterstates)
    return {lay: value * view.rules.domino_set for lay, value in zip(lays, values, strict=True)}


def position_of(known: Knowledge, stakes: Sequence[float]) -> Position:
    view, masks, rules = known.view, known.masks, known.view.rules
    seats = [(known.seat + turn) % rules.players for turn in range(1, rules.players)]
    rivals = [known.rivals[seat] for seat in seats]
    unseen = [tile for tile, bit in enumerate(masks.bits) if bit & known.unseen]

    def weighted(tile: Tile) -> WeightedTile:
        return tile.high, tile.low, rules.points(tile) / rules.domino_set

    def slots_in(hand: list[int]) -> list[int]:
        slots = [0] * len(unseen)
        for ruled_out in set(hand):
            alike = hand.count(ruled_out)
            slots = [
                count if ruled_out >> tile & 1 else count + alike
                for tile, count in zip(unseen, slots, strict=True)
            ]
        return slots

    hands = [rival.ruled_out_by_habit if rival.habit > 0.5 else rival.ruled_out for rival in rivals]
    return Position(
        hand=[weighted(tile) for tile in view.hand],
        unseen=[weighted(masks.tiles[tile]) for tile in unseen],
        sizes=[*map(len, hands), view.yard_size],
        slots=[*map(slots_in, hands), [view.yard_size] * len(unseen)],
        stakes=[stakes[seat] for seat in seats],
        habit=known.habit,
        ends=known.ends,
        foot=view.board.double.high,
        owed=view.board.owed,
        drawable=max(view.yard_size - rules.kept_tiles, 0),
        keeps_drawing=rules.draw_until_playable,
    )
