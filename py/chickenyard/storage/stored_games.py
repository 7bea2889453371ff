"""What is stored for each game: its save, and what the device knows beside it."""

import json
from contextlib import suppress
from enum import Enum, auto
from random import SystemRandom
from typing import TypedDict, cast

from ..core.errors import InvalidSave
from ..core.options import Value, unusual
from ..games import game_named
from ..games.definition import FormState
from . import saves
from .collection import filled_in
from .memberships import NO_MOVE, Membership, read_membership
from .saves import GameRecord


class Summary(TypedDict):
    """What follows from the save. It is stored too, so that finding a game replays none."""

    save: str
    deal: str  # the set-up and the seed. With the moves, they tell one game from another
    options: dict[str, Value]
    moves: int
    over: bool
    day: str  # if it is the deal of a day


class StoredGame(Summary):
    id: str
    card: str
    time: int  # when somebody here last moved in it, or else when it came
    address: str  # the `?game=` address that it began from, if any
    embedded: bool  # it began in an embed
    frame: str  # which embed that was
    place: str  # an earlier release's name for the embed, which stands in while `frame` is empty
    link: str  # a checksum of the position that the embed shows, if any
    guest: bool  # Continue passes it over: it was only opened, or played in an embed
    untouched: bool  # it was dealt here, and no person has moved
    problem: bool  # it could not be opened, and is kept for export
    undoable: int  # the move that Undo would take back
    hinted_at: int  # the number of moves when a hint was last counted
    form_state: FormState  # what has been typed on a pad, and not yet entered
    rack: list[str]  # the ids of the pieces in people's hands, in the order that they have chosen
    rack_of: str  # the deal and the round for which that order holds
    together: Membership | None  # if it is played on several devices


BLANK: StoredGame = {
    "save": "",
    "deal": "",
    "options": {},
    "moves": 0,
    "over": False,
    "day": "",
    "id": "",
    "card": "",
    "time": 0,
    "address": "",
    "embedded": False,
    "frame": "",
    "place": "",
    "link": "",
    "guest": False,
    "untouched": False,
    "problem": False,
    "undoable": NO_MOVE,
    "hinted_at": NO_MOVE,
    "form_state": {},
    "rack": [],
    "rack_of": "",
    "together": None,
}


def new_id() -> str:
    return f"{SystemRandom().getrandbits(64):016x}"


def read_stored_game(fields: object) -> StoredGame:
    """Fill in what is missing or of the wrong type. An entry with no save is set aside whole."""
    given = fields if isinstance(fields, dict) else {}
    game = filled_in(given, BLANK) | {"together": read_membership(given.get("together"))}
    if not isinstance(given.get("save"), str):
        game |= {"save": json.dumps(fields), "problem": True}
    return cast(StoredGame, game)


def deal_of(record: GameRecord) -> str:
    """Options at their defaults are left out, so a game is the same in every format."""
    game = record.game
    options = unusual(game_named(game.name).options, game.options)
    seats = [(seat.player, seat.name) for seat in record.seats]
    day = [record.daily.day] if record.daily else []
    return json.dumps([game.name, options, game.seed, seats, *day], sort_keys=True)


def summary_of(record: GameRecord) -> Summary:
    return {
        "save": saves.write(record),
        "deal": deal_of(record),
        "options": dict(record.game.options),
        "moves": record.game.move_count,
        "over": bool(record.game.result),
        "day": record.daily.day if record.daily else "",
    }


def is_idle_deal(game: StoredGame) -> bool:
    """Whether nothing was played in the game, and no address leads back to it."""
    is_wanted = game["over"] or game["problem"] or game["address"] or game["link"]
    return game["untouched"] and not is_wanted


def is_secret(game: StoredGame) -> bool:
    """Whether it is a shared match in play. Its save would show the other players' hands."""
    return bool(game["together"]) and not game["over"]


def waits_for_me(game: StoredGame) -> bool:
    """Whether a shared match needs a person here: to move, or to see how it has ended."""
    membership = game["together"]
    if not (membership and membership["seats"]):
        return False
    return membership["seen"] < game["moves"] if game["over"] else membership["is_my_turn"]


class Relation(Enum):
    """How one game stands to another of the same deal. The closest comes first."""

    SAME = auto()
    AHEAD = auto()
    BEHIND = auto()
    DIVERGED = auto()


def relation(game: Summary, other: Summary) -> Relation:
    """Compare two games without playing them. A damaged save is like no other."""
    if game["save"] == other["save"]:
        return Relation.SAME
    with suppress(InvalidSave, KeyError, TypeError):
        moves, others = (list(saves.parse(each["save"])["moves"]) for each in (game, other))
        if moves == others:
            return Relation.SAME
        if moves[: len(others)] == others:
            return Relation.AHEAD
        if others[: len(moves)] == moves:
            return Relation.BEHIND
    return Relation.DIVERGED
