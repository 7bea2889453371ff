"""A set-up from the parameters of a page's address."""

import re
from typing import Any
from urllib.parse import parse_qsl

from ..core.errors import InvalidSetup, quote
from ..games import game_named

MAX_LENGTH = 4000

_NUMBER = re.compile(r"-?[0-9]{1,30}")
# The page reads the first two itself. Other sites add the rest to links that are shared there.
_NOT_OURS = re.compile(r"speed|embed|utm_.*|mc_.*|.*clid|igshid|si|ref|ref_src|source|_ga|_gl")


def read_address(query: str) -> dict[str, Any]:
    """The same fields that the set-up form sends. They are checked when the table is set."""
    if len(query) > MAX_LENGTH:
        raise InvalidSetup(f"This address is too long: the limit is {MAX_LENGTH} characters.")
    given: dict[str, str] = {}
    for name, text in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        if name in given:
            raise InvalidSetup(f"The address gives {quote(name)} twice.")
        if not _NOT_OURS.fullmatch(name):
            given[name] = text.strip()

    kind = game_named(given.pop("game", ""))
    players = given.pop("seats").lower().split(",") if "seats" in given else None
    options = {name: _value(text) for name, text in given.items()}
    seed = options.pop("seed", None)
    if players is None:
        options.setdefault("players", 2)
        return {"game": kind.name, "seed": seed, "options": options}
    seats = [{"player": player.strip()} for player in players]
    return {"game": kind.name, "seed": seed, "options": options, "seats": seats}


def _value(text: str) -> int | bool | str:
    if _NUMBER.fullmatch(text):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text.lower())
