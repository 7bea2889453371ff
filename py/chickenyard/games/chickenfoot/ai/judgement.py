"""What the trained network makes of each lay."""

from collections.abc import Sequence
from functools import cache

from ..rules.board import Lay
from ..rules.tiles import Tile
from . import crowd_weights, duel_weights
from .knowledge import Knowledge
from .network import Network
from .outlook import Piece, Position, after_laying


@cache
def _network(is_duel: bool) -> Network:
    return Network(duel_weights.WEIGHTS if is_duel else crowd_weights.WEIGHTS)


def judge(known: Knowledge, lays: Sequence[Lay], stakes: Sequence[float]) -> dict[Lay, float]:
    """For each lay, the margin in points that it should bring from this round."""
    view, position = known.view, position_of(known, stakes)
    tables = (after_laying(position, view.hand.index(lay.tile), lay.end.number) for lay in lays)
    worths = _network(view.rules.players == 2).judge(position, tables)
    return {lay: worth * view.rules.domino_set for lay, worth in zip(lays, worths, strict=True)}


def position_of(known: Knowledge, stakes: Sequence[float]) -> Position:
    view, masks, rules = known.view, known.masks, known.view.rules
    seats = [(known.seat + turn) % rules.players for turn in range(1, rules.players)]
    rivals = [known.rivals[seat] for seat in seats]
    unseen = [tile for tile, bit in enumerate(masks.bits) if bit & known.unseen]

    def piece(tile: Tile) -> Piece:
        return tile.high, tile.low, rules.points(tile) / rules.domino_set

    def room_in(hand: list[int]) -> list[int]:
        room = [0] * len(unseen)
        for ruled_out in set(hand):
            alike = hand.count(ruled_out)
            room = [
                count if ruled_out >> tile & 1 else count + alike
                for tile, count in zip(unseen, room, strict=True)
            ]
        return room

    hands = [rival.ruled_out_by_habit if rival.habit > 0.5 else rival.ruled_out for rival in rivals]
    return Position(
        hand=[piece(tile) for tile in view.hand],
        unseen=[piece(masks.tiles[tile]) for tile in unseen],
        sizes=[*map(len, hands), view.yard_size],
        room=[*map(room_in, hands), [view.yard_size] * len(unseen)],
        stakes=[stakes[seat] for seat in seats],
        habit=known.habit,
        ends=known.ends,
        foot=view.board.double.high,
        owed=view.board.owed,
        drawable=max(view.yard_size - rules.kept_tiles, 0),
        keeps_drawing=rules.draw_until_playable,
    )
