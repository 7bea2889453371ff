"""How a shared table stands, put as its screens need it."""

from ...games.definition import Pace
from ...screens.together.standing import Contact, Presence, Standing
from ...storage.device import Device
from ...storage.memberships import table_id
from ..viewer import Viewer
from . import links, marks, messages
from .messages import Message
from .shared_table import SharedTable, find_table, membership_of


def standing(viewer: Viewer, device: Device, game_id: str) -> Standing:
    membership = membership_of(device.games.entries[game_id])
    table = table_id(membership["secret"])
    shared = find_table(device, table)
    message = shared.message if shared else Message()
    people = [index for index, seat in enumerate(viewer.match.seats) if seat.is_person]
    return Standing(
        players=viewer.players,
        people={seat: _presence(message, seat) for seat in people} if shared else {},
        membership=membership,
        contact=contact(device, table) if shared else "gone",
        to_move=viewer.match.game.to_move if viewer.match.pace is Pace.CHOSEN else None,
        is_over=bool(viewer.match.game.result),
        is_outdated=membership["newest_version"] > messages.VERSION,
        has_next_match=bool(shared and shared.latest["id"] != game_id),
        is_played_by_link=viewer.match.definition.is_played_by_link,
    )


def _presence(message: Message, seat: int) -> Presence:
    return Presence(
        devices=len(marks.holders(message, seat)),
        has_left=marks.has_left(message, seat),
        is_stood_in=seat in marks.stood_in(message),
        hints=marks.hints(message, seat),
        seen_by=marks.sharing_a_device(message, seat),
    )


def contact(device: Device, table: str) -> Contact:
    if not device.facts["has_relays"]:
        return "no-relays"
    report = device.facts["reports"].get(table)
    state = report["state"] if report else "connecting"
    return "offline" if state == "unreachable" and not device.facts["is_online"] else state


def invitation(shared: SharedTable, seat: int | None) -> str:
    """Give the fragment of a seat's invitation, or of the onlookers'."""
    secret = shared.membership["secret"]
    return links.write_invitation(links.Invitation(secret, seat, shared.play(1)))


def move_link(shared: SharedTable, device: Device) -> str:
    """Give the fragment that carries the latest message, or nothing until it is sealed."""
    table = table_id(shared.membership["secret"])
    report = device.facts["reports"].get(table)
    if not (report and report["sealed"] and report["message"] == shared.membership["message"]):
        return ""
    return links.write_move(links.SentMove(table, report["sealed"]))
