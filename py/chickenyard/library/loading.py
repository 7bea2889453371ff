"""Opening a game from a save or from a link."""

from typing import Any

from ..core.game import Game
from ..storage import links, saves


def loads(text: str | bytes) -> Game[Any]:
    """Return the game that a save or a link holds, or raise `InvalidSave`."""
    text = saves.decoded(text)
    # A player's name in a save could look like a link, so JSON is never searched for one.
    is_link = not text.startswith("{") and links.is_in(text)
    return (links.read(text) if is_link else saves.read(text)).game
