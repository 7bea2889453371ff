"""Trying a move again, in a copy of a game that is never stored."""

from ..games.definition import Pace
from ..presentation.elements import Element
from ..screens import endings, keeping
from ..storage import saves
from ..storage.saves import GameRecord
from .table import Table


class TrialTable(Table):
    def __init__(self, saved: GameRecord, real_save: str, undoable: object = None) -> None:
        super().__init__(saved, undoable)
        self.trial_of, self.is_kept = real_save, False

    @property
    def standing_notice(self) -> list[Element]:
        coach = self.definition.coach
        if self.pace or not coach:
            return keeping.trial(self.trial_of)
        real = Table(saves.read(self.trial_of))
        round_over = real.game.rewound(real.round_ends[len(self.round_ends) - 1])
        return keeping.trial_over(self.names, coach.round_points(round_over.view(None)))

    @property
    def ways_on(self) -> list[Element]:
        return [endings.back_to_the_game(self.trial_of, kind="primary")]

    def _read_pace(self) -> Pace | None:
        """It ends with its round, since the next deal would be that of the real game."""
        pace = super()._read_pace()
        return None if pace is Pace.SHARED else pace
