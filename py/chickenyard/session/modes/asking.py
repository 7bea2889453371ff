"""The question before a shared table. Until it is answered, nothing is stored or contacted."""

from ...core.errors import IllegalMove
from ...games.definition import Pace
from ...presentation.elements import Element
from ...presentation.scene import Scene
from ...screens.together import invitations
from ..viewer import Viewer
from ..words import words
from .play import Play, Turn
from .states import AskingState


class Asking(Play):
    is_stored = is_contest = False
    pace = Pace.CHOSEN
    turn: Turn = "your-move"
    keeps_secrets = True
    can_hint = can_undo = can_review = False
    spotlight = ()

    def __init__(self, viewer: Viewer, state: AskingState) -> None:
        super().__init__(viewer)
        viewer.seats = ()  # No hand is shown before a yes.
        self._state = state

    @property
    def state(self) -> AskingState:
        return self._state

    def act(self, action: str) -> None:
        raise IllegalMove(words("refused.turn"))

    def scene(self) -> Scene:
        onlookers = self.match.definition.scene(self.game.view(None), self.viewer.players)
        return invitations.scene_without_board(onlookers, self.match.definition.title)

    def form(self) -> list[Element]:
        state = self._state
        return invitations.question(
            self.viewer.players,
            state["seats"],
            state["held"],
            is_inviter=state["is_inviter"],
            has_relays=state["has_relays"],
        )
