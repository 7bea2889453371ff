"""Trying a move again, in a copy of a game that is never stored."""

from ...core.errors import IllegalMove
from ...games.definition import Pace
from ...presentation.elements import Element
from ...presentation.screen import Child
from ...screens.table import endings, notices
from ...storage.device import Device
from ..match import Match
from ..viewer import Viewer
from ..words import words
from .play import Play
from .states import RetryState


def first_state(real: Match, real_id: str, moves: int) -> RetryState:
    """The state in which a retry from this move of the real game begins."""
    end = next((end for end in real.round_ends if end > moves), None)
    if not real.definition.coach or end is None:
        raise IllegalMove(words("refused.review"))
    points = real.definition.coach.round_points(real.game.rewound(end).view(None))
    return {"name": "retry", "real_id": real_id, "real_points": list(points)}


class Retry(Play):
    is_stored = is_contest = False

    def __init__(self, viewer: Viewer, state: RetryState) -> None:
        super().__init__(viewer)
        self._state = state

    @property
    def state(self) -> RetryState:
        return self._state

    @property
    def pace(self) -> Pace | None:
        """A retry ends with its round, since the next deal would be that of the real game."""
        return None if self.match.pace is Pace.SHARED else self.match.pace

    @property
    def can_review(self) -> bool:
        return False

    def act(self, action: str) -> None:
        if not self.pace:
            raise IllegalMove(words("refused.turn"))
        super().act(action)

    def notice(self) -> list[Element]:
        if self.pace:
            return notices.retry(self._state["real_id"])
        names = [player.name for player in self.viewer.players]
        return notices.retry_over(names, self._state["real_points"])

    def ways_on(self, device: Device) -> list[Child]:
        return [endings.back_to_the_game(self._state["real_id"], kind="primary")]
