"""What a bot remembers of each person. It comes from the record, and goes into the set-up."""

from collections.abc import Iterable

from ..core.seats import TOP_RATING
from ..games import game_named
from .results import GameResult, in_order, lines_of, person_key, recorded_names
from .saves import GameRecord


def rated(record: GameRecord, results: Iterable[GameResult]) -> GameRecord:
    """Give each person their rating, if they are about to play the bot that heeds it."""
    level = game_named(record.game.name).rated_bot
    if all(seat.player != level for seat in record.seats):
        return record
    earlier = [result for result in in_order(results) if result["game"] == record.game.name]
    seats = (
        seat._replace(rating=_rating(name, level, earlier)) if seat.is_person else seat
        for seat, name in zip(record.seats, recorded_names(record.seats), strict=True)
    )
    return record._replace(seats=tuple(seats))


def after_a_match(rating: int, points: int, bots_points: int) -> int:
    """A win is a step up and a loss a step down, so the rating settles where half are won."""
    step = (points < bots_points) - (points > bots_points)
    return max(-TOP_RATING, min(rating + step, TOP_RATING))


def _rating(name: str, level: str, results: Iterable[GameResult]) -> int:
    rating = 0
    for result in results:
        own = lines_of(result, person_key(name))
        bots = [line for line in result.get("lines", []) if line["level"] == level]
        if own and bots:
            rating = after_a_match(rating, own[0]["points"], bots[0]["points"])
    return rating
