"""A set-up from the parameters of an address, however that was passed on."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from ..core.errors import InvalidSetup
from ..core.options import Value, unspelled
from ..core.seats import MAX_NAME_LENGTH, printable
from ..core.words import one_of, quote
from ..games import game_named
from . import parameters, repairs
from .device import SPEEDS
from .words import words

MAX_LENGTH = 4000  # of our own parameters
MAX_WITH_TAGS = 40_000
READ_BY_THE_SHIM = {"speed": SPEEDS, "embed": ("0", "1")}

_TOO_LONG = words("address.too-long", most=MAX_LENGTH)
_PAIR = re.compile(r"(?<![^?&])([\w.-]{1,100})=[^?&#]*")
_CLOSING = ".,;:!)]}>\"'*`_\u2019\u201d\u2026\u00bb\u3002"  # what ends a sentence or a quotation
# In pasted text, a line that goes on in small letters is the same address, wrapped.
_WRAPPED = re.compile(r"\r?\n[> ]*(?=[a-z0-9&=%,_-])")
_QUERY = re.compile(r"""\?[^\s?<>"'()\[\]]*""")
_GAME = re.compile(r"[?&;]game=", re.IGNORECASE)


class Address(NamedTuple):
    """Its values are checked when the game is dealt."""

    game: str
    seed: object
    options: dict[str, Value]
    seats: list[dict[str, str]] | None
    rules_name: str | None
    day: str | None  # it asks for the deal of that day
    par: object


def pasted_query(text: str) -> str | None:
    """The parameters of an address that asks for a game, if the text has one."""
    if "=3D" in text:  # quoted-printable mail; in any other, a line may end in our own =
        text = re.sub(r"=\r?\n", "", text)
    text = _WRAPPED.sub("", text)
    return _query_in(text) or _query_in(repairs.unescaped(text))


def _query_in(text: str) -> str | None:
    """Take the longest, since a post may show an address cut short beside the whole of it."""
    return max(filter(_GAME.search, _QUERY.findall(text)), key=len, default=None)


def pairs_in(query: str) -> list[tuple[str, str]]:
    """Our parameters, and slips for them. Other sites add theirs without end, and those go.

    >>> pairs_in("?game=chacha&amp;seed%3D7&utm_source=mail.")
    [('game', 'chacha'), ('seed', '7')]
    """
    if len(query) > MAX_WITH_TAGS:
        raise InvalidSetup(_TOO_LONG)
    for _ in range(repairs.LAYERS):
        # A tag's value may be an address with parameters of its own, so it goes before unquoting.
        query = unquote(_PAIR.sub(_unless_foreign, repairs.without_markup(query)))
    query = re.sub(r"[\r\n]", "", query.partition("#")[0]).replace("+", " ")
    if len(query) > MAX_LENGTH:
        raise InvalidSetup(_TOO_LONG)
    parts = (part.strip().rstrip(_CLOSING).partition("=") for part in re.split("[?&]", query))
    return [(name, value.strip()) for name, _, value in parts if parameters.meant_by(name)]


def _unless_foreign(pair: re.Match[str]) -> str:
    return pair[0] if parameters.meant_by(pair[1]) else ""


def check_shims_parameters(query: str) -> None:
    for name, value in pairs_in(query):
        if name in READ_BY_THE_SHIM and value not in READ_BY_THE_SHIM[name]:
            allowed = one_of(READ_BY_THE_SHIM[name])
            raise InvalidSetup(
                words("address.value", name=name, allowed=allowed, given=quote(value))
            )


def asks_for_a_game(query: str) -> bool:
    return any("game" in parameters.meant_by(name) for name, _ in pairs_in(query))


def read_address(query: str) -> Address:
    given: dict[str, str] = {}
    for name, text in pairs_in(query):
        if name in given:
            raise InvalidSetup(words("address.twice", name=quote(name)))
        if name not in parameters.names():
            meant = one_of(parameters.meant_by(name))
            raise InvalidSetup(words("address.slip", given=quote(name), meant=meant))
        if name not in READ_BY_THE_SHIM:
            given[name] = text

    game = game_named(given.pop("game", ""))
    players = given.pop("seats").lower().split(",") if "seats" in given else None
    rules_name = given.pop(parameters.RULES_NAME, None)
    if given.pop(parameters.PUZZLE, "0") != "0":
        raise InvalidSetup(words("address.puzzle"))
    day = given.pop(parameters.DAILY, None)
    options = {name: unspelled(text) for name, text in given.items()}
    seed = options.pop("seed", None)
    par = options.pop(parameters.DAILY_PAR, None)
    if day is not None and (options or players or seed is not None):
        raise InvalidSetup(words("address.daily"))
    seats = None if players is None else [{"player": player.strip()} for player in players]
    return Address(game.name, seed, options, seats, rules_name and _name(rules_name), day, par)


def _name(letters: str) -> str:
    try:
        return printable(parameters.unpacked(letters))[:MAX_NAME_LENGTH]
    except ValueError:
        raise InvalidSetup(words("address.rules-name")) from None
