"""Dealing a game from a set-up, an address, or a game that was played."""

from collections.abc import Mapping, Sequence

from ..core.errors import InvalidSetup
from ..core.options import GameOptions, most_players, roomier, settle_form
from ..core.seats import REMOTE, Seat, read_seats, written
from ..games import game_named, set_up
from ..presentation.commands import Deal
from . import daily
from .addresses import Address
from .drafts import Setup
from .saves import GameRecord
from .words import words


def from_setup(setup: Setup) -> GameRecord:
    return _new_game(setup.game, None, setup.options, written(setup.seats))


def from_address(address: Address) -> GameRecord:
    return _new_game(address.game, address.seed, address.options, address.seats).seated()


def of_the_day(name: str, day: str, par: object, setup: Setup) -> GameRecord:
    """The first person in the game's set-up takes the seat."""
    game = game_named(name)
    person = next((seat for seat in setup.seats if seat.is_person), Seat())
    seats = (person, Seat(daily.rules_of(game).rival))
    par = daily.par_of_day(game, day) if par is None else par
    return GameRecord(daily.deal_of_day(game, day), seats, daily=daily.read_daily(day, par))


def again(record: GameRecord, deal: Deal, changes: GameOptions) -> GameRecord:
    """The same people and rules, but for these changes, from the first move."""
    game, seats = record.game, record.roster
    definition = game_named(game.name)
    if definition.pad:
        seats = [seats[index] for index in definition.pad.staying(game.view(None))]
    options = settle_form(definition.options, {**game.options, **changes, "players": len(seats)})
    return GameRecord(
        set_up(game.name, game.seed if deal == "same" else None, options), tuple(seats)
    )


def by_other_rules(record: GameRecord, choices: Mapping[str, object]) -> GameRecord:
    """The same people begin again. If the rules have no room for them all, room is made."""
    name, seats = record.game.name, tuple(record.roster)
    options = game_named(name).options
    chosen = {**choices, "players": len(seats)}
    while most_players(options, chosen) < len(seats) and (change := roomier(options, chosen)):
        chosen[change[0].name] = change[1]
    return GameRecord(set_up(name, None, settle_form(options, chosen)), seats)


def _new_game(
    name: str, seed: object, options: Mapping[str, object], seats: Sequence[object] | None
) -> GameRecord:
    if seats is None:
        return GameRecord(set_up(name, seed, {"players": 2, **options}))
    try:
        game = set_up(name, seed, {"players": len(seats), **options})
    except InvalidSetup as error:
        if error.option == "players" and "players" not in options:
            raise InvalidSetup(words("address.seats", reason=error.message)) from None
        raise
    definition = game_named(name)
    players = () if definition.pad else (*definition.bots, REMOTE)
    return GameRecord(game, read_seats(players, seats, game.players))
