"""The games on offer, and making games and bots by name."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..core.errors import InvalidSetup
from ..core.game import Bot, Game
from ..core.options import settle
from ..core.printing import PRINTERS
from ..core.seats import is_rating
from ..core.shuffle import settle_seed
from ..core.words import one_of, quote, words
from . import added, chacha, chickenfoot
from .definition import GameDefinition

GAMES: dict[str, GameDefinition[Any]] = {}
# A score pad is set up and stored in the same way as a game.
PADS: dict[str, GameDefinition[Any]] = {}


def register(definition: GameDefinition[Any]) -> None:
    (PADS if definition.pad else GAMES)[definition.name] = definition
    if definition.library:
        PRINTERS[definition.library.view] = definition.library.printer


def add_bot(name: str, level: str, module: str, class_name: str) -> None:
    game = GAMES[name]
    GAMES[name] = game._replace(
        bots={**game.bots, level: lambda _seed, _people: added.AddedBot(module, class_name)},
        level_labels={**game.level_labels, level: level},
        added_bots=(*game.added_bots, level),
    )


register(chacha.DEFINITION)
register(chickenfoot.DEFINITION)
register(chickenfoot.PAD)
for _added in added.BOTS:
    add_bot(*_added)


def game_named(name: object) -> GameDefinition[Any]:
    named = GAMES | PADS
    if not isinstance(name, str) or name not in named:
        raise InvalidSetup(words("setup.no-game", given=quote(name), allowed=one_of(GAMES)))
    return named[name]


def set_up(name: object, seed: object, options: Mapping[str, object]) -> Game[Any]:
    """Start a game from input that nobody has checked. A `preset` counts as an option."""
    definition = game_named(name)
    given = dict(options)
    preset = given.pop("preset", None)
    if preset is not None:
        presets = {each.name: each.options for each in definition.presets}
        if not isinstance(preset, str) or preset not in presets:
            allowed = one_of(presets)
            raise InvalidSetup(
                words("setup.value", name="preset", allowed=allowed, given=quote(preset))
            )
        given = {**presets[preset], **given}
    return definition.game(settle(definition.options, given), settle_seed(seed))


def new(name: str, /, seed: int | None = None, **options: object) -> Game[Any]:
    """Start a game. The same options and seed always give the same deal."""
    return set_up(name, seed, options)


def bot(
    name: str, level: str, *, seed: int | None = None, people: Iterable[int] | None = None
) -> Bot[Any]:
    """Make a bot. An adaptive bot keeps level with `people`, by default all other seats.

    As a mapping, `people` also gives each seat's rating.
    """
    bots = game_named(name).bots
    if not bots:
        raise InvalidSetup(words("setup.no-game", given=quote(name), allowed=one_of(GAMES)))
    if not isinstance(level, str) or level not in bots:
        raise InvalidSetup(words("setup.no-bot", given=quote(level), allowed=one_of(bots)))
    return bots[level](settle_seed(seed), None if people is None else _ratings(people))


def _ratings(people: object) -> dict[int, int]:
    if isinstance(people, Iterable):
        pairs = list(people.items()) if isinstance(people, Mapping) else [(n, 0) for n in people]
        if all(type(seat) is int and seat >= 0 and is_rating(rating) for seat, rating in pairs):
            return dict(pairs)
    raise InvalidSetup(words("setup.people"))
