"""The parents' area, its gate, and what the child lock and the limit on games put on the screen."""

from ..core.options import spelled
from ..presentation.chickens import bird, closed_eye
from ..presentation.commands import show
from ..presentation.elements import Dialog, Element
from ..presentation.scene import Place, art
from ..presentation.screen import choice, field, group, number_field, paragraph, picture, tool
from ..storage.device import GAMES_LEFT, NO_LIMIT, Device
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
        {"op": "set", "name": GAMES_LEFT, "value": ""},
        {
            str(NO_LIMIT): words("parents.limit.none"),
            **{str(count): str(count) for count in range(MOST_GAMES, 0, -1)},
            "0": words("parents.limit.reached"),
        },
        spelled(device.preference(GAMES_LEFT)),
    )
    return body(
        field(words("parents.lock"), lock),
        paragraph(words("parents.lock.text"), kind="small"),
        field(words("parents.limit"), limit),
        paragraph(words("parents.limit.text"), kind="small"),
        paragraph(words("parents.help"), kind="small"),
    )


def padlock() -> Element:
    """A finger must hold the padlock. A key or a screen reader reaches its button at once."""
    inside = tool(show({"name": "parents"}), "lock", words("parents"), tip=words("parents.hold"))
    return group(inside, kind="padlock", data={"hold": ""})


def bedtime() -> Element:
    """The night that covers the menu, and the table once the dance is over."""
    layers = [art("night"), art("coop", Place(64, -22, scale=1.1), "coat-0")]
    for chicken, x, y in ((1, -98, 48), (0, -6, 92), (2, 96, 84)):
        at = Place(x, y, scale=0.85)
        nest = Place(x, y - 4, scale=0.85)
        layers += [art("empty-nest", nest), bird(chicken, at), closed_eye(chicken, at)]
        layers.append(art("nest", nest))
    scene = group(picture(layers, (320, 300)), role="img", label=words("bedtime"))
    return group(scene, padlock(), kind="bedtime")
