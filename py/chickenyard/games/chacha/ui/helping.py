"""Help that needs no words. It comes from the flips that everybody saw, and from nothing else."""

from ....core.seats import Player
from ....presentation.scene import Piece, Place, art, coat
from ..rules.view import ChaChaView
from .pieces import piece

GUIDED_FLIPS = 3  # In a first game, each person is guided for this many flips.
MISSES_BEFORE_HELP = 2  # The helping hand steps in after this many misses in a row.


def faded_tiles(view: ChaChaView, player: Player) -> set[int]:
    """Return the tiles that the helping hand fades: those that were seen to be wrong.

    There are none until the player has missed a few times.
    """
    latest = [flip for flip in view.history if flip.seat == view.to_move][-MISSES_BEFORE_HELP:]
    is_stuck = len(latest) == MISSES_BEFORE_HELP and not any(flip.hit for flip in latest)
    if view.target is None or not (player.is_helped and is_stuck):
        return set()
    return {flip.tile for flip in view.history if flip.picture != view.ring[view.target]}


def guide(view: ChaChaView, player: Player) -> list[Piece]:
    """Make a hand that points at the egg, and then at a tile that is worth turning."""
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
    """Place the pointing hand. It comes from the table's middle, so it is never cut off."""
    is_low = place.y > 160
    turn = 160 if is_low else -20
    is_right = place.x > 140
    y = place.y - below if is_low else place.y + below
    return Place(place.x, y, -turn if is_right else turn, 0.9, is_right)
