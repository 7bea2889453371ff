"""A save, squeezed into the fragment of a link. See docs/saves.md."""

import base64
import json
import re
import zlib
from functools import lru_cache
from typing import Any

from ..core.errors import IllegalMove, InvalidSave
from ..core.game import Game
from ..core.words import large
from . import saves
from .repairs import unescaped
from .saves import GameRecord
from .words import words

MARK = "#save="
MAX_UNPACKED = 2_000_000
MAX_LENGTH = 1_000_000

_WRAPPING = re.compile(r"[\s>]+")  # mail breaks a long line, and quotes it
_AFTER_A_LINK = re.compile(r"(?:[?&]|(?!^)#)[\w.-]{1,100}=.*|:~:.*")  # tags that other sites add
_ESCAPED_WITH_DASHES = re.compile("-23[a-z]{4}-3D")  # as Proofpoint's mail filter does
_NOT_BASE64 = re.compile(r"[^A-Za-z0-9_-]+")


def write(record: GameRecord) -> str:
    """The fragment of a link to the game."""
    game = record.game
    moves = move_indices(game) if game.lists_moves else game.moves
    text = json.dumps({**saves.fields_of(record), "moves": moves}, separators=(",", ":"))
    return MARK + packed(text)


def packed(text: str) -> str:
    # The spare zero makes the link end in a letter: chats cut off a final dash or underscore.
    data = zlib.compress(text.encode(), 9) + b"\0"
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def move_indices(game: Game[Any], start: int = 0) -> list[int]:
    """A move travels as its index among the sorted legal moves. Give those from `start` on."""
    if start == len(game.moves):
        return []
    again = game.rewound(start)
    indices = []
    for move in game.moves[start:]:
        indices.append(sorted(again.legal_moves()).index(move))
        again.play(move)
    return indices


def read(link: str) -> GameRecord:
    return from_fields(saves.parse(contents(link)))


def from_fields(fields: saves.Fields) -> GameRecord:
    """Set up and play a game whose moves are given as a link has them."""
    return saves.from_fields(fields, _move_at)


def contents(link: str, name: str = "save") -> bytes:
    """Unpack the fragment of this name, even if it was escaped, wrapped or given a full stop."""
    problems = []
    # A post may show a link cut short, and then give the whole of it.
    for rest in _after_marks(link, name):
        try:
            return unpacked(_NOT_BASE64.sub("", _AFTER_A_LINK.sub("", rest)))
        except InvalidSave as problem:
            problems.append(problem)
    raise problems[0] if problems else InvalidSave(words("link.none"))


def is_in(text: str, name: str = "save") -> bool:
    return bool(_after_marks(text, name))


def _after_marks(text: str, name: str) -> list[str]:
    # Proofpoint turns `#` into `*`. A line break after `=` reads as a soft one, and takes it along.
    return re.split(rf"[#*]{name}(?:=|(?=eN))", _repaired(text), maxsplit=2)[1:]


@lru_cache(maxsize=1)  # opening a text asks this more than once, and a long one is slow to repair
def _repaired(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise InvalidSave(words("link.too-long", most=large(MAX_LENGTH)))
    if _ESCAPED_WITH_DASHES.search(text):
        text = text.replace("-", "%")
    return _WRAPPING.sub("", unescaped(text))


def unpacked(letters: str, most: int = MAX_UNPACKED) -> bytes:
    if len(letters) % 4 == 1:
        letters = letters[:-1]  # a lone letter holds no whole byte
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(letters + "=="), most + 1)
    except (zlib.error, ValueError):
        raise InvalidSave(words("link.damaged")) from None
    if len(data) > most:
        raise InvalidSave(words("link.too-large", most=large(most)))
    if not unpacker.eof:
        raise InvalidSave(words("link.cut-short"))
    return data


def as_json(data: bytes) -> Any:
    """Give None for anything that is not JSON. The caller checks the shape of the rest."""
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        return None


def _move_at(game: Game[Any], index: object) -> str:
    if isinstance(index, str) and not game.lists_moves:
        return index
    moves = sorted(game.legal_moves())
    if type(index) is not int or not 0 <= index < len(moves):
        raise IllegalMove(words("link.no-such-move", moves=len(moves)))
    return moves[index]
