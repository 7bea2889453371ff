"""What the shim stores for each game. See docs/saves.md."""

import json
import re
from functools import partial
from typing import TypedDict

from ..core.languages import ENGLISH, LANGUAGES, Language
from ..core.messages import Composed, Text, say
from ..core.options import Value, unusual
from ..core.seats import players_at
from ..core.words import all_of
from ..games import game_named
from ..presentation.scene import Layer
from .saves import GameRecord

FINISHED_GAMES_KEPT = 100
PICTURE_SIZE = (120, 100)
EDITION = 1  # raise it when summaries change, and stored ones are made anew
_LONGEST_FILE_NAME = 60


class Said(TypedDict):
    players: str
    status: str


class Summary(TypedDict):
    """Python writes it beside each save, so that the menu and Saved need no Python."""

    edition: int
    card: str
    deal: str  # the set-up and the seed. With the moves, they tell one game from another
    options: dict[str, Value]
    moves: int
    over: bool
    undoable: int | None  # the move that Undo would take back
    day: str  # if it is the deal of one
    players: str
    status: str
    translated: dict[str, Said]  # those two, in each language but English
    picture: list[Layer]
    file_name: Text


class Stored(Summary):
    id: str
    save: str
    stamp: str  # changes with each move, so that a tab can tell if another wrote
    time: int  # when somebody here last moved in it, or else when it came
    address: str  # the parameters that it began from, if any
    embedded: bool  # it began in an embed
    place: str | None  # which embed that was
    guest: bool  # Continue passes it over: it was only opened, or played in an embed
    untouched: bool  # it was dealt here, and no person has moved
    diverged: bool  # the same deal is also kept with other moves
    problem: bool  # it could not be opened, and is kept for export
    removed: bool  # only in the open list, where its row offers Undo


def deal_of(saved: GameRecord) -> str:
    game = saved.game
    options = unusual(game_named(game.name).options, game.options)
    seats = [(seat.player, seat.name) for seat in saved.seats]
    day = [saved.daily.day] if saved.daily else []
    return json.dumps([game.name, options, game.seed, seats, *day], sort_keys=True)


def summary_of(saved: GameRecord, card: str, undoable: int | None = None) -> Summary:
    game, definition = saved.game, game_named(saved.game.name)
    players = players_at(saved.roster)
    names = [player.name for player in players]
    view = game.view(None)
    status, picture = definition.glance(view, players)
    if game.result:
        winners = game.result.winners
        status = definition.victory(view, all_of(names[seat] for seat in winners), len(winners))
    listed = all_of(names)
    said = {
        code: Said(players=say(listed, language), status=say(status, language))
        for code, language in LANGUAGES.items()
    }
    english = said.pop(ENGLISH.code)
    return {
        "edition": EDITION,
        "card": card,
        "deal": deal_of(saved),
        "options": dict(game.options),
        "moves": len(game.moves),
        "over": bool(game.result),
        "undoable": undoable,
        "day": saved.daily.day if saved.daily else "",
        "players": english["players"],
        "status": english["status"],
        "translated": said,
        "picture": picture,
        "file_name": Composed(partial(_file_name, [definition.title, *names])),
    }


def is_current(summary: Summary) -> bool:
    languages = {ENGLISH.code, *summary.get("translated", ())}
    return summary.get("edition") == EDITION and languages == LANGUAGES.keys()


def _file_name(parts: list[Text], language: Language) -> str:
    """Only letters and digits of the players' text go into it."""
    text = " ".join(say(part, language) for part in parts)
    stem = "-".join(re.findall(r"[^\W_]+", text))
    return f"{stem[:_LONGEST_FILE_NAME].rstrip('-')}.json"
