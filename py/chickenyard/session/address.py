"""A set-up from the parameters of a page's address."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from ..core.errors import InvalidSetup
from ..core.options import unspelled
from ..core.seats import MAX_NAME_LENGTH, printable
from ..core.words import one_of, quote
from ..games import game_named
from ..storage import parameters, repairs
from .words import words

MAX_LENGTH = 4000

# In pasted text. A line that goes on in small letters is the same address, wrapped.
_WRAPPED = re.compile(r"\r?\n[> ]*(?=[a-z0-9&=%,_-])")
_SOFT_BREAK = re.compile(r"=\r?\n")
_QUERY = re.compile(r"""\?[^\s?<>"'()\[\]]*""")
_GAME = re.compile(r"[?&;]game=", re.IGNORECASE)


class Address(NamedTuple):
    """Its values are checked when the table is set."""

    game: str
    seed: object
    options: dict[str, int | bool | str]
    seats: list[dict[str, str]] | None
    rules_name: str | None
    day: str | None  # it asks for the deal of that day
    par: object


def pasted_query(text: str) -> str | None:
    """The parameters of an address that asks for a game, if the text has one."""
    if "=3D" in text:  # quoted-printable mail; in any other, a line may end in our own =
        text = _SOFT_BREAK.sub("", text)
    text = _WRAPPED.sub("", text)
    query = _query_in(text) or _query_in(repairs.repaired(text, repairs.ESCAPES))
    if query is None or len(query) > MAX_LENGTH:
        return query
    return repairs.repaired(query, repairs.query())


def _query_in(text: str) -> str | None:
    """The longest, since a post may show an address cut short beside the whole of it."""
    return max(filter(_GAME.search, _QUERY.findall(text)), key=len, default=None)


def read_address(query: str) -> Address:
    """Other sites add parameters without end, so any that is not nearly ours is passed over."""
    if len(query) > MAX_LENGTH:
        raise InvalidSetup(words("address.too-long", most=MAX_LENGTH))
    ours = parameters.names()
    given: dict[str, str] = {}
    for name, text in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        if name in given:
            raise InvalidSetup(words("address.twice", name=quote(name)))
        if name not in ours:
            if meant := parameters.meant_by(name):
                raise InvalidSetup(words("address.slip", given=quote(name), meant=one_of(meant)))
        elif name not in parameters.READ_BY_THE_SHIM:
            given[name] = text.strip()

    game = game_named(given.pop("game", ""))
    players = given.pop("seats").lower().split(",") if "seats" in given else None
    rules_name = given.pop(parameters.RULES_NAME, None)
    if given.pop(parameters.PUZZLE, "0") != "0":
        raise InvalidSetup(words("puzzle.no-save"))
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
