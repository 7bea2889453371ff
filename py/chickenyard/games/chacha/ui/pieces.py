"""A piece with a place on each shape of track, and the faces of eggs and tiles."""

from collections.abc import Callable

from ....core.messages import Text
from ....presentation.scene import Layer, Piece, Place, art
from .track import Track, tracks


def piece(
    tiles: int,
    name: str,
    kind: str,
    face: list[Layer],
    where: Callable[[Track], Place],
    label: Text = "",
) -> Piece:
    at, *other_places = map(where, tracks(tiles))
    return {
        "id": name,
        "kind": kind,
        "label": label,
        "face": face,
        "at": at,
        "other_places": other_places,
    }


def egg_face(picture: str) -> list[Layer]:
    return [art("egg"), art(picture, Place(0, 3, scale=0.64)), art("nest")]


def tile_face(picture: str) -> list[Layer]:
    return [art("tile-face"), art(picture, Place(scale=0.74))]
