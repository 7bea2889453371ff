"""A save, squeezed into the fragment of a link. See docs/saves.md."""

import base64
import binascii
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
_NOT_BASE64 = re.compile(r"[^A-Za-z0-9_-]+")
# Proofpoint turns `#` into `*`. A line break after `=` reads as a soft one, and takes it along.
_ANY_MARK = re.compile(r"[#*]save(?:=|(?=eN))")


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


def move_indices(game: Game[Any]) -> list[int]:
    """A move travels as its index among the sorted legal moves."""
    again = game.rewound()
    indices = []
    for move in game.moves:
        indices.append(sorted(again.legal_moves()).index(move))
        again.play(move)
    return indices


def read(link: str) -> GameRecord:
    """The game in a link, even one that was escaped, wrapped, quoted or given a full stop."""
    problems = []
    # A post may show a link cut short, and then give the whole of it.
    for rest in _after_marks(link):
        letters = _NOT_BASE64.sub("", _AFTER_A_LINK.sub("", rest))
        try:
            data = _unpacked(letters)
        except InvalidSave as problem:
            problems.append(problem)
        else:
            return saves.from_fields(saves.parse(data), _move_at)
    raise problems[0] if problems else InvalidSave(words("link.none"))


def is_in(text: str) -> bool:
    return bool(_after_marks(text))


@lru_cache(maxsize=1)  # opening a text asks this more than once, and a long one is slow to repair
def _after_marks(text: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        raise InvalidSave(words("link.too-long", most=large(MAX_LENGTH)))
    if "-23save-3D" in text:  # Proofpoint's mail filter escapes with a dash
        text = text.replace("-", "%")
    return _ANY_MARK.split(_WRAPPING.sub("", unescaped(text)), maxsplit=2)[1:]


def _unpacked(letters: str) -> bytes:
    if len(letters) % 4 == 1:
        letters = letters[:-1]  # a lone letter holds no whole byte
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(letters + "=="), MAX_UNPACKED + 1)
    except (zlib.error, binascii.Error):
        raise InvalidSave(words("link.damaged")) from None
    if len(data) > MAX_UNPACKED:
        raise InvalidSave(words("link.too-large", most=large(MAX_UNPACKED)))
    if not unpacker.eof:
        raise InvalidSave(words("link.cut-short"))
    return data


def _move_at(game: Game[Any], index: object) -> str:
    if isinstance(index, str) and not game.lists_moves:
        return index
    moves = sorted(game.legal_moves())
    if type(index) is not int or not 0 <= index < len(moves):
        raise IllegalMove(words("link.no-such-move", moves=len(moves)))
    return moves[index]
