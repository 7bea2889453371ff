"""What a device knows of a table on several devices. It is stored with each of its matches."""

import hashlib
import re
from typing import TypedDict, cast

from .collection import filled_in

NO_MOVE = -1
SECRET = re.compile("[0-9a-f]{32}")


class Membership(TypedDict):
    secret: str
    first_seed: int  # that of the table's first match. Later seeds come from the secret
    number: int  # of this match, from 1
    holder: str  # this device's random name at this table, and at no other
    seats: list[int]  # those that are held here. An onlooker has none
    offered: list[int]  # further seats, which a backup has brought and nobody has taken yet
    is_inviter: bool
    is_inviting: bool  # the invitations stand in place of the board
    message: str  # all that this device has to say. Only the table's latest match has one
    is_delivered: bool  # the relays hold the last change that was made here
    is_my_turn: bool
    moved_at: int  # the index of the last move that a person made on this device
    has_lost_move: bool  # another device's history has replaced that move
    seen: int  # so many moves have been shown here
    newest_version: int  # of any message that was too new to be read


BLANK: Membership = {
    "secret": "",
    "first_seed": 0,
    "number": 1,
    "holder": "",
    "seats": [],
    "offered": [],
    "is_inviter": False,
    "is_inviting": False,
    "message": "",
    "is_delivered": False,
    "is_my_turn": False,
    "moved_at": NO_MOVE,
    "has_lost_move": False,
    "seen": 0,
    "newest_version": 0,
}


def read_membership(fields: object) -> Membership | None:
    """Fill in what is missing or of the wrong type. Without a secret there is no membership."""
    if not (isinstance(fields, dict) and SECRET.fullmatch(str(fields.get("secret")))):
        return None
    membership = cast(Membership, filled_in(fields, BLANK))
    membership["seats"] = [seat for seat in membership["seats"] if type(seat) is int]
    return membership


def table_id(secret: str) -> str:
    """Name a table without giving its secret away."""
    return hashlib.sha256(f"table {secret}".encode()).hexdigest()[:16]


def table_key(secret: str) -> str:
    """Give the key that seals and signs a table's messages."""
    return hashlib.sha256(f"key {secret}".encode()).hexdigest()


def match_id(secret: str, number: int) -> str:
    """Every device stores a shared match under this id, so none ever has two copies of it."""
    return f"{table_id(secret)}-{number}"
