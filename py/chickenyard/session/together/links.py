"""The two links of a shared table: an invitation to a seat, and a move that is sent by hand.

Both are packed as a save's link is, so they survive the same mangling. zlib's checksum sees to it
that a changed letter never gives another seat.
"""

import json
from typing import NamedTuple

from ...core.errors import InvalidSave
from ...core.options import unusual
from ...core.seats import written
from ...games import game_named
from ...storage import links, saves
from ...storage.memberships import SECRET
from ...storage.saves import GameRecord
from ..words import words

INVITATION, MOVE = "join", "move"  # These are the names of the two links' fragments.
_COMPACT = (",", ":")


class Invitation(NamedTuple):
    secret: str
    seat: int | None  # None invites onlookers.
    first_match: GameRecord  # It has no moves, so a table's invitations never change.


class SentMove(NamedTuple):
    table: str
    sealed: str


def is_in(text: str) -> bool:
    return links.is_in(text, INVITATION) or links.is_in(text, MOVE)


def write_invitation(invitation: Invitation) -> str:
    """It is kept short, so that its QR code can be read across a table."""
    game = invitation.first_match.game
    fields = {
        "version": saves.VERSION,
        "secret": invitation.secret,
        "seat": invitation.seat,
        "game": game.name,
        "options": {
            "players": game.players,
            **unusual(game_named(game.name).options, game.options),
        },
        "seed": game.seed,
        "seats": written(invitation.first_match.seats),
    }
    return f"#{INVITATION}={links.packed(json.dumps(fields, separators=_COMPACT))}"


def read_invitation(text: str) -> Invitation:
    fields = links.as_json(links.contents(text, INVITATION))
    match fields:
        case {"version": int(version)} if version > saves.VERSION:
            raise InvalidSave(words("together.newer-link"))
        case {"secret": str(secret), "seat": int() | None as seat, "seats": [*_]}:
            record = links.from_fields({**fields, "moves": []})
            people = [index for index, each in enumerate(record.seats) if each.is_person]
            if SECRET.fullmatch(secret) and seat in (None, *people):
                return Invitation(secret, seat, record)
    raise InvalidSave(words("together.damaged-link"))


def write_move(move: SentMove) -> str:
    return f"#{MOVE}={links.packed(json.dumps(move, separators=_COMPACT))}"


def read_move(text: str) -> SentMove:
    match links.as_json(links.contents(text, MOVE)):
        case [str(table), str(sealed), *_]:
            return SentMove(table, sealed)
    raise InvalidSave(words("together.damaged-link"))
