"""A score pad: a form in place of a board, with no turns, whose people come and go."""

from ...core.options import GameOptions
from ...games.definition import FormChange, FormState
from ...presentation.elements import Element
from ...presentation.screen import Child
from ...screens.table import endings
from ...storage.device import Device
from ..viewer import Viewer
from .play import Play
from .states import PadState


class Pad(Play):
    is_contest = False

    def __init__(self, viewer: Viewer, state: PadState) -> None:
        super().__init__(viewer)
        assert self.match.definition.pad
        self._pad = self.match.definition.pad
        self._form_state = state["form_state"]

    @property
    def state(self) -> PadState:
        return {"name": "pad", "form_state": self._form_state}

    @property
    def form_state(self) -> FormState:
        return self._form_state

    @property
    def options(self) -> GameOptions:
        return {**self.game.options, "players": len(self._pad.staying(self.game.view(None)))}

    @property
    def position(self) -> str:
        """A quick hand may be a score ahead of the screen, so a pad takes every key in order."""
        return ""

    def act(self, action: str) -> None:
        self._apply(self._pad.after_action(self.game.view(None), self._form_state, action))

    def edit(self, control: str, value: str) -> None:
        self._apply(self._pad.after_edit(self.game.view(None), self._form_state, control, value))

    def _apply(self, change: FormChange) -> None:
        self.match.enter(change.entries)
        self._form_state = change.form_state

    def form(self) -> list[Element]:
        return self._pad.form(self.game.view(None), self.viewer.players, self._form_state)

    def ways_on(self, device: Device) -> list[Child]:
        return [endings.play_again()]
