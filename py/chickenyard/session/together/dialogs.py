"""Which dialog answers each topic of a shared table."""

from ...core.errors import IllegalMove
from ...presentation.commands import TogetherTopic
from ...presentation.elements import Dialog
from ...screens.together import invitations, players
from ...storage.device import Device
from ..table import Table
from ..words import words
from .standing import invitation, move_link, standing
from .table import SharedMatch


def describe(topic: TogetherTopic, device: Device, table: Table) -> Dialog:
    shared = table.shared if isinstance(table, SharedMatch) else None
    if not shared:
        raise IllegalMove(words("refused.stale"))
    how = standing(table.viewer, device, table.entry["id"])
    match topic["name"]:
        case "players":
            return players.players(how)
        case "leave":
            return players.before_leaving()
        case "send-move":
            return players.send_move(how, device.facts, move_link(shared, device))
        case "invitation":
            seat = topic.get("seat")
            if not how.may_invite(seat):
                raise IllegalMove(words("refused.stale"))
            return invitations.shown_again(how, device.facts, seat, invitation(shared, seat))
