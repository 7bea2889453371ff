"""Counting matches as they end. The order in which they come makes no difference."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from ...core.game import Game
from ...storage.saves import dumps
from .pairings import Played, Terms
from .words import words

Pair = tuple[str, str]


class Forfeit(NamedTuple):
    bot: str
    opponent: str
    match: int  # A pair's matches are counted from 1.
    cause: str
    save: str  # This holds the position in which the bot failed.


class Tally:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.wins: dict[Pair, float] = defaultdict(float)  # These are the first's, over the second.
        self.forfeits: list[Forfeit] = []
        self.closest: dict[Pair, Played] = {}
        self.unfinished = 0
        self.unloaded: set[str] = set()

    def count(self, pair: Pair, played: Played) -> None:
        if (side := played.faulty_side) is not None:
            self._forfeit(pair[side], pair[1 - side], played)
            self.wins[pair[1 - side], pair[side]] += 1
            return
        self.wins[pair] += played.share
        self.wins[pair[1], pair[0]] += 1 - played.share
        self.unfinished += not played.is_finished
        self.closest[pair] = min(played, self.closest.get(pair, played), key=_distance)

    def count_walkover(self, pair: Pair, broken: Mapping[str, str]) -> None:
        """One bot of the pair could not be made. If neither could, both lose every match."""
        for name, other in (pair, (pair[1], pair[0])):
            if name not in broken:
                self.wins[name, other] = float(self.terms.matches)
                continue
            self.unloaded.add(name)
            cause = str(words("unmade", cause=broken[name]))
            for number in range(self.terms.matches):
                self._forfeit(name, other, Played(number, (), cause=cause))

    def game_of(self, played: Played) -> Game[Any]:
        game = self.terms.deal(played.number)
        for move in played.moves:
            game.play(move)
        return game

    def _forfeit(self, name: str, other: str, played: Played) -> None:
        save = dumps(self.game_of(played))
        self.forfeits.append(Forfeit(name, other, played.number + 1, played.cause, save))


def _distance(played: Played) -> tuple[bool, float, int, int]:
    """Of two matches with the same margin, the longer one was the closer."""
    return not played.is_finished, abs(played.margin), -len(played.moves), played.number
