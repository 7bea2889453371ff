"""A game as text: its set-up, its seed and its moves. See docs/saves.md."""

import codecs
import json
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..core.errors import IllegalMove, InvalidSave, InvalidSetup
from ..core.game import MAX_MOVES, Game
from ..core.seats import Seat, read_seats, written
from ..core.words import large, quote
from ..core.words import words as common
from ..games import game_named, set_up
from .daily import Daily, deal_of_day, read_daily
from .words import words

FORMAT = "chicken-yard"
VERSION = 4  # Saves are written in this version, and every earlier one is read.
MAX_SIZE = 16_000_000
MAX_DEPTH = 8
MAX_CONTAINERS = 200
MAX_VALUES = MAX_MOVES + 1000

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")
_TOO_MANY_MOVES = words("too-many-moves", most=large(MAX_MOVES))

Fields = dict[str, Any]


class GameRecord(NamedTuple):
    """A game, with what the table knew beside it."""

    game: Game[Any]
    seats: tuple[Seat, ...] = ()  # empty: nobody was seated
    undos: int = 0
    daily: Daily | None = None

    def seated(self) -> "GameRecord":
        """If nobody was seated, one person plays against bots."""
        usual_player = game_named(self.game.name).usual_player
        usual = (Seat(usual_player(seat)) for seat in range(self.game.players))
        return self._replace(seats=self.seats or tuple(usual))

    @property
    def roster(self) -> Sequence[Seat]:
        """The seats as they are now. On a score pad, people join and are renamed."""
        pad = game_named(self.game.name).pad
        return pad.roster(self.game.view(None), self.seats) if pad else self.seats


def dumps(game: Game[Any]) -> str:
    """The game as text that `loads` opens."""
    check_can_be_saved(game)
    return write(GameRecord(game))


def check_can_be_saved(game: object) -> None:
    if not isinstance(game, Game):
        raise InvalidSave(words("not-a-game", given=quote(game)))
    if game.is_sample:
        raise InvalidSave(common("sample.no-past"))


def write(saved: GameRecord) -> str:
    return json.dumps(fields_of(saved))


def read(text: str | bytes) -> GameRecord:
    return from_fields(parse(text), lambda _game, move: move)


def fields_of(saved: GameRecord) -> Fields:
    """Describe a game in the current format, naming every option."""
    game = saved.game
    fields: Fields = {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "options": dict(game.options),
        "seed": game.seed,
    }
    if saved.seats:
        fields["seats"] = written(saved.seats)
        fields["undos"] = saved.undos
    if saved.daily:
        fields["daily"] = saved.daily._asdict()
    fields["moves"] = game.moves
    return fields


def decoded(data: str | bytes) -> str:
    """The text of a file, however an editor saved it."""
    if not isinstance(data, str | bytes):
        raise InvalidSave(words("not-text", given=quote(data)))
    if len(data) > MAX_SIZE:
        raise InvalidSave(words("too-large", most=large(MAX_SIZE)))
    if isinstance(data, bytes):
        try:
            data = data.decode(json.detect_encoding(data).removesuffix("-sig"))
        except UnicodeDecodeError:
            raise InvalidSave(words("foreign.binary")) from None
    return data.lstrip(codecs.BOM_UTF8.decode()).strip()


def parse(data: str | bytes) -> Fields:
    """The fields of a save of a version that we know."""
    text = decoded(data)
    if not text:
        raise InvalidSave(words("empty"))
    if not text.startswith("{"):
        raise InvalidSave(words("foreign"))
    _check_shape(text)
    try:
        # Mail programs indent with no-break spaces. Our own text never holds one unescaped.
        fields: Fields = json.loads(text.replace("\u00a0", " "))
    except json.JSONDecodeError as error:
        if text.count("{") > text.count("}"):
            raise InvalidSave(words("cut-short")) from None
        if FORMAT not in text:
            raise InvalidSave(words("foreign")) from None
        raise InvalidSave(words("damaged.at", line=error.lineno, column=error.colno)) from None
    except ValueError:
        raise InvalidSave(words("damaged.number")) from None
    if fields.get("format") != FORMAT:
        raise InvalidSave(words("foreign"))
    version = _field(fields, "version", int)
    if version > VERSION:
        raise InvalidSave(words("newer", version=quote(version)))
    if version < 1:
        raise InvalidSave(words("damaged.version", version=quote(version)))
    return fields


def from_fields(fields: Fields, spell: Callable[[Game[Any], Any], str]) -> GameRecord:
    """Set the game up and play its moves. `spell` turns each entry into a move."""
    moves = _field(fields, "moves", list)
    if len(moves) > MAX_MOVES:
        raise InvalidSave(_TOO_MANY_MOVES)
    undos = _field({"undos": 0, **fields}, "undos", int)
    if not 0 <= undos < 2**53:
        raise InvalidSave(words("damaged.value", name="undos", given=quote(undos)))
    try:
        definition = game_named(_field(fields, "game", str))
        game = set_up(definition.name, _field(fields, "seed", int), _field(fields, "options", dict))
        levels = None if definition.bots else ()
        seats = read_seats(levels, fields["seats"], game.players) if "seats" in fields else ()
        daily = _daily(game, _field(fields, "daily", dict)) if "daily" in fields else None
    except InvalidSetup as error:
        raise InvalidSave(words("setup", reason=error.message)) from None
    for number, move in enumerate(moves, 1):
        try:
            game.play(spell(game, move))
        except IllegalMove as error:
            message = words("move", number=number, move=quote(move), reason=error.message)
            raise InvalidSave(message) from None
    return GameRecord(game, seats, undos, daily)


def _daily(game: Game[Any], fields: Fields) -> Daily:
    daily = read_daily(fields.get("day"), fields.get("par"), fields.get("hints"))
    deal = deal_of_day(game_named(game.name), daily.day)
    if (game.seed, game.options) != (deal.seed, deal.options):
        raise InvalidSetup(words("daily.other", day=daily.day))
    return daily


def _field(fields: Fields, name: str, expected: type) -> Any:
    if name not in fields:
        raise InvalidSave(words("damaged.missing", name=name))
    if type(fields[name]) is not expected:
        raise InvalidSave(words("damaged.value", name=name, given=quote(fields[name])))
    return fields[name]


def _check_shape(text: str) -> None:
    """Refuse, before parsing, what would take the parser long or deep."""
    if text.count(",") > MAX_VALUES or text.count('"') > 2 * MAX_VALUES:
        raise InvalidSave(_TOO_MANY_MOVES)
    if text.count("\\") > MAX_VALUES:
        raise InvalidSave(words("foreign"))
    depth = 0
    for count, bracket in enumerate(_BRACKET.finditer(_STRING.sub("", text))):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_DEPTH:
            raise InvalidSave(words("foreign.deep", most=MAX_DEPTH))
        if count >= 2 * MAX_CONTAINERS:
            raise InvalidSave(words("foreign.parts", most=MAX_CONTAINERS))
