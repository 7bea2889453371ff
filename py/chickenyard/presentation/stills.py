"""A scene's pieces as one still picture, for a screen that has no board."""

from cmath import rect
from collections.abc import Iterable
from math import radians

from .scene import Box, Layer, Piece, Place


def still(pieces: Iterable[Piece], bounds: Box) -> list[Layer]:
    """It is centred on the bounds. Each layer takes on its piece's place and kind."""
    left, top, width, height = bounds
    middle = complex(left + width / 2, top + height / 2)
    return [_placed(layer, piece, middle) for piece in pieces for layer in piece["face"]]


def _placed(layer: Layer, piece: Piece, middle: complex) -> Layer:
    outer, inner = piece.get("at", Place()), layer.get("at", Place())
    side = -1 if outer.mirrored else 1
    offset = complex(side * inner.x, inner.y) * rect(outer.scale, radians(outer.turn))
    point = complex(outer.x, outer.y) + offset - middle
    at = Place(
        round(point.real, 1),
        round(point.imag, 1),
        outer.turn + side * inner.turn,
        outer.scale * inner.scale,
        outer.mirrored != inner.mirrored,
    )
    return {**layer, "at": at, "kind": f"{piece['kind']} {layer.get('kind', '')}".strip()}
