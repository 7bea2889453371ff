"""A race at a glance, for the list of saved games."""

from collections.abc import Sequence

from ....core.seats import Player
from ....presentation.chickens import with_tail
from ....presentation.scene import Place, art
from ...definition import Glance
from ..rules.view import ChaChaView
from ..words import words


def glance(view: ChaChaView, players: Sequence[Player]) -> Glance:
    """Show the chicken with the most feathers, and the picture that is wanted next."""
    leader = view.feathers.index(max(view.feathers))
    tail = [players[owner].chicken for owner in view.tails[leader]]
    wanted = "trophy" if view.target is None else view.ring[view.target]
    picture = with_tail(players[leader].chicken, Place(-12, 6, scale=0.62), tail)
    status = words("glance", feathers=" : ".join(map(str, view.feathers)))
    return Glance(status, [*picture, art(wanted, Place(38, 6, scale=0.4))])
