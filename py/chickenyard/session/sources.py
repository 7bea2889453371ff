"""Setting a table, from whatever the shim has: a form, an address, a save or a link."""

import base64
from collections.abc import Mapping, Sequence

from ..core.errors import InvalidSetup
from ..core.options import settle_form
from ..core.seats import Seat, read_seats, written
from ..games import game_named, set_up
from ..games.cards import card_named, cards_of
from ..presentation.actions import Deal
from ..screens.drafts import Remembered, setup_of
from ..storage import daily, links, saves
from ..storage.saves import GameRecord
from .address import Address, pasted_query, read_address
from .protocol import Source
from .words import words


def read_source(source: Source) -> GameRecord:
    if "settings" in source:
        setup = setup_of(card_named(source["card"]), source["settings"])
        return _new_game(setup.game, None, setup.options, written(setup.seats))
    if "address" in source:
        return _addressed(read_address(source["address"])).seated()
    text = saves.decoded(
        base64.b64decode(source["file"]) if "file" in source else source.get("text", "")
    )
    saved = (saves.read(text) if _is_save(text) else _linked(text)).seated()
    return _again(saved, source["again"]) if "again" in source else saved


def address_in(source: Source) -> Address | None:
    """The one that it is, or that was pasted."""
    text = saves.decoded(source.get("text", ""))
    query = source.get("address") or (None if _is_save(text) else _pasted(text))
    return read_address(query) if query else None


def _is_save(text: str) -> bool:
    return text[:1] in ("{", "")


def _pasted(text: str) -> str | None:
    return None if links.is_in(text) else pasted_query(text)


def _linked(text: str) -> GameRecord:
    query = _pasted(text)
    return links.read(text) if query is None else _addressed(read_address(query))


def daily_game(address: Address, remembered: Remembered) -> GameRecord:
    """The first person in the game's form takes the seat."""
    game = game_named(address.game)
    par = daily.par_of_day(game, address.day) if address.par is None else address.par
    people = (seat for seat in setup_of(cards_of(game)[0], remembered).seats if seat.is_person)
    seats = (next(people, Seat()), Seat(daily.rules_of(game).rival))
    deal = daily.deal_of_day(game, address.day)
    return GameRecord(deal, seats, daily=daily.read_daily(address.day, par))


def _addressed(address: Address) -> GameRecord:
    if address.day is not None:
        return daily_game(address, {})
    return _new_game(address.game, address.seed, address.options, address.seats)


def _again(saved: GameRecord, deal: Deal) -> GameRecord:
    game, seats = saved.game, saved.roster
    if pad := game_named(game.name).pad:
        seats = [seats[index] for index in pad.staying(game.view(None))]
    options = settle_form(game_named(game.name).options, {**game.options, "players": len(seats)})
    again = set_up(game.name, game.seed if deal == "same" else None, options)
    return GameRecord(again, tuple(seats))


def _new_game(
    name: str, seed: object, options: Mapping[str, object], seats: Sequence[object] | None
) -> GameRecord:
    if seats is None:
        return GameRecord(set_up(name, seed, {"players": 2, **options}))
    try:
        game = set_up(name, seed, {"players": len(seats), **options})
    except InvalidSetup as error:
        if error.option == "players" and "players" not in options:
            raise InvalidSetup(words("seats.count", reason=error.message)) from None
        raise
    return GameRecord(game, read_seats(game_named(name).bots, seats, game.players))
