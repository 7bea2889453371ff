"""The coop, where the chicks live, and the ways into it. Nothing in it has to be read."""

from ..core.messages import Text
from ..games.cards import MenuCard, all_cards
from ..presentation.actions import go
from ..presentation.chickens import bird, closed_eye, cluck
from ..presentation.commands import show
from ..presentation.elements import Dialog, Element
from ..presentation.scene import Layer, Place, art, coat
from ..presentation.screen import button, group, nodes, picture, tool
from ..storage.bedtime import is_bedtime
from ..storage.chicks import chicks
from ..storage.device import Device
from ..storage.drafts import Draft
from .words import words

MOST_OUTSIDE = 200  # Any older chicks stay indoors, since they would be too small to see.
# These three counts share no factor, so 360 chicks in a row all differ, and each from the last.
DOWNS, MARKINGS, WEARS = 8, 5, 9
PEEPS = 4
_CROWDS = (4, 12, 30, 60, 110, MOST_OUTSIDE)  # The style sheet has a size of chick for each.
_LAWN = [
    art(
        ("tuft", "daisy", "straw")[index % 3], Place(index * 97 % 760 - 380, index * 61 % 330 - 165)
    )
    for index in range(48)
]

_NEXT_EGG = group(picture([art("egg"), art("nest")]), kind="unhatched", data={"sound": "knock"})


def chick(looks: int, is_asleep: bool = False) -> list[Layer]:
    return [
        art("chick-down", kind=f"down-{looks % DOWNS}"),
        art(f"marking-{looks % MARKINGS}"),
        art("chick-cheeks"),
        art("chick-lids" if is_asleep else "chick-eyes"),
        art(f"wear-{looks % WEARS}"),
    ]


def coop(device: Device) -> Dialog:
    card = next(card for card in all_cards() if card.game.picture_sets)
    everybody, is_night = chicks(device), is_bedtime(device)
    outside = everybody[-MOST_OUTSIDE:]
    crowd = next(most for most in _CROWDS if len(outside) <= most)
    flock = group(
        *(_in_the_flock(looks, is_night) for looks in outside),
        not outside and _NEXT_EGG,
        kind=f"flock of-{crowd}",
        role="img",
        label=words("coop.asleep") if is_night else words("coop.chicks", count=len(everybody)),
    )
    feed = button(
        {"do": "feed"},
        picture([art("grains", kind="grains"), art("grain-bowl")]),
        id="feed",
        label=words("coop.feed"),
        data={"sound": "patter"},
    )
    way_out = tool({"do": "close"}, "back", words("close"), is_guarded=True)
    run = group(
        picture(_LAWN, (320, 320), id="lawn"),
        _farmhouse(Draft(device, card).chickens[0], is_night),
        flock,
        not is_night and feed,
        id="run",
        scrolls=True,  # So it can take the focus, which would otherwise ring the way out.
        takes_focus=True,
        data={"asleep" if is_night else "flock": ""},
    )
    signposts = not is_night and group(*_signposts(card), id="signposts")
    return {"id": "coop", "title": words("coop"), "children": nodes([way_out, run, signposts])}


def _in_the_flock(looks: int, is_asleep: bool) -> Element:
    sound = {} if is_asleep else {"sound": f"peep-{looks % PEEPS}"}
    return group(picture(chick(looks, is_asleep)), kind="chick", data=sound)


def _farmhouse(chicken: int, is_night: bool) -> Element:
    """The child's own chicken sits on the next egg, beside her house."""
    at = Place(62, 34, scale=0.8)
    layers = [
        art("sky", Place(0, 40), "distant"),
        art("moon-in-the-sky" if is_night else "sun-disc", Place(124, -48)),
        art("cloud", Place(34, -56, scale=0.55)),
        art("land", Place(0, 40), "distant"),
        art("bush", Place(-134, 50, scale=0.7)),
        art("bale", Place(134, 56, scale=0.55)),
        art("coop", Place(-56, 8), coat(chicken)),
        art("empty-nest", Place(-56, 14, scale=0.6)),
        art("empty-nest", at),
        bird(chicken, at),
        *([closed_eye(chicken, at)] if is_night else []),
        art("nest", at),
    ]
    sound = {} if is_night else {"sound": cluck(chicken)}
    return picture(layers, (320, 170), id="farmhouse", data=sound)


def _signposts(card: MenuCard) -> list[Element]:
    signposts = card.game.picture_sets.signposts if card.game.picture_sets else {}
    return [
        button(
            go({"op": "visit", "picture_set": name}),
            picture(face.picture, (120, 90)),
            picture([art("icon-play")], (24, 24), kind="icon go"),
            label=face.tagline,
            data={"ground": name},
            is_guarded=True,
        )
        for name, face in signposts.items()
    ]


def way_in() -> Element:
    """The coop as the menu shows it. It uses none of the late drawings."""
    layers = [
        art("coop", Place(-6, 4, scale=0.7), coat(0)),
        art("chick", Place(-6, 12, scale=0.42)),
        art("chick", Place(34, 32, scale=0.36), "alive"),
    ]
    return _to_the_coop(layers, "way-in", words("coop"))


def hatching(looks: int) -> Element:
    """An egg that cracks open to show a game's chick, and leads to the others."""
    layers = [*chick(looks), art("shell-bottom", Place(0, 14)), art("shell-top", kind="cracks")]
    return _to_the_coop(layers, "hatching", words("coop.hatched"))


def _to_the_coop(layers: list[Layer], kind: str, label: Text) -> Element:
    return button(show({"name": "coop"}), picture(layers), kind=kind, label=label, is_guarded=True)
