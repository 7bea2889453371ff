"""A shared table's dialogs: its players, sending a move by hand, and leaving."""

from ...core.messages import Text
from ...presentation.chickens import bird
from ...presentation.commands import SeatCommand, show
from ...presentation.elements import Dialog, Element
from ...presentation.screen import (
    button,
    group,
    icon,
    item,
    listing,
    paragraph,
    phrase,
    picture,
    player_name,
    strong,
)
from ...storage.facts import Facts
from ..parts import body, dialog, foot
from ..sharing.links import link_box, public_address, warning
from ..words import words as screen_words
from .standing import Standing
from .status import absence, stand_in_button
from .words import words


def players(how: Standing) -> Dialog:
    has_seat = bool(how.membership["seats"])
    onlookers = button(show({"name": "invitation"}), icon("eye"), words("onlookers"))
    send = button(show({"name": "send-move"}), icon("share"), words("send"))
    leave = button(show({"name": "leave"}), icon("remove"), words("leave"))
    buttons = group(
        how.contact != "no-relays" and onlookers,
        has_seat and how.is_played_by_link and send,
        leave,
        kind="row start",
    )
    rows = listing(*(_row(how, seat) for seat in how.people), id="presences")
    return dialog("players", words("players"), body(rows, buttons))


def _row(how: Standing, seat: int) -> Element:
    player, person, held = how.players[seat], how.people[seat], how.membership["seats"]
    invite = button(show({"name": "invitation", "seat": seat}), words("invitation"))
    stop_bot = words("come-back" if seat in held else "stand-in.stop")
    bot: Element | None = None
    if held and person.is_stood_in:
        bot = button(SeatCommand(op="come-back", seat=seat), stop_bot, is_guarded=True)
    elif held and seat not in held:
        bot = stand_in_button(seat)
    return item(
        picture([bird(player.chicken)]),
        paragraph(
            strong(player_name(player.name)),
            *(phrase(remark, kind="small") for remark in _remarks(how, seat)),
        ),
        group(how.may_invite(seat) and invite, bot, kind="row"),
    )


def _remarks(how: Standing, seat: int) -> list[Text]:
    person, is_here = how.people[seat], seat in how.membership["seats"]
    remarks = [absence(person)]
    if person.devices:
        remarks.append(words("seat.here" if is_here else "seat.joined"))
    if person.devices > 1:
        remarks.append(words("seat.devices", count=person.devices))
    if person.is_stood_in:
        remarks.append(words("seat.stood-in"))
    if person.hints:
        remarks.append(screen_words("table.hints", count=person.hints))
    return list(filter(None, remarks))


def send_move(how: Standing, facts: Facts, link: str) -> Dialog:
    """`link` is empty until the shim has sealed the message."""
    if how.to_move is not None and how.to_move not in how.membership["seats"]:
        about = words("send.next", name=how.players[how.to_move].name)
    else:
        about = words("send.all")
    if link:
        content = link_box("link-text", facts, public_address(facts) + link)
    else:
        is_stuck = how.contact in ("offline", "unreachable")
        content = paragraph(words("send.no-code" if is_stuck else "send.sealing"), role="status")
    local = warning(facts, screen_words("link.local"))
    return dialog("send-move", words("send"), body(paragraph(about), local, content))


def before_leaving() -> Dialog:
    stay = button({"do": "close"}, words("leave.stay"), kind="primary", takes_focus=True)
    leave = button({"op": "leave-table"}, words("leave"), is_guarded=True)
    return dialog("leave", words("leave"), body(paragraph(words("leave.about"))), foot(stay, leave))
