"""Bots and samples, as a program asks for them."""

from collections.abc import Iterable
from random import Random
from typing import Any

from .. import games
from ..core.errors import InvalidSetup
from ..core.game import Bot, Game, View, moves_to_choose_from
from ..core.shuffle import below, derived_seed, settle_seed
from ..core.words import quote
from .words import words

RANDOM = "random"  # Every game has this level, but the menu does not offer it.


class _Random:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> str:
        moves = moves_to_choose_from(view)
        rng = Random(derived_seed(self._seed, getattr(view, "round", 0), len(view.history)))
        return moves[below(len(moves), rng)]


class _ForOneGame:
    def __init__(self, name: str, bot: Bot[Any]) -> None:
        self._name, self._bot = name, bot

    def choose(self, view: View) -> str:
        library = games.game_named(self._name).library
        if library and not isinstance(view, library.view):
            given = type(view).__name__
            raise InvalidSetup(words("other-view", game=self._name, given=given))
        return self._bot.choose(view)


def bot(
    name: str, level: str, seed: int | None = None, people: Iterable[int] | None = None
) -> Bot[Any]:
    """Make a bot. An adaptive bot keeps level with `people`, by default all other seats."""
    if level == RANDOM:
        return _ForOneGame(games.game_named(name).name, _Random(settle_seed(seed)))
    return _ForOneGame(name, games.bot(name, level, seed=seed, people=people))


def sample(view: View, seed: int | None = None) -> Game[Any]:
    """Make a game to play on in, with all that the view hides dealt anew.

    A sample cannot be saved.
    """
    for game in games.GAMES.values():
        if game.library and isinstance(view, game.library.view):
            return game.library.sample(view, settle_seed(seed))
    raise InvalidSetup(words("no-view", given=quote(view)))
