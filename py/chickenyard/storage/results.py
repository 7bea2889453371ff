"""The results of games that were played here, which make the family's record. See docs/coach.md."""

import unicodedata
from collections.abc import Iterable
from operator import itemgetter
from typing import NotRequired, TypedDict, cast

from ..core.seats import colour, players_at
from ..games import game_named
from .facts import Facts
from .saves import GameRecord


class DailyResult(TypedDict):
    day: str
    par: int
    points: int | None  # None: it is begun, and not finished
    hints: int
    undos: int


class GameResult(TypedDict):
    game: str
    people: list[str]
    winners: list[str]  # of those people
    is_over: bool
    date: str  # when it was first written: a deal of the day has a result from its first move
    time: int  # the same in milliseconds, to put results in order
    last_date: NotRequired[str]  # if it went on on a later day
    daily: NotRequired[DailyResult]


def result_of(record: GameRecord, facts: Facts, earlier: GameResult | None) -> GameResult | None:
    """A finished game has a result. So has a day's deal once begun, since one try counts."""
    game, definition = record.game, game_named(record.game.name)
    if not (game.result or record.daily):
        return None
    players = players_at(record.seats)
    people = {
        index: seat.name or str(colour(players[index].chicken))
        for index, seat in enumerate(record.seats)
        if seat.is_person
    }
    has_moved = any(game.mover(at) in people for at in range(len(game.moves)))
    if not people or not (game.result or has_moved or earlier):
        return None
    winners = game.result.winners if game.result else ()
    result: GameResult = {
        "game": game.name,
        "people": list(people.values()),
        "winners": [people[seat] for seat in winners if seat in people],
        "is_over": bool(game.result),
        "date": earlier["date"] if earlier else facts["today"],
        "time": earlier["time"] if earlier else facts["now"],
    }
    if result["date"] != facts["today"]:
        result["last_date"] = facts["today"]
    if record.daily and definition.daily:
        day, par, hints = record.daily
        points = definition.daily.points(game.view(None))[0] if game.result else None
        result["daily"] = DailyResult(
            day=day, par=par, points=points, hints=hints, undos=record.undos
        )
    return result


def in_order(results: Iterable[GameResult]) -> list[GameResult]:
    return sorted(results, key=itemgetter("time"))


def first_tries(results: Iterable[GameResult]) -> dict[str, DailyResult]:
    """The try that counts, for each day's deal."""
    tries: dict[str, DailyResult] = {}
    for result in in_order(results):
        if "daily" in result:
            tries.setdefault(result["daily"]["day"], result["daily"])
    return tries


def person_key(name: str) -> str:
    """Names that differ only in capitals, spacing or Unicode's spelling are one person's."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    plain = unicodedata.normalize("NFKC", visible).casefold().replace("\u2019", "'")
    return " ".join(plain.split())


def read_result(fields: object) -> GameResult | None:
    match fields:
        case {
            "game": str(),
            "people": [*people],
            "winners": [*winners],
            "is_over": bool(),
            "date": str(),
            "time": int(),
            **rest,
        }:
            texts = [*people, *winners, rest.get("last_date", "")]
            is_sound = "daily" not in rest or _is_daily(rest["daily"])
            if is_sound and all(isinstance(text, str) for text in texts):
                return cast(GameResult, fields)
    return None


def _is_daily(result: object) -> bool:
    match result:
        case {"day": str(), "par": int(), "points": int() | None, "hints": int(), "undos": int()}:
            return True
    return False
