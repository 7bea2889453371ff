"""Who sits where: a name, and a person or a bot's level."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .errors import InvalidSetup, quote
from .words import listed

HUMAN = "human"
MAX_NAME_LENGTH = 40
COLOURS = (
    "Red",
    "Blue",
    "Yellow",
    "Green",
    "Purple",
    "Orange",
    "Pink",
    "Teal",
    "Brown",
    "Lime",
    "Navy",
    "Grey",
    "Plum",
)

# Control characters, and marks that would turn the text around a name back to front.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Seat(NamedTuple):
    player: str = HUMAN
    name: str = ""

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN


def read_seats(levels: Iterable[str], seats: object, players: int) -> tuple[Seat, ...]:
    """Check a list of `{"player": …, "name": …}` from a form, an address or a save."""
    if not isinstance(seats, list) or not all(isinstance(seat, dict) for seat in seats):
        raise InvalidSetup("seats must be a list with a player and a name for each seat.")
    if len(seats) != players:
        raise InvalidSetup(f"seats lists {len(seats)}, but players is {players}.")
    allowed = [HUMAN, *levels]
    result = []
    for seat in seats:
        player, name = seat.get("player"), seat.get("name", "")
        if player not in allowed:
            raise InvalidSetup(f"seats must each be {listed(allowed, 'or')}, not {quote(player)}.")
        if not isinstance(name, str) or len(name) > MAX_NAME_LENGTH:
            raise InvalidSetup(f"A name must be text of at most {MAX_NAME_LENGTH} characters.")
        result.append(Seat(player, _UNPRINTABLE.sub(" ", name).strip()))
    return tuple(result)


def spoken_names(seats: tuple[Seat, ...]) -> list[str]:
    """Names to use in sentences. Isolates keep a right-to-left one from reordering the rest."""
    names = [seat.name or colour for seat, colour in zip(seats, COLOURS, strict=False)]
    return [name if name.isascii() else f"\u2068{name}\u2069" for name in names]
