"""The three levels of Chicken Foot bot."""

from collections.abc import Callable
from random import Random

from ....core.game import moves_to_choose_from
from ....core.shuffle import derived_seed
from ..rules.board import Lay
from ..rules.view import ChickenFootView
from .knowledge import Knowledge
from .search import best_lay

Style = Callable[[Knowledge, Random], Lay]


class Player:
    """Makes the forced moves, and asks its style when there is a choice."""

    def __init__(self, style: Style, seed: int) -> None:
        self._style = style
        self._seed = seed

    def choose(self, view: ChickenFootView) -> str:
        moves = moves_to_choose_from(view)
        if len(moves) == 1:
            return moves[0]
        rng = Random(derived_seed(self._seed, view.round, len(view.history)))
        return str(self._style(Knowledge(view), rng))


def easy(known: Knowledge, rng: Random) -> Lay:
    """A beginner looks first where the last tile went, and likes to be rid of big tiles."""
    latest = known.view.board.places[-1].number

    def appeal(lay: Lay) -> float:
        return 6 * (lay.end.number == latest) + sum(lay.tile) / 2 + 8 * rng.random()

    return max(known.choices(), key=appeal)


def medium(known: Knowledge, _rng: Random) -> Lay:
    return max(known.choices(), key=known.soundness)


hard: Style = best_lay
