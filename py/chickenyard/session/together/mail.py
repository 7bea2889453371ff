"""What Python and the shim's relay code tell each other."""

from typing import TypedDict

from ...core.errors import InvalidSave
from ...storage.device import Device
from ...storage.memberships import Membership, table_key
from ...storage.stored_games import StoredGame
from . import messages
from .messages import NewerMessage
from .shared_table import SharedTable, change_membership, latest_matches, membership_of


class Channel(TypedDict):
    """One table, as the relay code knows it. It reads nothing in the message."""

    key: str
    tag: str  # Each device writes under its own, so a stale one overwrites nobody.
    message: str


class Sealed(TypedDict):
    table: str
    text: str


class Mail(TypedDict):
    channels: dict[str, Channel]  # These are the tables to stay in touch with, by their ids.
    farewells: list[Channel]  # Each is posted once, and then its table is forgotten.
    to_unseal: list[Sealed]  # These came as links.


def channel(membership: Membership, message: str) -> Channel:
    return {"key": table_key(membership["secret"]), "tag": membership["holder"], "message": message}


def channels(device: Device, table_in_hand: str) -> dict[str, Channel]:
    """A device is in touch with the table on its screen, and with each match that it has going."""
    return {
        table: channel(membership_of(game), membership_of(game)["message"])
        for table, game in latest_matches(device).items()
        if table == table_in_hand or (device.facts["has_relays"] and _is_going(game, device))
    }


def _is_going(game: StoredGame, device: Device) -> bool:
    """A match is going until its last move has been delivered. Only watching one does not count."""
    membership = membership_of(game)
    is_ours = membership["seats"] and game["embedded"] == device.facts["is_embed"]
    return bool(is_ours) and not (game["over"] and membership["is_delivered"])


def take(device: Device, table: SharedTable, text: str) -> bool:
    """Merge a message, and say whether it was sound. Any other leaves the game as it was."""
    try:
        table.hear(messages.read(text))
    except NewerMessage as newer:
        change_membership(device, table.latest["id"], newest_version=newer.version)
    except InvalidSave:
        return False
    return True


def note_delivery(device: Device, table_id: str, table: SharedTable) -> None:
    report = device.facts["reports"].get(table_id)
    message = table.membership["message"]
    if report and report["state"] == "delivered" and report["message"] == message:
        change_membership(device, table.latest["id"], is_delivered=True)
