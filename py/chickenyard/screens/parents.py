"""The parents' area, its gate, and what the child lock and the limit on games put on the screen."""

from ..core.options import spelled
from ..games.cards import MenuCard, all_cards
from ..presentation.chickens import bird, closed_eye
from ..presentation.commands import show
from ..presentation.elements import Dialog, Element
from ..presentation.scene import Place, art
from ..presentation.screen import (
    button,
    choice,
    disabled,
    field,
    group,
    number_field,
    paragraph,
    picture,
    tool,
)
from ..presentation.templates import when
from ..storage.bedtime import games_left
from ..storage.device import GAMES_A_DAY, NO_LIMIT, Device
from ..storage.ladder import Ladder
from .coop import way_in
from .parts import body, dialog
from .words import words

MOST_GAMES = 5
PASSWORD = "417"  # the gate spells it out, so whoever can read can pass


def parents(device: Device, answer: str) -> Dialog:
    return dialog(
        "parents", words("parents"), _area(device) if answer == PASSWORD else _gate(answer)
    )


def _gate(answer: str) -> Element:
    typed = number_field({"op": "answer-gate", "value": ""}, answer, "", takes_focus=True)
    return body(field(words("parents.gate"), typed, kind="stack"))


def _area(device: Device) -> Element:
    lock = choice(
        {"op": "set", "name": "locked", "value": ""},
        {"false": words("settings.off"), "true": words("settings.on")},
        spelled(device.is_locked),
        takes_focus=True,
    )
    limit = choice(
        {"op": "games-a-day", "value": ""},
        {
            str(NO_LIMIT): words("parents.limit.none"),
            **{str(count): str(count) for count in range(1, MOST_GAMES + 1)},
        },
        spelled(device.preference(GAMES_A_DAY)),
    )
    return body(
        field(words("parents.lock"), lock),
        paragraph(words("parents.lock.text"), kind="small"),
        field(words("parents.limit"), limit),
        paragraph(words("parents.limit.text"), kind="small"),
        _today(games_left(device)),
        *(_pictures(device, card) for card in all_cards() if card.card.one_more),
        paragraph(words("parents.help"), kind="small"),
    )


def _pictures(device: Device, card: MenuCard) -> Element:
    ladder = Ladder(device, card)
    fixed = {str(each): words("parents.pictures.fixed", number=each) for each in ladder.numbers}
    number = choice(
        {"op": "fix-pictures", "card": card.id, "value": ""},
        {"": words("parents.pictures.rising"), **fixed},
        str(ladder.number) if ladder.is_fixed else "",
    )
    return field(words("parents.pictures", card=card.card.title), number)


def _today(left: int | None) -> Element:
    """How today stands, with ways to bend the limit for today alone."""
    one_more = button({"op": "games-left", "value": str((left or 0) + 1)}, words("parents.more"))
    to_bed = button({"op": "games-left", "value": "0"}, words("parents.to-bed"))
    standing = words("parents.left", count=left) if left else words("parents.asleep")
    return group(
        paragraph("" if left is None else standing, role="status"),
        group(
            disabled(one_more) if left is None else one_more,
            disabled(to_bed) if left == 0 else to_bed,
            kind="row start",
        ),
        kind="stack",
    )


def padlock() -> Element:
    """A finger must hold the padlock. A key or a screen reader reaches its button at once."""
    inside = tool(show({"name": "parents"}), "lock", words("parents"), tip=words("parents.hold"))
    how = paragraph(words("parents.hold"), is_decoration=True)  # a short tap shows it
    return group(inside, how, kind="padlock", data={"hold": ""})


def bedtime() -> Element:
    """The night that covers the menu, and the table once the dance is over."""
    layers = [art("night"), art("coop", Place(64, -22, scale=1.1), "coat-0")]
    for chicken, x, y in ((1, -98, 48), (0, -6, 92), (2, 96, 84)):
        at = Place(x, y, scale=0.85)
        nest = Place(x, y - 4, scale=0.85)
        layers += [art("empty-nest", nest), bird(chicken, at), closed_eye(chicken, at)]
        layers.append(art("nest", nest))
    good_night = words("bedtime")
    scene = button(
        {"do": "say", "text": good_night},
        picture(layers, (320, 300)),
        label=good_night,
        kind="night",
    )
    return group(
        scene,
        paragraph(good_night, role="status"),
        padlock(),
        when("embed", False, way_in()),
        kind="bedtime",
    )
