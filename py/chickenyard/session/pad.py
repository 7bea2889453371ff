"""A score pad in hand: a table with no turns, whose people come and go."""

from typing import Any

from ..core.options import GameOptions
from ..core.seats import players_at
from ..games.definition import ScorePad
from ..storage.saves import GameRecord
from .table import Notes, Table


class PadTable(Table):
    def __init__(self, saved: GameRecord, pad: ScorePad[Any]) -> None:
        super().__init__(saved)
        self.pad = pad
        self._seat_players()

    @property
    def options_in_force(self) -> GameOptions:
        return {**self.game.options, "players": len(self.pad.staying(self.game.view(None)))}

    def act(self, action: str, notes: Notes | None = None) -> None:
        game = self.game.copy()  # so that all of the entries go in, or none
        for entry in self.pad.entries(game.view(None), action, notes or {}):
            game.play(entry)
        self.game = game
        self.pace = self._read_pace()
        self._seat_players()

    def _seat_players(self) -> None:
        self.players = players_at(self.saved.roster)
        self.names = [player.name for player in self.players]
