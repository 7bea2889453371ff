"""Reading the moves of Chicken Foot."""

import re

from ....core.errors import MalformedMove
from ....core.words import quote
from ..words import words
from .tiles import Tile

DRAW, PASS, DEAL = "draw", "pass", "deal"

_TILE = r"([0-9]{1,3})\s*-\s*([0-9]{1,3})"
_LAY = re.compile(rf"{_TILE}\s*on\s*{_TILE}")


def read_lay(text: str) -> tuple[Tile, Tile]:
    """Read a move as the tile to lay, and the tile to lay it against."""
    match = _LAY.fullmatch(text.strip().lower())
    if not match:
        raise MalformedMove(words("move.malformed", given=quote(text)))
    a, b, c, d = map(int, match.groups())
    return Tile.of(a, b), Tile.of(c, d)


def usual_spelling(text: str) -> str:
    word = text.strip().lower()
    if word in (DRAW, PASS, DEAL):
        return word
    tile, against = read_lay(text)
    return f"{tile} on {against}"
