"""The games on offer, and making games and bots by name."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..core.errors import InvalidSetup, quote
from ..core.game import Bot, Game
from ..core.options import settle
from ..core.shuffle import settle_seed
from ..core.words import listed
from . import chacha, chickenfoot
from .definition import GameDefinition

GAMES: dict[str, GameDefinition[Any]] = {}


def register(kind: GameDefinition[Any]) -> None:
    GAMES[kind.name] = kind


register(chacha.DEFINITION)
register(chickenfoot.DEFINITION)


def game_named(name: object) -> GameDefinition[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise InvalidSetup(f"There is no game {quote(name)}. Try {listed(GAMES, 'or')}.")
    return GAMES[name]


def set_up(name: object, seed: object, options: Mapping[str, object]) -> Game[Any]:
    """Like `new`, for input that nobody has checked. A `preset` is one more option."""
    kind = game_named(name)
    given = dict(options)
    preset = given.pop("preset", None)
    if preset is not None:
        presets = {each.name: each.settings for each in kind.presets}
        if not isinstance(preset, str) or preset not in presets:
            raise InvalidSetup(f"preset must be {listed(presets, 'or')}, not {quote(preset)}.")
        given = {**presets[preset], **given}
    return kind.game(settle(kind.options, given), settle_seed(seed))


def new(name: str, /, *, seed: int | None = None, **options: object) -> Game[Any]:
    """Start a game. The same options and seed always give the same deal."""
    return set_up(name, seed, options)


def bot(
    name: str, level: str, *, seed: int | None = None, people: Iterable[int] | None = None
) -> Bot[Any]:
    """Make a bot. One that adapts keeps level with `people`: by default all other seats."""
    bots = game_named(name).bots
    if not isinstance(level, str) or level not in bots:
        raise InvalidSetup(f"There is no bot {quote(level)}. Try {listed(bots, 'or')}.")
    return bots[level](settle_seed(seed), None if people is None else _seats(people))


def _seats(people: object) -> tuple[int, ...]:
    if isinstance(people, Iterable):
        seats = tuple(people)
        if all(type(seat) is int and seat >= 0 for seat in seats):
            return seats
    raise InvalidSetup("people must be a list of seat numbers, such as [0].")
