"""A match at a glance, for the list of saved games."""

from collections.abc import Sequence

from ....core.seats import Player
from ....presentation.chickens import bird
from ....presentation.scene import Place, art
from ...definition import Glance
from ..rules.view import ChickenFootView
from ..words import words


def glance(view: ChickenFootView, players: Sequence[Player]) -> Glance:
    """Show the round's double, and the chicken of whoever leads."""
    leader = players[view.totals.index(min(view.totals))]
    scores = " : ".join(map(str, view.totals))
    status = words("glance", round=view.round + 1, rounds=view.rules.rounds, scores=scores)
    number = view.board.centre.high
    double = [art("domino", Place(34, 0, 90, 0.8))]
    double += [art(f"pips-{number}", Place(34, y, 0, 0.8), f"number-{number}") for y in (-20, 20)]
    return Glance(status, [bird(leader.chicken, Place(-24, 4, scale=0.66)), *double])
