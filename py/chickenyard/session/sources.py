"""Setting a table, from whatever the shim has: a form, an address, a save or a link."""

import base64
from collections.abc import Mapping, Sequence

from ..core.errors import InvalidSetup
from ..core.seats import read_seats, written
from ..games import game_named, set_up
from ..games.cards import card_named
from ..screens.drafts import setup_of
from ..storage import links, saves
from ..storage.saves import Saved
from .address import pasted_query, read_address
from .protocol import Source
from .words import words


def read_source(source: Source) -> Saved:
    if "settings" in source:
        setup = setup_of(card_named(source["card"]), source["settings"])
        return _new_game(setup.game, None, setup.options, written(setup.seats))
    if "address" in source:
        return _new_game(*read_address(source["address"])).seated()
    text = saves.decoded(
        base64.b64decode(source["file"]) if "file" in source else source.get("text", "")
    )
    saved = (saves.read(text) if text[:1] in ("{", "") else _linked(text)).seated()
    if "again" not in source:
        return saved
    seed = saved.game.seed if source["again"] == "same" else None
    return Saved(set_up(saved.game.name, seed, saved.game.options), saved.seats)


def _linked(text: str) -> Saved:
    query = None if links.is_in(text) else pasted_query(text)
    return links.read(text) if query is None else _new_game(*read_address(query))


def _new_game(
    name: str, seed: object, options: Mapping[str, object], seats: Sequence[object] | None
) -> Saved:
    if seats is None:
        return Saved(set_up(name, seed, {"players": 2, **options}))
    try:
        game = set_up(name, seed, {"players": len(seats), **options})
    except InvalidSetup as error:
        if error.option == "players" and "players" not in options:
            raise InvalidSetup(words("seats.count", reason=error.message)) from None
        raise
    return Saved(game, read_seats(game_named(name).bots, seats, game.players))
