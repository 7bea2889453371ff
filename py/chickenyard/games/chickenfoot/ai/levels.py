"""The levels of Chicken Foot bot."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from ....core.game import moves_to_choose_from
from ....core.shuffle import derived_seed
from ..rules.board import Lay
from ..rules.notation import DRAW
from ..rules.view import ChickenFootView
from .knowledge import Knowledge
from .matched import matched_lay
from .search import best_lay

Strategy = Callable[[Knowledge, Random], Lay]


class Player:
    """A bot that makes the forced moves, and asks its strategy which tile to lay."""

    def __init__(self, strategy: Strategy, seed: int) -> None:
        self._strategy = strategy
        self._seed = seed

    def choose(self, view: ChickenFootView) -> str:
        moves = moves_to_choose_from(view)
        if len(moves) == 1:
            return moves[0]
        known = Knowledge(view)
        if known.should_draw_first():
            return DRAW
        rng = Random(derived_seed(self._seed, view.round, len(view.history)))
        return str(self._strategy(known, rng))


def easy(known: Knowledge, rng: Random) -> Lay:
    """Choose as a beginner does, who looks where the last tile went and likes to shed big ones."""
    latest = known.view.board.places[-1].number

    def preference(lay: Lay) -> float:
        return 6 * (lay.end.number == latest) + sum(lay.tile) / 2 + 8 * rng.random()

    return max(known.choices(), key=preference)


def medium(known: Knowledge, _rng: Random) -> Lay:
    return max(known.choices(), key=known.soundness)


hard: Strategy = best_lay


def matched(people: Mapping[int, int] | None) -> Strategy:
    """Make a strategy that keeps level with these seats, or by default with all the others."""
    return partial(matched_lay, people)
