"""A shared match in a backup is one more message, from a device that may hold other seats."""

from ...storage.device import Device
from ...storage.memberships import table_id
from ...storage.stored_games import StoredGame, new_id
from . import mail, marks, messages
from .shared_table import SharedTable, change_membership, find_table, membership_of


def check_match(game: StoredGame) -> None:
    """Raise if a match's message cannot be read, so that its backup is refused as a whole."""
    if game["together"] and (text := game["together"]["message"]):
        messages.read(text)


def restore_match(game: StoredGame, device: Device) -> None:
    """The winning history takes the place of the other, so no second copy is ever made."""
    theirs = membership_of(game)
    table = find_table(device, table_id(theirs["secret"]))
    if table and theirs["message"]:
        mail.take(device, table, theirs["message"])
        _offer_seats(table, theirs["seats"], device)
    own = device.games.get(game["id"])
    if theirs["message"] and not (table or own):
        _take_place(game, device)
    elif game["over"] and not own:
        device.games.keep(game | {"together": theirs | {"message": ""}})


def _take_place(game: StoredGame, device: Device) -> None:
    """The device that made the backup may still be playing, so this one needs a name of its own."""
    device.games.keep(game)
    holder = new_id()
    change_membership(device, game["id"], holder=holder)
    table = SharedTable(device, game["id"])
    if not game["over"]:
        table.add_marks(marks.by_holder("joined", table.membership["seats"], holder))


def _offer_seats(table: SharedTable, seats: list[int], device: Device) -> None:
    """A device that holds a seat takes another only once a person has agreed, at the table."""
    held = table.membership["seats"]
    if held:
        change_membership(device, table.latest["id"], offered=sorted(set(seats) - set(held)))
    elif seats:
        table.take_seats(seats)
