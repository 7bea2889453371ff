"""Getting to a shared table: by inviting, by an invitation, or by a move that came as a link."""

from collections.abc import Iterable
from random import SystemRandom
from typing import NamedTuple

from ...core.errors import InvalidSave, InvalidSetup
from ...core.seats import HUMAN, REMOTE, Seat
from ...games import game_named
from ...storage.device import Device
from ...storage.memberships import table_id
from ...storage.saves import GameRecord
from ...storage.stored_games import StoredGame
from ..modes.states import AskingState
from ..words import words
from . import links
from .mail import Sealed
from .shared_table import SharedTable, find_table, sit_down


class Question(NamedTuple):
    """What a person is asked before anything is stored or contacted."""

    state: AskingState
    first_match: GameRecord


def has_remote_seats(seats: Iterable[Seat]) -> bool:
    return any(seat.player == REMOTE for seat in seats)


def before_inviting(record: GameRecord, device: Device) -> Question:
    """In the set-up that all devices share, a seat is a person's wherever that person is."""
    _check_carrier(record, device)
    here = [index for index, seat in enumerate(record.seats) if seat.is_person]
    seats = (
        seat._replace(player=HUMAN) if seat.player == REMOTE else seat for seat in record.seats
    )
    secret = f"{SystemRandom().getrandbits(128):032x}"
    state = _asking(secret, here, [], device) | {"is_inviter": True}
    return Question(state, record._replace(seats=tuple(seats)))


def by_invitation(text: str, device: Device) -> Question | SharedTable:
    """An invitation is asked about once. After that it opens its table."""
    secret, seat, record = links.read_invitation(text)
    _check_carrier(record, device)
    table = find_table(device, table_id(secret))
    held = table.membership["seats"] if table else []
    if table and seat in (None, *held):
        return table
    return Question(_asking(secret, [] if seat is None else [seat], held, device), record)


def _asking(secret: str, seats: list[int], held: list[int], device: Device) -> AskingState:
    return {
        "name": "asking",
        "secret": secret,
        "seats": seats,
        "held": held,
        "is_inviter": False,
        "has_relays": device.facts["has_relays"],
    }


def after_a_yes(state: AskingState, entry: StoredGame, device: Device) -> SharedTable:
    if table := find_table(device, table_id(state["secret"])):
        table.take_seats(state["seats"])
        return table
    return sit_down(device, entry, state["secret"], state["seats"], state["is_inviter"])


def by_sent_move(text: str, device: Device) -> tuple[SharedTable, Sealed]:
    move = links.read_move(text)
    if table := find_table(device, move.table):
        return table, {"table": move.table, "text": move.sealed}
    raise InvalidSave(words("together.no-table"))


def _check_carrier(record: GameRecord, device: Device) -> None:
    game = game_named(record.game.name)
    if not device.can_share_a_table(game):
        raise InvalidSetup(words("together.no-relays", game=game.title))
