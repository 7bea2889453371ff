"""A game as text: its set-up, its seed and its moves. See docs/saves.md."""

import codecs
import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.errors import IllegalMove, InvalidSave, InvalidSetup, quote
from ..core.game import MAX_MOVES, Game
from ..core.seats import Seat, read_seats
from ..games import game_named, set_up

FORMAT = "chicken-yard"
VERSION = 1
MAX_SIZE = 16_000_000
MAX_DEPTH = 8
MAX_CONTAINERS = 200
MAX_VALUES = MAX_MOVES + 1000

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")
_TOO_MANY_MOVES = f"This save is too long: it may hold at most {MAX_MOVES:,} moves."
_FOREIGN = "This is not a Chicken Yard save."

Fields = dict[str, Any]


class Saved(NamedTuple):
    """A game, with what the table knew beside it."""

    game: Game[Any]
    seats: tuple[Seat, ...] = ()  # empty: nobody was seated
    undos: int = 0


def dumps(game: Game[Any]) -> str:
    """The game as text that `loads` opens."""
    return write(Saved(game))


def loads(text: str | bytes) -> Game[Any]:
    """The game that a save holds, or `InvalidSave`."""
    return read(text).game


def write(saved: Saved) -> str:
    return json.dumps(fields_of(saved))


def read(text: str | bytes) -> Saved:
    return from_fields(parse(text), lambda _game, move: move)


def fields_of(saved: Saved) -> Fields:
    game = saved.game
    fields: Fields = {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "options": dict(game.options),
        "seed": game.seed,
    }
    if saved.seats:
        fields["seats"] = [seat._asdict() for seat in saved.seats]
        fields["undos"] = saved.undos
    fields["moves"] = game.moves
    return fields


def decoded(data: str | bytes) -> str:
    """The text of a file, however an editor saved it."""
    if not isinstance(data, str | bytes):
        raise InvalidSave(f"A save is text, not {quote(data)}.")
    if len(data) > MAX_SIZE:
        raise InvalidSave(f"This is too large for a save, which has at most {MAX_SIZE:,} bytes.")
    if isinstance(data, bytes):
        try:
            data = data.decode(json.detect_encoding(data).removesuffix("-sig"))
        except UnicodeDecodeError:
            raise InvalidSave(f"{_FOREIGN} It is not text, or it is cut short.") from None
    return data.lstrip(codecs.BOM_UTF8.decode()).strip()


def parse(data: str | bytes) -> Fields:
    """The fields of a save of a version that we know."""
    text = decoded(data)
    if not text:
        raise InvalidSave("This save is empty.")
    if not text.startswith("{"):
        raise InvalidSave(_FOREIGN)
    _check_shape(text)
    try:
        # Mail programs indent with no-break spaces. Our own text never holds one unescaped.
        fields: Fields = json.loads(text.replace("\u00a0", " "))
    except json.JSONDecodeError as error:
        if text.count("{") > text.count("}"):
            raise InvalidSave("This save is cut short: its end is missing.") from None
        if FORMAT not in text:
            raise InvalidSave(_FOREIGN) from None
        where = f"line {error.lineno}, column {error.colno}"
        raise InvalidSave(f"This save is damaged at {where}.") from None
    except ValueError:
        raise InvalidSave("This save is damaged: a number in it is far too long.") from None
    if fields.get("format") != FORMAT:
        raise InvalidSave(_FOREIGN)
    version = _field(fields, "version", int)
    if version > VERSION:
        raise InvalidSave(
            f"This save is from a newer version of Chicken Yard (format {quote(version)}). "
            "Reload the page while online, then open it again."
        )
    if version < 1:
        raise InvalidSave(f"This save is damaged: there is no format version {quote(version)}.")
    return fields


def from_fields(fields: Fields, spell: Callable[[Game[Any], Any], str]) -> Saved:
    """Set the game up and play its moves. `spell` turns each entry into a move."""
    moves = _field(fields, "moves", list)
    if len(moves) > MAX_MOVES:
        raise InvalidSave(_TOO_MANY_MOVES)
    undos = _field({"undos": 0, **fields}, "undos", int)
    if not 0 <= undos < 2**53:
        raise InvalidSave(f"This save is damaged: undos cannot be {quote(undos)}.")
    try:
        kind = game_named(_field(fields, "game", str))
        game = set_up(kind.name, _field(fields, "seed", int), _field(fields, "options", dict))
        seats = read_seats(kind.bots, fields["seats"], game.players) if "seats" in fields else ()
    except InvalidSetup as error:
        raise InvalidSave(f"This save's set-up is wrong. {error}") from None
    for number, move in enumerate(moves, 1):
        try:
            game.play(spell(game, move))
        except IllegalMove as error:
            raise InvalidSave(f"Move {number}, {quote(move)}, cannot be played. {error}") from None
    return Saved(game, seats, undos)


def _field(fields: Fields, name: str, expected: type) -> Any:
    if name not in fields:
        raise InvalidSave(f"This save is damaged: it has no {name}.")
    if type(fields[name]) is not expected:
        raise InvalidSave(f"This save is damaged: {name} cannot be {quote(fields[name])}.")
    return fields[name]


def _check_shape(text: str) -> None:
    """Refuse, before parsing, what would take the parser long or deep."""
    if text.count(",") > MAX_VALUES or text.count('"') > 2 * MAX_VALUES:
        raise InvalidSave(_TOO_MANY_MOVES)
    if text.count("\\") > MAX_VALUES:
        raise InvalidSave(_FOREIGN)
    depth = 0
    for count, bracket in enumerate(_BRACKET.finditer(_STRING.sub("", text))):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_DEPTH:
            raise InvalidSave(f"{_FOREIGN} It is nested more than {MAX_DEPTH} deep.")
        if count >= 2 * MAX_CONTAINERS:
            raise InvalidSave(f"{_FOREIGN} It has more than {MAX_CONTAINERS} parts.")
