"""The results of games that were played here, which make the family's record. See docs/coach.md."""

import unicodedata
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NotRequired, TypedDict, cast

from ..core.seats import Seat, colour, players_at
from ..games import game_named
from .facts import Facts
from .saves import GameRecord


class DailyResult(TypedDict):
    day: str
    par: int
    points: int | None  # None: it is begun, and not finished
    hints: int
    undos: int


class Line(TypedDict):
    """How one seat ended a match."""

    name: str  # empty for a bot
    level: str  # empty for a person
    points: int  # fewer are better
    rounds: int  # 0 if the game has no score. Its winners then have 0 points, and the others 1


class GameResult(TypedDict):
    game: str
    people: list[str]
    winners: list[str]  # of those people
    is_over: bool
    date: str  # when it was first written: a deal of the day has a result from its first move
    time: int  # the same in milliseconds, to put results in order
    last_date: NotRequired[str]  # if it went on on a later day
    daily: NotRequired[DailyResult]
    lines: NotRequired[list[Line]]  # Results from before format 3 have none.


def result_of(record: GameRecord, facts: Facts, earlier: GameResult | None) -> GameResult | None:
    """A finished game has a result. So has a day's deal once begun, since one try counts."""
    game, definition = record.game, game_named(record.game.name)
    if not (game.result or record.daily):
        return None
    names = recorded_names(record.roster)
    people = {index: names[index] for index, seat in enumerate(record.roster) if seat.is_person}
    moves = (game.mover(at) in people for at in range(len(game.moves)))
    if not people or not (game.result or earlier or any(moves)):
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
    if game.result:
        result["lines"] = _lines(record)
    if record.daily and definition.daily:
        day, par, hints = record.daily
        points = definition.daily.points(game.view(None))[0] if game.result else None
        result["daily"] = DailyResult(
            day=day, par=par, points=points, hints=hints, undos=record.undos
        )
    return result


def recorded_names(seats: Sequence[Seat]) -> list[str]:
    """A person with no name goes by their chicken's colour, in English."""
    players = zip(seats, players_at(seats), strict=True)
    return [seat.name or str(colour(player.chicken)) for seat, player in players]


def _lines(record: GameRecord) -> list[Line]:
    game, seats, totals = record.game, record.roster, game_named(record.game.name).totals
    winners = game.result.winners if game.result else ()
    unscored = [(int(seat not in winners), 0) for seat in range(len(seats))]
    scores = totals(game.view(None)) if totals else unscored
    return [
        Line(
            name=name if seat.is_person else "",
            level="" if seat.is_person else seat.player,
            points=points,
            rounds=rounds,
        )
        for seat, name, (points, rounds) in zip(seats, recorded_names(seats), scores, strict=True)
        if rounds or not totals  # Somebody on a pad may have left before their first score.
    ]


def lines_of(result: GameResult, person: str) -> list[Line]:
    """`person` is a `person_key`."""
    people = (line for line in result.get("lines", []) if not line["level"])
    return [line for line in people if person_key(line["name"]) == person]


def has_played(result: GameResult, person: str) -> bool:
    return person in map(person_key, result["people"])


def renamed(result: GameResult, person: str, name: str) -> GameResult:
    def new(old: str) -> str:
        return name if person_key(old) == person else old

    result = result | {"people": [*map(new, result["people"])]}
    result["winners"] = [*map(new, result["winners"])]
    if "lines" in result:
        result["lines"] = [line | {"name": new(line["name"])} for line in result["lines"]]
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
            lines = rest.get("lines", [])
            is_sound = is_sound and isinstance(lines, list) and all(map(_is_line, lines))
            if is_sound and all(isinstance(text, str) for text in texts):
                return cast(GameResult, fields)
    return None


def _is_daily(result: object) -> bool:
    match result:
        case {"day": str(), "par": int(), "points": int() | None, "hints": int(), "undos": int()}:
            return True
    return False


def _is_line(line: object) -> bool:
    match line:
        case {"name": str(), "level": str(), "points": int(), "rounds": int()}:
            return True
    return False
