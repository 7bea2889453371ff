"""The scenery around the track. Nothing in it moves, or tells anything."""

from functools import cache

from ....presentation.scene import Layer, Piece, Place, art
from .pieces import piece
from .track import Track, tracks

# Scenery is placed in shares of the track's half width and half height.
_SCATTER = (
    ("tuft", ((-0.7, 0.62), (0.68, -0.7), (-0.2, -0.74), (-0.5, 1.25), (0.3, 1.3), (0.05, 1.5))),
    ("daisy", ((-0.56, 0.7), (0.4, -0.76), (-0.72, -0.62), (-0.12, 1.27), (0.62, 1.24))),
    ("daisy", ((-1.3, -0.3), (1.34, 0.2), (-1.42, 0.5), (1.45, -0.6), (-0.75, 1.5))),
    ("tuft", ((-1.36, 0.1), (1.3, -0.25), (1.4, 0.6), (-1.3, -0.7))),
    ("straw", ((-0.36, 0.7), (0.66, 0.76), (0.1, -0.76))),
)


@cache
def farmyard(tiles: int) -> list[Piece]:
    """Make the scenery. Each shape of track has its own, which is invisible on the others."""

    def ground(number: int, own: Track) -> Piece:
        def where(track: Track) -> Place:
            return Place(scale=int(track is own))

        return piece(tiles, f"farmyard-{number}", "scenery", _scenery(own), where)

    return [ground(number, track) for number, track in enumerate(tracks(tiles))]


def _scenery(track: Track) -> list[Layer]:
    right, bottom = track.shape.half_width, track.shape.half_height
    fence = -bottom - min(38, track.shape.head_room - 46)
    scattered = (
        art(name, Place(round(x * right), round(y * bottom)))
        for name, spots in _SCATTER
        for x, y in spots
    )
    return [
        art("horizon", Place(0, fence)),
        art("bush", Place(-right - 24, fence + 2, scale=0.9)),
        art("bush", Place(right + 34, fence + 4, scale=0.75)),
        *scattered,
        {"path": track.path, "kind": "trodden"},
        art("bale", Place(-right - 22, bottom + 26, -4, 0.62)),
        art("pond", Place(right + 26, bottom + 32, scale=0.62)),
    ]
