"""Who sits where: a name, and a person or a bot's level."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .errors import InvalidSetup
from .messages import Words
from .words import one_of, quote, words

HUMAN = "human"
MAX_NAME_LENGTH = 40

# Control characters, and marks that would turn the text around a name back to front.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Seat(NamedTuple):
    player: str = HUMAN
    name: str = ""

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN


def colour(seat: int) -> Words:
    """What a seat is called until it is given a name."""
    return words(f"colour.{seat}")


def read_seats(levels: Iterable[str], seats: object, players: int) -> tuple[Seat, ...]:
    """Check a list of `{"player": …, "name": …}` from a form, an address or a save."""
    if not isinstance(seats, list) or not all(isinstance(seat, dict) for seat in seats):
        raise InvalidSetup(words("seats.shape"))
    if len(seats) != players:
        raise InvalidSetup(words("seats.count", seats=len(seats), players=players))
    allowed = [HUMAN, *levels]
    result = []
    for seat in seats:
        player, name = seat.get("player"), seat.get("name", "")
        if player not in allowed:
            raise InvalidSetup(words("seats.player", allowed=one_of(allowed), given=quote(player)))
        if not isinstance(name, str) or len(name) > MAX_NAME_LENGTH:
            raise InvalidSetup(words("seats.name", most=MAX_NAME_LENGTH))
        result.append(Seat(player, _UNPRINTABLE.sub(" ", name).strip()))
    return tuple(result)


def spoken_names(seats: tuple[Seat, ...]) -> list[Words]:
    """Names to use in sentences. Isolates keep a right-to-left one from reordering the rest."""
    names = [seat.name if seat.name.isascii() else f"\u2068{seat.name}\u2069" for seat in seats]
    return [name or colour(index) for index, name in enumerate(names)]
