"""A message: the whole match so far, the match before it, and what is known of the players."""

import json
from functools import lru_cache
from typing import Literal, NamedTuple, cast, get_args

from ...core.errors import InvalidSave
from ...storage import links
from ..words import words

VERSION = 1
MAX_LENGTH = 40_000  # Once it is sealed, such a message is just under the 64 KB that relays take.
MAX_UNPACKED = 200_000
MAX_MATCHES = 100_000

History = tuple[int, ...]  # Each move is its index among the sorted legal moves, as in a link.
MarkKind = Literal["joined", "left", "took", "stand-in", "back", "hint"]


class NewerMessage(InvalidSave):
    """A later release has written the message."""

    def __init__(self, version: int) -> None:
        super().__init__(words("together.newer-message"))
        self.version = version


class Mark(NamedTuple):
    """Something that has happened to a seat. A mark is never undone, so marks merge by union."""

    kind: MarkKind
    seat: int
    token: str  # It tells two marks of a kind apart. `marks.py` says what each kind puts here.


class Message(NamedTuple):
    number: int = 1
    moves: History = ()
    previous: History = ()  # This is the finished match before, so that a sleeper sees its end.
    marks: frozenset[Mark] = frozenset()

    @property
    def histories(self) -> dict[int, History]:
        """Each match's moves, by its number."""
        earlier = {self.number - 1: self.previous} if self.number > 1 else {}
        return {**earlier, self.number: self.moves}


def write(message: Message) -> str:
    """Devices that agree write the same text, so none repeats what another has said."""
    fields = {"version": VERSION, **message._asdict(), "marks": sorted(message.marks)}
    return links.packed(json.dumps(fields, separators=(",", ":")))


@lru_cache(maxsize=16)
def read(text: str) -> Message:
    """Check a message's shape. Whether its moves are legal depends on the table."""
    if len(text) <= MAX_LENGTH:
        match links.as_json(links.unpacked(text, MAX_UNPACKED)):
            case {"version": int(version)} if version > VERSION:
                raise NewerMessage(version)
            case {"number": int(number), "moves": [*moves], "previous": [*old], "marks": [*marks]}:
                is_numbered = 1 <= number <= MAX_MATCHES and bool(old) == (number > 1)
                if is_numbered and all(type(move) is int for move in (*moves, *old)):
                    return Message(number, tuple(moves), tuple(old), frozenset(map(_mark, marks)))
    raise InvalidSave(words("together.damaged"))


def _mark(fields: object) -> Mark:
    match fields:
        case [kind, int(seat), str(token)] if kind in get_args(MarkKind):
            return Mark(cast(MarkKind, kind), seat, token)
    raise InvalidSave(words("together.damaged"))
