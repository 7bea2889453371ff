"""What a worker is asked to play, and what it answers."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...core.game import Game
from ...core.shuffle import SEED_LIMIT
from ...games import set_up
from ..matches import Entrant


class Terms(NamedTuple):
    """What is the same for every pair."""

    game: str
    options: Mapping[str, object]
    seed: int
    matches: int

    def deal(self, number: int) -> Game[Any]:
        """Each deal serves two matches in a row, between which the bots change seats."""
        return set_up(self.game, (self.seed + number // 2) % SEED_LIMIT, self.options)


class Pairing(NamedTuple):
    """Two bots, which are called its sides. With only one, that bot is made and does not play."""

    sides: tuple[Entrant, ...]
    terms: Terms
    first_match: int = 0


class Played(NamedTuple):
    """One match of a pairing."""

    number: int
    moves: tuple[str, ...]
    share: float = 0.5  # This is the first side's share of the win.
    margin: float = 0  # This is the first side's lead.
    is_finished: bool = False
    faulty_side: int | None = None
    cause: str = ""


def side_in(seat: int, number: int) -> int:
    return (seat + number) % 2
