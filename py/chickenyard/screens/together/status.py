"""What a shared table says of itself: who is there, and whether a move has been delivered."""

from collections.abc import Sequence

from ...core.messages import Text
from ...core.words import together
from ...presentation.commands import SeatCommand, show
from ...presentation.elements import Element
from ...presentation.screen import button, paragraph
from ..table.panels import Seated
from .standing import Presence, Standing
from .words import words

_TROUBLES = ("offline", "unreachable", "clock", "refused", "busy")


def at_the_seats(seated: Sequence[Seated], how: Standing) -> list[Seated]:
    return [
        each._replace(absence=absence(how.people[seat]), hints=how.people[seat].hints)
        if seat in how.people
        else each
        for seat, each in enumerate(seated)
    ]


def absence(person: Presence) -> Text:
    if person.devices or person.is_stood_in:
        return ""
    return words("seat.left" if person.has_left else "seat.awaited")


def while_inviting(how: Standing) -> list[Element]:
    return [paragraph(words(f"trouble.{how.contact}"))] if how.contact in _TROUBLES else []


def notice(how: Standing, has_buttons: bool) -> list[Element]:
    """This is always there, so that the board under it keeps its place."""
    if how.contact == "gone":
        return []
    if how.membership["offered"] and has_buttons and not how.is_over:
        return _offered_seats(how, how.membership["offered"])
    said = together(
        words("lost") if how.membership["has_lost_move"] else "", _now(how), *_news(how)
    )
    way = _way_on(how) if has_buttons else None
    return [paragraph(said), *([way] if way else [])]


def _offered_seats(how: Standing, seats: Sequence[int]) -> list[Element]:
    held = how.names(how.membership["seats"])
    asked = words("ask.take", name=how.names(seats)), words("ask.take.about", held=held)
    return [
        paragraph(together(*asked)),
        button(SeatCommand(op="decline-seat", seat=seats[0]), words("no")),
        button(SeatCommand(op="take-seat", seat=seats[0]), words("yes.take"), is_guarded=True),
    ]


def _now(how: Standing) -> Text:
    membership = how.membership
    if how.is_outdated:
        return words("outdated")
    if how.contact in _TROUBLES:
        return words(f"trouble.{how.contact}")
    if how.has_next_match and membership["seats"]:
        return words("now.next-match")
    if membership["is_my_turn"] and how.contact != "connecting":
        return words("now.between-rounds" if how.to_move is None else "now.your-turn")
    if how.contact == "no-relays":
        return words("now.by-link")
    if membership["moved_at"] >= 0 and not membership["is_my_turn"]:
        return words("now.delivered" if membership["is_delivered"] else "now.sending")
    return words("now.connecting" if how.contact == "connecting" else "now.connected")


def _news(how: Standing) -> list[Text]:
    """What everybody at the table must be told."""
    if how.is_over:
        return []
    news: list[Text] = []
    for seat, person in how.people.items():
        name = how.players[seat].name
        if person.seen_by:
            news.append(words("news.took", taker=how.names(person.seen_by), name=name))
        if person.is_stood_in:
            news.append(words("news.stand-in", name=name))
        elif person.has_left:
            news.append(words("news.left", name=name))
        elif seat == how.to_move and not person.devices and _is_in_touch(how):
            news.append(words("news.awaited", name=name))
    return news


def _is_in_touch(how: Standing) -> bool:
    return how.contact in ("sending", "delivered")


def _way_on(how: Standing) -> Element | None:
    """Give the one button that helps most, if the table is held up."""
    held = how.membership["seats"]
    if not held:
        return None
    if not how.is_over:
        for seat in held:
            if how.people[seat].is_stood_in:
                return button(SeatCommand(op="come-back", seat=seat), words("come-back"))
    is_cut_off = how.contact == "no-relays" or how.contact in _TROUBLES
    if is_cut_off and how.is_played_by_link and how.to_move not in held:
        return button(show({"name": "send-move"}), words("send"), kind="primary")
    if how.to_move is None or how.to_move not in how.people or how.people[how.to_move].devices:
        return None
    if how.people[how.to_move].has_left:
        return stand_in_button(how.to_move)
    invite = button(show({"name": "invitation", "seat": how.to_move}), words("invitation"))
    return invite if how.may_invite(how.to_move) else None


def stand_in_button(seat: int) -> Element:
    return button(SeatCommand(op="stand-in", seat=seat), words("stand-in"), is_guarded=True)
