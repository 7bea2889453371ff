"""How to play Chicken Foot, by the house rules in force."""

from cmath import phase, rect
from math import degrees, radians

from ....core.options import Settings
from ....core.words import together
from ....presentation.chickens import bird
from ....presentation.scene import Layer, Lesson, Place, art
from ..rules.options import HouseRules
from ..words import number_name, words
from . import faces
from .layout.geometry import Pose
from .layout.joins import straight
from .layout.tree import place


def _domino(first: int, second: int, at: Place) -> list[Layer]:
    """A domino as layers of a larger picture."""
    offset = rect(faces.HALF / 2 * at.scale, radians(at.turn))
    layers = [art("domino", at)]
    for number, shift in ((first, -offset), (second, offset)):
        here = at._replace(x=round(at.x + shift.real, 1), y=round(at.y + shift.imag, 1))
        layers.append(art(f"pips-{number}", here, f"number-{number}"))
    return layers


def _foot(centre: Place) -> list[Layer]:
    """A train that ends in a foot."""
    train = place(Pose(-2.5, 0), straight(is_double=False))
    foot = place(train.tips[0].pose, straight(is_double=True))
    halves = ((6, 4), (4, 4), (4, 5), (4, 2), (4, 3))
    layers = []
    for (first, second), tile in zip(halves, train.tiles + foot.tiles, strict=True):
        middle = tile.centre * faces.HALF * centre.scale
        x, y = round(centre.x + middle.real, 1), round(centre.y + middle.imag, 1)
        layers += _domino(
            first, second, Place(x, y, round(degrees(phase(tile.along))), centre.scale)
        )
    return layers


CARD_PICTURE = [*_foot(Place(50, 0, scale=0.64)), bird(2, Place(-88, 4, scale=1.15))]


def lessons(options: Settings) -> list[Lesson]:
    rules = HouseRules.of(options)
    top = rules.domino_set
    draw = words("lesson.draw.until" if rules.draw_until_playable else "lesson.draw.one")
    kept = words("lesson.kept", count=rules.kept_tiles) if rules.kept_tiles else ""
    blank = words("lesson.double-blank", points=rules.double_blank) if rules.double_blank else ""
    return [
        {
            "picture": _domino(top, top, Place(turn=90, scale=0.9))
            + _domino(top, 3, Place(68, 0, 0, 0.9))
            + _domino(1, top, Place(-68, 0, 0, 0.9)),
            "text": together(
                words("lesson.deal", count=rules.hand_size),
                words("lesson.opening", trains=number_name(rules.trains)),
            ),
        },
        {
            "picture": _domino(2, 5, Place(-50)) + _domino(5, 3, Place(50)),
            "text": words("lesson.lay"),
        },
        {
            "picture": _foot(Place(scale=0.46)),
            "text": words("lesson.foot"),
        },
        {
            "picture": [art("domino-back", Place(x, 0, 80 + x / 5)) for x in (-62, 0, 62)],
            "text": together(draw, kept, words("lesson.pass")),
        },
        {
            "picture": [*_domino(6, 3, Place(-50)), {"text": "= 9", "at": Place(55, 0, 0, 1.4)}],
            "text": together(words("lesson.score"), blank, words("lesson.win", count=rules.rounds)),
        },
    ]
