"""What dominoes look like, in scene units."""

from cmath import rect
from collections.abc import Iterable
from functools import lru_cache
from math import ceil, floor, radians

from ....presentation.scene import Box, Layer, Piece, Place, art
from ..rules.board import Lay
from ..rules.tiles import Tile
from ..words import number_name, with_article, words
from .layout.geometry import Pose

HALF = 50  # Half a domino is a square with sides of this length.


def place_of(pose: Pose) -> Place:
    centre = pose.point * HALF
    return Place(round(centre.real, 1), round(centre.imag, 1), pose.degrees)


def half(number: int, x: float, y: float, turn: float = 0) -> list[Layer]:
    """Draw half a domino as both pips and an upright numeral. A setting shows one of them."""
    return [
        art(f"pips-{number}", Place(x, y), f"pips number-{number}"),
        {"text": str(number), "at": Place(x, y, -turn), "kind": f"numeral number-{number}"},
    ]


def lying(first: int, second: int, turn: float = 0) -> list[Layer]:
    below = rect(4, radians(80 - turn))  # The light comes from the same side for every tile.
    body = art("domino-body", Place(round(below.real, 1), round(below.imag, 1)))
    return [body, art("domino"), *half(first, -HALF / 2, 0, turn), *half(second, HALF / 2, 0, turn)]


def standing(tile: Tile, piece_id: str, kind: str) -> Piece:
    """Make the piece for a tile that stands in a hand."""
    halves = [*half(tile.high, 0, -HALF / 2), *half(tile.low, 0, HALF / 2)]
    return {
        "id": piece_id,
        "kind": kind,
        "label": tile.spoken,
        "face": [art("domino", Place(turn=90)), *halves],
        "size": (HALF + 2, 2 * HALF + 2),
    }


def hand_id(tile: Tile) -> str:
    return f"hand-{tile}"


def table_id(tile: Tile) -> str:
    return f"table-{tile}"


@lru_cache(maxsize=300)
def on_table(tile: Tile, lay: Lay | None, pose: Pose) -> Piece:
    at = place_of(pose)
    first = lay.end.number if lay else tile.high
    label = words("piece.centre", tile=tile.spoken)
    if lay:
        label = words("piece.laid", tile=tile.spoken, end=lay.end.tile.spoken)
    return {
        "id": table_id(tile),
        "kind": "domino" if lay else "domino centre",
        "label": label,
        "face": lying(first, tile.other_half(first), at.turn),
        "at": at,
    }


def connector(tile: Tile, ends: tuple[complex, complex]) -> Piece:
    start, stop = (end * HALF for end in ends)
    path = f"M{start.real:.0f} {start.imag:.0f}L{stop.real:.0f} {stop.imag:.0f}"
    return {"id": f"line-{tile}", "kind": "connector", "label": "", "face": [{"path": path}]}


@lru_cache(maxsize=100)
def open_end(piece_id: str, tile: Tile, number: int, point: complex) -> Piece:
    return {
        "id": piece_id,
        "kind": f"end number-{number}",
        "label": words("piece.end", number=number_name(number), tile=tile.spoken),
        "face": [art("reach", kind="reach"), art("end", kind="disc"), {"text": str(number)}],
        "at": place_of(Pose(point, 0)),
    }


def empty_slot(piece_id: str, number: int, slot: Pose) -> Piece:
    at = place_of(slot)
    return {
        "id": piece_id,
        "kind": "slot",
        "label": words("piece.slot", a_number=with_article(number)),
        "face": [art("slot")],
        "at": at,
    }


@lru_cache(maxsize=4)
def yard(tiles: int) -> list[Layer]:
    """Draw the yard face down, in untidy layers of twelve. No tile moves as others are drawn."""

    def place(index: int) -> Place:
        layer, spot = divmod(index, 12)
        row, column = divmod(spot, 3)
        x, y = (column - 1) * 31 + layer % 2 * 4, (row - 1.5) * 14.5 - layer
        return Place(x, y, index * 7 % 17 - 8, 0.27)

    return [art("domino-back", place(index)) for index in range(min(tiles, 60))]


def box_around(points: Iterable[complex], margin: float) -> Box:
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    width, height = max(xs) + margin - left, max(ys) + margin - top
    return round(left * HALF), round(top * HALF), round(width * HALF), round(height * HALF)


def bounds_around(points: Iterable[complex]) -> Box:
    """Find the room for tiles at these points. It grows in steps, so the camera is mostly still."""
    margin = 1.2
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    left, top = (floor(min(*axis, -2) - margin) for axis in (xs, ys))
    right, bottom = (ceil(max(*axis, 2) + margin) for axis in (xs, ys))
    return (left * HALF, top * HALF, (right - left) * HALF, (bottom - top) * HALF)
