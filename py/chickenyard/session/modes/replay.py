"""Stepping through a finished game, with everything turned face up."""

from functools import cached_property
from typing import Any

from ...core.errors import IllegalMove
from ...core.game import Game
from ...presentation.scene import Scene
from ...presentation.screen import Child
from ...screens.table import endings
from ...storage.device import Device
from ..viewer import Viewer
from ..words import words
from .play import Play
from .states import ReplayState


def seek(mode: Play, value: str) -> Play | None:
    """Go to a move, as in "12", or on or back, as in "+1".

    No value ends the replay, and gives None.
    """
    if not (mode.match.game.result and mode.is_contest) or mode.viewer.unshown:
        raise IllegalMove(words("refused.replay"))
    if not value:
        return None
    moves = int(value) + (mode.game.move_count if value[0] in "+-" else 0)
    moves = min(max(moves, 0), mode.match.game.move_count)
    return Replay(mode.viewer, {"name": "replay", "moves": moves})


class Replay(Play):
    def __init__(self, viewer: Viewer, state: ReplayState) -> None:
        super().__init__(viewer)
        self._state = state

    @property
    def state(self) -> ReplayState:
        return self._state

    @cached_property
    def game(self) -> Game[Any]:
        return self.match.game.rewound(self._state["moves"])

    def scene(self) -> Scene:
        scene = self.match.definition.scene(self.game.face_up_view(), self.viewer.players)
        return self._with_winners({**scene, "offers": [], "cues": [], "is_spoken": False})

    @property
    def flags(self) -> list[str]:
        return ["replay"]

    def ways_on(self, device: Device) -> list[Child]:
        return [*endings.in_a_replay(self.game.move_count, self.match.game.move_count)]
