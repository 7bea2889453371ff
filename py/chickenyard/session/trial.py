"""Trying a move again, in a copy of a game that is never stored."""

from ..games.definition import Pace
from ..storage.saves import Saved
from .table import Table


class TrialTable(Table):
    def __init__(self, saved: Saved, real_save: str, undoable: object = None) -> None:
        super().__init__(saved, undoable)
        self.trial_of = real_save

    def _read_pace(self) -> Pace | None:
        """It ends with its round, since the next deal would be that of the real game."""
        pace = super()._read_pace()
        return None if pace is Pace.SHARED else pace
