"""One game, as both kinds of environment play it."""

from collections.abc import Mapping
from typing import Any

from ..core.errors import InvalidSetup
from ..core.shuffle import SEED_LIMIT
from ..core.words import quote
from ..games import game_named, set_up
from .encoding import Encoding, Observation
from .words import words

RENDER_MODES = ["ansi", "human"]


class Episode:
    def __init__(self, kind: type[Encoding[Any]], options: Mapping[str, object], seed: int) -> None:
        self.game = set_up(kind.game, int(seed) % SEED_LIMIT, {"players": 2, **options})
        self.encoding = kind.of(self.game.view(0))
        library = game_named(kind.game).library
        assert library
        self._library = library
        self._moves_made = 0
        self._note_the_position()

    def _note_the_position(self) -> None:
        """An agent's view is needed several times in a step, so it is made once."""
        self.view = self.game.view(self.game.to_move)
        self.moves = self.encoding.moves_in(self.view)
        self._observation: Observation | None = None

    def play(self, move: str) -> None:
        self.game.play(move)
        self._moves_made += 1
        self._note_the_position()
        if self.view.legal_moves == (self.encoding.automatic_move,):
            self.play(self.view.legal_moves[0])

    def observe(self, seat: int) -> Observation:
        if seat != self.game.to_move:
            return self.encoding.observe(self.game.view(seat), {})
        self._observation = self._observation or self.encoding.observe(self.view, self.moves)
        return {name: array.copy() for name, array in self._observation.items()}

    @property
    def is_truncated(self) -> bool:
        return self._moves_made == self._library.most_moves and not self.game.result

    def reward(self, seat: int) -> float:
        """Give 1 to a lone winner, at the end. The rewards of all seats add up to 0."""
        if not (result := self.game.result):
            return 0
        share, players = (seat in result.winners) / len(result.winners), self.game.players
        return (players * share - 1) / (players - 1)

    def render(self, mode: str | None, seat: int | None) -> str | None:
        if mode == "human":
            print(self.game.view(seat))
        return str(self.game.view(seat)) if mode == "ansi" else None


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (*RENDER_MODES, None):
        raise InvalidSetup(words("render-mode", given=quote(mode)))
    return mode
