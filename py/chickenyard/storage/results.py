"""The family's record: a line for each game that was finished here. See docs/coach.md.

It is a setting, which the shim adds to. It may be damaged, so nothing in it is trusted.
"""

from collections.abc import Mapping
from typing import NotRequired, TypedDict, TypeGuard

from ..core.seats import colour, players_at
from ..games import game_named
from .saves import GameRecord

SETTING = "record"


class DailyResult(TypedDict):
    day: str
    par: int
    points: int | None  # None: it is begun, and not finished
    hints: int
    undos: int


class Line(TypedDict):
    game: str
    people: list[str]
    winners: list[str]  # of those people
    is_over: bool
    daily: NotRequired[DailyResult]
    date: NotRequired[str]  # the shim adds it


def line_of(saved: GameRecord) -> Line | None:
    """A day's deal has one from its first move, since only the first try counts."""
    game, definition = saved.game, game_named(saved.game.name)
    if definition.pad or not (game.result or saved.daily):
        return None
    people = {
        index: seat.name or str(colour(player.chicken))
        for index, (seat, player) in enumerate(
            zip(saved.seats, players_at(saved.seats), strict=True)
        )
        if seat.is_person
    }
    has_moved = saved.daily and any(game.mover(at) in people for at in range(len(game.moves)))
    if not people or not (game.result or has_moved):
        return None
    winners = game.result.winners if game.result else ()
    line: Line = {
        "game": game.name,
        "people": list(people.values()),
        "winners": [people[seat] for seat in winners if seat in people],
        "is_over": bool(game.result),
    }
    if saved.daily and definition.daily:
        day, par, hints = saved.daily
        points = definition.daily.points(game.view(None))[0] if game.result else None
        line["daily"] = DailyResult(day=day, par=par, points=points, hints=hints, undos=saved.undos)
    return line


def lines_in(settings: Mapping[str, object]) -> list[Line]:
    """The earliest first."""
    stored = settings.get(SETTING)
    return list(filter(_is_line, stored.values() if isinstance(stored, dict) else ()))


def first_tries(lines: list[Line]) -> dict[str, DailyResult]:
    """By day."""
    tries: dict[str, DailyResult] = {}
    for line in lines:
        if "daily" in line:
            tries.setdefault(line["daily"]["day"], line["daily"])
    return tries


def _is_line(line: object) -> TypeGuard[Line]:
    match line:
        case {"game": str(), "people": [*people], "winners": list(), "is_over": bool(), **rest}:
            is_dated = isinstance(rest.get("date"), str)
            has_names = all(isinstance(name, str) for name in people)
            return is_dated and has_names and ("daily" not in rest or _is_daily(rest["daily"]))
    return False


def _is_daily(result: object) -> bool:
    match result:
        case {"day": str(), "par": int(), "points": int() | None, "hints": int(), "undos": int()}:
            return True
    return False
