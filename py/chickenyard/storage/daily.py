"""Today's deal: one round, the same for everybody, from the date alone. See docs/coach.md."""

from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from ..core.errors import InvalidSetup
from ..core.game import Game
from ..core.shuffle import derived_seed
from ..core.words import quote
from ..games import bot, set_up
from ..games.definition import DailyDeal, GameDefinition
from .words import words

MOST = 9999  # points of par, or hints


class Daily(NamedTuple):
    """What makes a game the deal of a day."""

    day: str  # 2026-12-26
    par: int
    hints: int = 0


def read_daily(day: object, par: object, hints: object = 0) -> Daily:
    for count in (par, hints):
        if type(count) is not int or not 0 <= count <= MOST:
            raise InvalidSetup(words("daily.count", most=MOST, given=quote(count)))
    return Daily(_date(day).isoformat(), int(str(par)), int(str(hints)))


def deal_of_day(game: GameDefinition[Any], day: object) -> Game[Any]:
    """Links name only the day, so this may never change."""
    seed = derived_seed(_date(day).toordinal())
    return set_up(game.name, seed, rules_of(game).options)


def par_of_day(game: GameDefinition[Any], day: object) -> int:
    """What the best bot scores from the first seat, against the same rival."""
    played, rules = deal_of_day(game, day), rules_of(game)
    bots = [
        bot(game.name, level, seed=derived_seed(played.seed, seat))
        for seat, level in enumerate((rules.par_bot, rules.rival))
    ]
    while (seat := played.to_move) is not None:
        played.play(bots[seat].choose(played.view(seat)))
    return rules.points(played.view(None))[0]


def rules_of(game: GameDefinition[Any]) -> DailyDeal[Any]:
    if not game.daily:
        raise InvalidSetup(words("daily.none", game=game.title))
    return game.daily


def card_id(game: GameDefinition[Any]) -> str:
    """It is no card of the menu's, so it never takes over a card's Continue."""
    return f"{game.name}-daily"


def _date(day: object) -> date:
    with suppress(ValueError):
        return date.fromisoformat(str(day))
    raise InvalidSetup(words("daily.day", given=quote(day)))
