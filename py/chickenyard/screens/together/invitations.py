"""The question before joining, and the invitations."""

from collections.abc import Mapping, Sequence

from ...core.messages import Text
from ...core.seats import Player
from ...core.words import all_of
from ...presentation.actions import go
from ...presentation.chickens import bird
from ...presentation.commands import show
from ...presentation.elements import Dialog, Element
from ...presentation.scene import Scene
from ...presentation.screen import Child, button, group, heading, icon, paragraph, picture, qr_code
from ...storage.facts import Facts
from ..parts import body, dialog
from ..sharing.links import link_box, public_address, warning
from ..words import words as screen_words
from .standing import Standing
from .words import words

TO_THE_TABLE = "go to the table"


def scene_without_board(onlookers: Scene, prompt: Text) -> Scene:
    return {
        "bounds": onlookers["bounds"],
        "standings": onlookers["standings"],
        "pieces": [],
        "offers": [],
        "prompt": prompt,
    }


def question(
    players: Sequence[Player],
    seats: Sequence[int],
    held: Sequence[int],
    is_inviter: bool,
    has_relays: bool,
) -> list[Element]:
    """`seats` are those that a yes would take, and `held` are those that this device has."""
    names = all_of(players[seat].name for seat in seats) if seats else ""
    explanation = words("ask.relays" if has_relays else "ask.links")
    if is_inviter:
        kind, asked = "invite", words("ask.invite")
    elif held:
        kind, asked = "take", words("ask.take", name=names)
        explanation = words("ask.take.about", held=all_of(players[seat].name for seat in held))
    elif seats:
        kind, asked = "join", words("ask.join", name=names)
    else:
        kind, asked = "watch", words("ask.watch")
    shown = players if is_inviter or not seats else [players[seat] for seat in seats]
    yes = button(go({"op": "join"}), words(f"yes.{kind}"), kind="primary", needs_turn="offer")
    content = group(
        group(*(picture([bird(player.chicken)]) for player in shown), kind="row"),
        heading(asked),
        paragraph(words("ask.players", names=all_of(player.name for player in players))),
        paragraph(explanation, kind="small"),
        group(button({"do": "menu"}, words("no")), yes, kind="row"),
        id="asking",
    )
    return [content]


def scene_while_inviting(onlookers: Scene, how: Standing) -> Scene:
    scene = scene_without_board(onlookers, words("invite" if how.awaited else "invite.done"))
    scene["offers"] = [{"action": TO_THE_TABLE, "label": words("invite.on"), "icon": "play"}]
    return scene


def at_the_start(how: Standing, facts: Facts, links: Mapping[int, str]) -> list[Element]:
    """`links` holds the invitation of each seat that has not joined."""
    cards = (
        _invitation(how, facts, seat, links[seat])
        if seat in links
        else paragraph(words("has-joined", name=how.players[seat].name), kind="joined")
        for seat in how.people
        if seat not in how.membership["seats"]
    )
    onlookers = button(show({"name": "invitation"}), icon("eye"), words("onlookers"))
    content = group(
        bool(links) and warning(facts, screen_words("link.local")),
        group(*cards, id="invitations"),
        how.contact != "no-relays" and group(onlookers, kind="row"),
        kind="inviting",
    )
    return [content]


def shown_again(how: Standing, facts: Facts, seat: int | None, link: str) -> Dialog:
    content = body(warning(facts, screen_words("link.local")), _invitation(how, facts, seat, link))
    back = None if how.membership["is_inviting"] else show({"name": "players"})
    return dialog("invitation", words("invitation"), content, back=back)


def _invitation(how: Standing, facts: Facts, seat: int | None, link: str) -> Element:
    address = public_address(facts) + link
    head: list[Child] = [heading(words("onlookers"))]
    about, data = words("onlookers.about"), {"onlookers": address}
    if seat is not None:
        player = how.players[seat]
        head = [picture([bird(player.chicken)]), heading(words("invitation.for", name=player.name))]
        about = words("invitation.about", name=player.name)
        data = {"invitation": address, "seat": str(seat)}
    return group(
        group(*head, kind="row"),
        qr_code(address, screen_words("link.qr-code")),
        paragraph(about, kind="small"),
        link_box(f"invitation-{'onlookers' if seat is None else seat}", facts, address),
        kind="invitation",
        data=data,
    )
