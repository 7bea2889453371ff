"""A save, squeezed into the fragment of a link. See docs/saves.md."""

import base64
import binascii
import json
import re
import zlib
from typing import Any

from ..core.errors import IllegalMove, InvalidSave
from ..core.game import Game
from . import saves
from .saves import Saved
from .words import words

MARK = "#save="
MAX_UNPACKED = 2_000_000
MAX_LENGTH = 1_000_000

_NOT_BASE64 = re.compile(r"[^A-Za-z0-9_-]+")
_WRAPPING = re.compile(r"[\s>]+|%[0-9A-Fa-f]{2}")  # an address bar escapes spaces and breaks


def write(saved: Saved) -> str:
    """The fragment. A move travels as its place among the sorted legal moves."""
    game = saved.game
    again = game.rewound()
    places = []
    for move in game.moves:
        places.append(sorted(again.legal_moves()).index(move))
        again.play(move)
    text = json.dumps({**saves.fields_of(saved), "moves": places}, separators=(",", ":"))
    # The spare zero makes the link end in a letter: chats cut off a final dash or underscore.
    packed = zlib.compress(text.encode(), 9) + b"\0"
    return MARK + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read(link: str) -> Saved:
    """The game in a link, even one that was wrapped, quoted or given a full stop."""
    if len(link) > MAX_LENGTH:
        raise InvalidSave(words("link.too-long", most=MAX_LENGTH))
    link = link.replace("%23", "#").replace("%3D", "=").replace("%3d", "=")
    _, mark, rest = _WRAPPING.sub("", link).partition(MARK)
    if not mark:
        raise InvalidSave(words("link.none"))
    return saves.from_fields(saves.parse(_unpacked(_NOT_BASE64.sub("", rest))), _move_at)


def _unpacked(letters: str) -> bytes:
    if len(letters) % 4 == 1:
        letters = letters[:-1]  # a lone letter holds no whole byte
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(letters + "=="), MAX_UNPACKED + 1)
    except (zlib.error, binascii.Error):
        raise InvalidSave(words("link.damaged")) from None
    if len(data) > MAX_UNPACKED:
        raise InvalidSave(words("link.too-large", most=MAX_UNPACKED))
    if not unpacker.eof:
        raise InvalidSave(words("link.cut-short"))
    return data


def _move_at(game: Game[Any], place: object) -> str:
    moves = sorted(game.legal_moves())
    if type(place) is not int or not 0 <= place < len(moves):
        raise IllegalMove(words("link.no-such-move", moves=len(moves)))
    return moves[place]
