"""Who sits where: a name, a chicken, and a person or a bot's level."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeGuard

from .errors import InvalidSetup
from .messages import Text, Verbatim
from .words import one_of, quote, words

HUMAN = "human"
REMOTE = "remote"  # A form or an address seats a person on another device so. No save does.
MAX_NAME_LENGTH = 40
LEVEL = re.compile("[a-z][a-z0-9-]{0,19}")
CHICKENS = 13  # There is a chicken for each seat of the largest game.
TOP_RATING = 8  # A rating runs from minus this to this.

# This matches control characters, and marks that would reverse the text around a name.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Seat(NamedTuple):
    player: str = HUMAN
    name: str = ""
    chicken: int | None = None  # This is None until somebody chooses a chicken.
    is_helped: bool = False  # A parent has given this seat the helping hand.
    rating: int = 0  # This says how the person has fared in earlier matches. See `ratings.py`.

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN


class Player(NamedTuple):
    """A seat, as scenes and sentences show it."""

    name: Text
    chicken: int
    is_person: bool = True
    is_helped: bool = False
    is_new: bool = False  # This marks a person in their first game of its kind on this device.


def colour(chicken: int) -> Text:
    """Return a chicken's colour, which is its player's name until they are given one."""
    return words(f"colour.{chicken}")


def chickens_for(wishes: Sequence[object]) -> list[int]:
    """Give each seat a different chicken: the one it chose, or else its usual one, or any."""
    given: dict[int, int] = {}
    seats = range(len(wishes))
    spare = [(seat, chicken) for seat in seats for chicken in range(CHICKENS)]
    for seat, wish in [*enumerate(wishes), *enumerate(seats), *spare]:
        if _is_chicken(wish) and wish not in given.values():
            given.setdefault(seat, wish)
    return [given[seat] for seat in seats]


def read_seats(levels: Iterable[str] | None, seats: object, players: int) -> tuple[Seat, ...]:
    """Check a list of `{"player": …, "name": …}` from a form, an address or a save.

    With no `levels`, any name will do for one: a save may come from a site with bots of its own.
    """
    if not isinstance(seats, list) or not all(isinstance(seat, dict) for seat in seats):
        raise InvalidSetup(words("seats.shape"))
    if len(seats) != players:
        raise InvalidSetup(words("seats.count", seats=len(seats), players=players))
    allowed = [HUMAN, *(levels or ())]
    result = []
    for seat in seats:
        player, name = seat.get("player"), seat.get("name", "")
        if levels is None and not (isinstance(player, str) and LEVEL.fullmatch(player)):
            raise InvalidSetup(words("seats.level", given=quote(player)))
        if levels is not None and player not in allowed:
            raise InvalidSetup(words("seats.player", allowed=one_of(allowed), given=quote(player)))
        if not isinstance(name, str) or len(name) > MAX_NAME_LENGTH:
            raise InvalidSetup(words("seats.name", most=MAX_NAME_LENGTH))
        chicken, is_helped = seat.get("chicken"), seat.get("helped", False)
        if chicken is not None and not _is_chicken(chicken):
            raise InvalidSetup(words("seats.chicken", most=CHICKENS - 1, given=quote(chicken)))
        if not isinstance(is_helped, bool):
            raise InvalidSetup(words("seats.helped", given=quote(is_helped)))
        if not is_rating(rating := seat.get("rating", 0)):
            raise InvalidSetup(words("seats.rating", most=TOP_RATING, given=quote(rating)))
        result.append(Seat(player, printable(name), chicken, is_helped, rating))
    return tuple(result)


def printable(name: str) -> str:
    return _UNPRINTABLE.sub(" ", name).strip()


def written(seats: Sequence[Seat]) -> list[dict[str, object]]:
    """Write seats as `read_seats` takes them, leaving out what nobody chose."""
    fields: list[dict[str, object]] = []
    for index, seat in enumerate(seats):
        fields.append({"player": seat.player, "name": seat.name})
        if seat.chicken not in (None, index):
            fields[-1]["chicken"] = seat.chicken
        if seat.is_helped:
            fields[-1]["helped"] = True
        if seat.rating:
            fields[-1]["rating"] = seat.rating
    return fields


def players_at(seats: Sequence[Seat], are_new: bool = False) -> list[Player]:
    chickens = chickens_for([seat.chicken for seat in seats])
    return [
        Player(
            _isolated(seat.name) or colour(chicken),
            chicken,
            seat.is_person,
            seat.is_helped and seat.is_person,
            are_new and seat.is_person,
        )
        for seat, chicken in zip(seats, chickens, strict=True)
    ]


def _isolated(name: str) -> Verbatim:
    """Wrap a right-to-left name, so that it does not reorder the sentence around it."""
    return Verbatim(name if name.isascii() else f"\u2068{name}\u2069")


def _is_chicken(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < CHICKENS


def is_rating(value: object) -> TypeGuard[int]:
    return type(value) is int and abs(value) <= TOP_RATING
