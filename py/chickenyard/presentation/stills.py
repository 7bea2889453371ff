"""A scene's pieces as one still picture, for a screen that has no board."""

from cmath import rect
from collections.abc import Iterable
from math import radians

from .scene import Box, Layer, Piece, Place, Scene

_HAND_HEIGHT = 0.2  # of a picture, for each row
_IN_A_ROW = 14


def still(pieces: Iterable[Piece], bounds: Box) -> list[Layer]:
    """The pieces' layers, centred on the bounds. Each takes on its piece's place and kind."""
    left, top, width, height = bounds
    layers = [
        _within(layer, piece.get("at", Place()), piece["kind"])
        for piece in pieces
        for layer in piece["face"]
    ]
    return [_within(layer, Place(-left - width / 2, -top - height / 2)) for layer in layers]


def portrait(scene: Scene, size: tuple[int, int]) -> list[Layer]:
    """The table, and below it the hand, fitted to a picture of that size."""
    width, height = size
    hand = sorted(scene.get("hand", []), key=lambda piece: piece.get("ranks", []))
    rows = -(-len(hand) // _IN_A_ROW)
    tray = height * _HAND_HEIGHT * min(rows, 2)
    *_, across, down = bounds = scene["bounds"]
    is_turned = bool(scene.get("movable")) and down > across
    across, down = (down, across) if is_turned else (across, down)
    fitted = Place(0, -tray / 2, 90 * is_turned, min(width / across, (height - tray) / down))
    ground: Layer = {
        "path": f"M{-width} {-height}h{2 * width}v{2 * height}h{-2 * width}z",
        "kind": "felt" if scene.get("movable") else "grass",
    }
    layers = [ground, *(_within(layer, fitted) for layer in still(scene["pieces"], bounds))]
    for index, piece in enumerate(hand):
        row, column = divmod(index, _IN_A_ROW)
        in_row = min(len(hand) - row * _IN_A_ROW, _IN_A_ROW)
        wide, tall = piece.get("size", (100, 100))
        scale = min(width / _IN_A_ROW / wide, tray / rows / tall) * 0.9
        x = (column - (in_row - 1) / 2) * wide * scale / 0.9
        at = Place(x, height / 2 - tray + (row + 0.45) * tray / rows, scale=scale)
        layers += [_within(layer, at) for layer in piece["face"]]
    return layers


def _within(layer: Layer, outer: Place, kind: str = "") -> Layer:
    inner, side = layer.get("at", Place()), -1 if outer.mirrored else 1
    offset = complex(side * inner.x, inner.y) * rect(outer.scale, radians(outer.turn))
    at = Place(
        round(outer.x + offset.real, 1),
        round(outer.y + offset.imag, 1),
        0 if "text" in layer else round(outer.turn + side * inner.turn),
        round(outer.scale * inner.scale, 3),
        outer.mirrored != inner.mirrored,
    )
    return {**layer, "at": at, "kind": f"{kind} {layer.get('kind', '')}".strip()}
