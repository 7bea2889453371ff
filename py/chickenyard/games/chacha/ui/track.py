"""Where the eggs, the yard and the coop lie, on screens of each shape."""

from cmath import rect
from functools import cache
from math import pi
from typing import NamedTuple

from ....presentation.scene import Box, Place
from ..rules.yard import columns, grid

CORNER = 92  # The track's corners have this radius.
SIDE_ROOM = 58  # The chickens' tails need this much room beside the track.
FOOT_ROOM = 50


class Shape(NamedTuple):
    half_width: int  # The half width and half height are those of the track.
    half_height: int
    head_room: int  # The fence and the sky get this much room above the track.
    # This is the tiles' centre, and the width and height that they may take.
    yard: tuple[int, int, int, int]
    coop: Place
    bubble: Place  # The picture to find is shown here.


SHAPES = (
    Shape(350, 200, 136, (136, 2, 336, 280), Place(-238, 0), Place(-98, 4, scale=1.06)),
    Shape(412, 170, 50, (128, 0, 400, 252), Place(-280, 10, scale=1.15), Place(-136, 8, scale=1.1)),
    Shape(
        250, 268, 128, (0, 80, 384, 288), Place(-72, -136, scale=1.05), Place(72, -138, scale=1.15)
    ),
    Shape(192, 284, 116, (0, 86, 300, 250), Place(-68, -134), Place(72, -130, scale=1.1)),
)


class Track(NamedTuple):
    shape: Shape
    bounds: Box
    eggs: tuple[Place, ...]  # The eggs run clockwise, and are mirrored where a chicken faces left.
    path: str  # This SVG path is the trodden way under the eggs.
    tiles: tuple[Place, ...]


@cache
def tracks(tiles: int) -> tuple[Track, ...]:
    return tuple(_track(shape, tiles) for shape in SHAPES)


def _track(shape: Shape, tiles: int) -> Track:
    right, top = shape.half_width + SIDE_ROOM, shape.half_height + shape.head_room
    return Track(
        shape,
        bounds=(-right, -top, 2 * right, top + shape.half_height + FOOT_ROOM),
        eggs=_eggs(2 * tiles, shape.half_width, shape.half_height),
        path=_path(shape.half_width, shape.half_height),
        tiles=_yard(tiles, *shape.yard),
    )


def _path(half_width: int, half_height: int) -> str:
    across, down, r = 2 * (half_width - CORNER), 2 * (half_height - CORNER), CORNER
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{r - half_width} {-half_height}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}z"
    )


def _yard(tiles: int, left: int, top: int, width: int, height: int) -> tuple[Place, ...]:
    rows = -(-tiles // columns(tiles))
    pitch = min(width // columns(tiles), height // rows)
    return tuple(
        Place(round(left + x * pitch), round(top + y * pitch), scale=pitch / 100)
        for x, y in grid(tiles)
    )


def _eggs(count: int, half_width: float, half_height: float) -> tuple[Place, ...]:
    """Space the eggs evenly along a rounded rectangle, clockwise from the middle of its top."""
    radius = CORNER
    across, down, corner = half_width - radius, half_height - radius, radius * pi / 2
    half_way = 2 * (across + down + corner)
    scale = round(min(2 * half_way / count / 108, 0.76), 2)

    def right_half(distance: float) -> complex:
        if distance < across:
            return complex(distance, -half_height)
        if (distance := distance - across) < corner:
            return complex(across, -down) + rect(radius, distance / radius - pi / 2)
        if (distance := distance - corner) < 2 * down:
            return complex(half_width, distance - down)
        if (distance := distance - 2 * down) < corner:
            return complex(across, down) + rect(radius, distance / radius)
        return complex(across - (distance - corner), half_height)

    def faces_left(point: complex) -> bool:
        """Tell whether a chicken at this point faces left.

        It faces the way that it is going, but at the sides it faces inward, so that its tail covers
        no tile.
        """
        is_at_a_side = abs(point.real) > half_width - radius / 4
        return point.real > 0 if is_at_a_side else point.imag > 0

    right = [right_half(egg * 2 * half_way / count) for egg in range(count // 2)]
    return tuple(
        Place(round(point.real), round(point.imag), scale=scale, mirrored=faces_left(point))
        for point in right + [-point for point in right]
    )
