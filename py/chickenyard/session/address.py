"""A set-up from the parameters of a page's address."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from ..core.errors import InvalidSetup
from ..core.words import quote
from ..games import game_named
from .words import words

MAX_LENGTH = 4000

_NUMBER = re.compile(r"-?[0-9]{1,30}")
# The page reads the first two itself. Other sites add the rest to links that are shared there.
_NOT_OURS = re.compile(r"speed|embed|utm_.*|mc_.*|.*clid|igshid|si|ref|ref_src|source|_ga|_gl")


class Address(NamedTuple):
    """Its values are checked when the table is set."""

    game: str
    seed: object
    options: dict[str, int | bool | str]
    seats: list[dict[str, str]] | None


def read_address(query: str) -> Address:
    if len(query) > MAX_LENGTH:
        raise InvalidSetup(words("address.too-long", most=MAX_LENGTH))
    given: dict[str, str] = {}
    for name, text in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        if name in given:
            raise InvalidSetup(words("address.twice", name=quote(name)))
        if not _NOT_OURS.fullmatch(name):
            given[name] = text.strip()

    game = game_named(given.pop("game", ""))
    players = given.pop("seats").lower().split(",") if "seats" in given else None
    options = {name: _value(text) for name, text in given.items()}
    seed = options.pop("seed", None)
    seats = None if players is None else [{"player": player.strip()} for player in players]
    return Address(game.name, seed, options, seats)


def _value(text: str) -> int | bool | str:
    if _NUMBER.fullmatch(text):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text.lower())
