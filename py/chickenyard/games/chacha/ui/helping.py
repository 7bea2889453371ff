"""Help that needs no words. It comes from the flips that everybody saw, and from nothing else."""

from ....core.seats import Player
from ....presentation.scene import Piece, Place, art, coat
from ..rules.view import ChaChaView
from .pieces import piece

GUIDED_FLIPS = 3  # of each person, in a first game
MISSES_BEFORE_HELP = 2  # in a row


def faded_tiles(view: ChaChaView, player: Player) -> set[int]:
    """The helping hand: after a few misses, the tiles that have been seen to be wrong."""
    latest = [flip for flip in view.history if flip.seat == view.to_move][-MISSES_BEFORE_HELP:]
    is_stuck = len(latest) == MISSES_BEFORE_HELP and not any(flip.hit for flip in latest)
    if view.target is None or not (player.is_helped and is_stuck):
        return set()
    return {flip.tile for flip in view.history if flip.picture != view.ring[view.target]}


def guide(view: ChaChaView, player: Player) -> list[Piece]:
    """A hand that points at the egg, and then at a tile that is worth turning."""
    target = view.target
    if target is None or not player.is_new:
        return []
    if sum(flip.seat == view.to_move for flip in view.history) >= GUIDED_FLIPS:
        return []
    seen = {flip.picture: flip.tile for flip in view.history}
    unturned = (tile for tile in range(view.tiles) if tile not in seen.values())
    tile = seen[view.ring[target]] if view.ring[target] in seen else next(unturned)
    hand = [art("hand", kind=coat(player.chicken))]
    return [
        piece(view.tiles, "guide-egg", "guide first", hand, lambda t: _at(t.eggs[target], 24)),
        piece(view.tiles, "guide-tile", "guide second", hand, lambda t: _at(t.tiles[tile], 4)),
    ]


def _at(place: Place, below: int) -> Place:
    """The hand comes from the middle of the table, so that it is never off the edge."""
    is_low = place.y > 160
    turn = 160 if is_low else -20
    is_right = place.x > 140
    y = place.y - below if is_low else place.y + below
    return Place(place.x, y, -turn if is_right else turn, 0.9, is_right)
