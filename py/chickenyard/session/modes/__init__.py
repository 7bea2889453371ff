"""The ways to be at a table. Each mode holds all of its own differences, and all of its state."""

from ..viewer import Viewer
from .asking import Asking
from .pad import Pad
from .play import Play
from .puzzle import Puzzle
from .replay import Replay
from .retry import Retry
from .states import ModeState


def mode_for(viewer: Viewer, state: ModeState) -> Play:
    match state["name"]:
        case "play":
            return Play(viewer)
        case "asking":
            return Asking(viewer, state)
        case "pad":
            return Pad(viewer, state)
        case "puzzle":
            return Puzzle(viewer, state)
        case "replay":
            return Replay(viewer, state)
        case "retry":
            return Retry(viewer, state)
