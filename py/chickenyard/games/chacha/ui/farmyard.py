"""The scenery around the track, which differs for each set of pictures.

Its toys answer a touch. They lie below every other piece, and none of them is a move.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ....presentation.scene import Layer, Piece, Place, Sound, art
from ...definition import Face
from ..rules.pictures import ORIGINAL, PICTURE_SETS
from ..words import words
from .pieces import piece
from .track import Track, tracks


class Ground(NamedTuple):
    """The drawings that make up one place."""

    name: str  # The style sheet colours the place by this.
    land: str
    bush: str
    scatter: tuple[str, str, str]  # These are strewn over the three lists of `_SPOTS`.
    hay: str = "bale"
    pond: str = "pond"
    swimmer: str = "fish"  # It comes out when the pond is touched.
    weather: str = "raindrops"
    under_the_coop: tuple[str, ...] = ()


FARMYARD = Ground("farm", "land", "bush", ("tuft", "daisy", "straw"))
GROUNDS = {
    ORIGINAL: FARMYARD,
    "farm": FARMYARD,
    "pond": Ground(
        "pond",
        "far-bank",
        "reeds",
        ("ripple", "lily", "ripple"),
        pond="lily-pad",
        under_the_coop=("islet",),
    ),
    "winter": Ground(
        "winter",
        "snowy-land",
        "snowy-fir",
        ("drift", "snowflake", "footprints"),
        hay="snowy-bale",
        pond="ice",
        swimmer="chick",
        weather="snowfall",
    ),
}

# Scenery is placed in shares of the track's half width and half height.
_SPOTS = (
    (
        *((-0.7, 0.62), (0.68, -0.7), (-0.2, -0.74), (-0.5, 1.25), (0.3, 1.3), (0.05, 1.5)),
        *((-1.36, 0.1), (1.3, -0.25), (1.4, 0.6), (-1.3, -0.7)),
    ),
    (
        *((-0.56, 0.7), (0.4, -0.76), (-0.72, -0.62), (-0.12, 1.27), (0.62, 1.24)),
        *((-1.3, -0.3), (1.34, 0.2), (-1.42, 0.5), (1.45, -0.6), (-0.75, 1.5)),
    ),
    ((-0.36, 0.7), (0.66, 0.76), (0.1, -0.76)),
)
_REACH: Layer = {"path": "M-50-40h100v80h-100z", "kind": "unpainted"}  # A finger needs this much.


@cache
def farmyard(tiles: int, ground: Ground) -> list[Piece]:
    def toy(name: str, sound: Sound, face: list[Layer], where: Callable[[Track], Place]) -> Piece:
        return {**piece(tiles, name, "toy", [_REACH, *face], where), "sound": sound}

    def land(number: int, own: Track) -> Piece:
        """Each shape of track has its own land, which is invisible on the others."""

        def where(track: Track) -> Place:
            return Place(scale=int(track is own))

        return piece(tiles, f"farmyard-{number}", "scenery", _land(own, ground), where)

    sun = [art("rays", kind="surprise spins"), art("sun-disc"), art("smile", kind="surprise")]
    cloud = [art(ground.weather, kind="surprise falls"), art("cloud")]
    hay = [art("mouse", Place(scale=1.25), "surprise peeks"), art(ground.hay)]
    pond = [art(ground.pond), art(ground.swimmer, Place(scale=0.7), "surprise jumps")]
    return [
        piece(tiles, "sky", "scenery", [art("sky")], lambda track: Place(0, _horizon(track))),
        toy("sun", "twinkle", sun, lambda track: _in_the_sky(track, 0.72, 0.8)),
        *(land(number, track) for number, track in enumerate(tracks(tiles))),
        toy("cloud-0", "patter", cloud, lambda track: _in_the_sky(track, -0.66, 0.66)),
        toy("cloud-1", "patter", cloud, lambda track: _in_the_sky(track, 0.02, 0.54)),
        toy("hay", "squeak", hay, lambda track: _in_a_corner(track, -1)),
        toy("pond", "splash", pond, lambda track: _in_a_corner(track, 1)),
    ]


def _horizon(track: Track) -> int:
    return -track.shape.half_height - min(38, track.shape.head_room - 46)


def _in_the_sky(track: Track, across: float, scale: float) -> Place:
    return Place(round(across * track.shape.half_width), _horizon(track) - 57, scale=scale)


def _in_a_corner(track: Track, side: int) -> Place:
    return Place(side * (track.shape.half_width + 24), track.shape.half_height + 28, scale=0.64)


def _land(track: Track, ground: Ground) -> list[Layer]:
    right, bottom, horizon = track.shape.half_width, track.shape.half_height, _horizon(track)
    scattered = (
        art(name, Place(round(x * right), round(y * bottom)))
        for name, spots in zip(ground.scatter, _SPOTS, strict=True)
        for x, y in spots
    )
    return [
        art(ground.land, Place(0, horizon)),
        art(ground.bush, Place(-right - 24, horizon + 2, scale=0.9)),
        art(ground.bush, Place(right + 34, horizon + 4, scale=0.75)),
        *scattered,
        {"path": track.path, "kind": "trodden"},
    ]


def signpost(picture_set: str) -> Face:
    """Draw a place with two of its pictures, for a child to choose it by."""
    ground, pictures = GROUNDS[picture_set], PICTURE_SETS[picture_set]
    left, right = ("pig", "tractor") if ground is FARMYARD else pictures[:2]
    horizon = Place(0, -8, scale=0.5)
    layers = [art("sky", horizon), art(ground.land, horizon)]
    layers += [art(left, Place(-27, 14, scale=0.56)), art(right, Place(29, 16, scale=0.5))]
    return Face(words(f"set.{picture_set}"), layers)
