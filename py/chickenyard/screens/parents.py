"""The parents' area, its gate, and what the child lock and the limit on games put on the screen."""

from ..presentation.actions import show
from ..presentation.chickens import bird, closed_eye
from ..presentation.elements import Dialog, Element
from ..presentation.scene import Place, art
from ..presentation.screen import (
    Alternative,
    choice,
    field,
    first,
    group,
    paragraph,
    picture,
    text_field,
    tool,
)
from ..presentation.slots import equals, note, setting
from .parts import body, dialog
from .words import words

GAMES_LEFT = setting("games-left")  # the shim counts it down as games end
NO_LIMIT = -1
MOST_GAMES = 5
PASSWORD = "417"  # the gate spells it out, so whoever can read can pass

IS_AWAKE = equals(GAMES_LEFT, NO_LIMIT, *range(1, MOST_GAMES + 1))
IS_BEDTIME = equals(GAMES_LEFT, 0)


def parents() -> Dialog:
    answer = text_field(note("gate"), "", len(PASSWORD) + 2, takes_focus=True)
    answer["attributes"]["inputmode"] = "numeric"
    gate = body(field(words("parents.gate"), answer, kind="stack"))
    lock = [Alternative(False, words("settings.off")), Alternative(True, words("settings.on"))]
    limits = [
        Alternative(NO_LIMIT, words("parents.limit.none")),
        *(Alternative(count, str(count)) for count in range(MOST_GAMES, 0, -1)),
        Alternative(0, words("parents.limit.reached")),
    ]
    area = group(
        field(words("parents.lock"), choice(setting("locked"), lock, False, takes_focus=True)),
        paragraph(words("parents.lock.text"), kind="small"),
        field(words("parents.limit"), choice(GAMES_LEFT, limits, NO_LIMIT)),
        paragraph(words("parents.limit.text"), kind="small"),
        paragraph(words("parents.help"), kind="small"),
        kind="body",
        when=[equals(note("gate"), PASSWORD)],
    )
    return dialog("parents", words("parents"), first(area, gate))


def padlock() -> Element:
    """A finger must hold it. A key or a screen reader reaches the button inside at once."""
    inside = tool(show("parents"), "lock", words("parents"), tip=words("parents.hold"))
    return group(inside, kind="padlock", data={"hold": ""})


def bedtime() -> Element:
    """It covers the menu, and the table once the dance is over."""
    layers = [art("night"), art("coop", Place(64, -22, scale=1.1), "coat-0")]
    for chicken, x, y in ((1, -98, 48), (0, -6, 92), (2, 96, 84)):
        at = Place(x, y, scale=0.85)
        nest = Place(x, y - 4, scale=0.85)
        layers += [art("empty-nest", nest), bird(chicken, at), closed_eye(chicken, at)]
        layers.append(art("nest", nest))
    scene = group(picture(layers, (320, 300)), role="img", label=words("bedtime"))
    return group(scene, padlock(), kind="bedtime", when=[IS_BEDTIME])
