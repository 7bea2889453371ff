"""Where the eggs, the yard and the thinking chicken lie, on a wide and on an upright screen."""

from cmath import rect
from functools import cache
from math import pi
from typing import NamedTuple

from ....presentation.scene import Box, Place
from ..rules.yard import columns, grid

CORNER = 96  # the radius of the track's corners


class Track(NamedTuple):
    bounds: Box
    eggs: tuple[Place, ...]  # clockwise; mirrored where the way leads left
    path: str  # the trodden way under the eggs
    tiles: tuple[Place, ...]
    bubble: Place  # the picture to find
    thinker: Place  # the chicken that is looking for it


@cache
def wide(tiles: int) -> Track:
    return Track(
        bounds=(-320, -240, 640, 470),
        eggs=_eggs(2 * tiles, 274, 189),
        path=_path(274, 189),
        tiles=_yard(tiles, centre=Place(74, 0), width=312),
        bubble=Place(-154, -50, scale=1.25),
        thinker=Place(-152, 82, scale=1.05),
    )


@cache
def tall(tiles: int) -> Track:
    return Track(
        bounds=(-236, -310, 472, 614),
        eggs=_eggs(2 * tiles, 190, 260),
        path=_path(190, 260),
        tiles=_yard(tiles, centre=Place(0, 66), width=296),
        bubble=Place(52, -124, scale=1.3),
        thinker=Place(-72, -108, scale=1.05),
    )


def _path(half_width: int, half_height: int) -> str:
    across, down, r = 2 * (half_width - CORNER), 2 * (half_height - CORNER), CORNER
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{r - half_width} {-half_height}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}z"
    )


def _yard(tiles: int, centre: Place, width: float) -> tuple[Place, ...]:
    pitch = min(width / columns(tiles), 92)
    return tuple(
        Place(round(centre.x + x * pitch), round(centre.y + y * pitch), scale=pitch / 100)
        for x, y in grid(tiles)
    )


def _eggs(count: int, half_width: float, half_height: float) -> tuple[Place, ...]:
    """Evenly spaced along a rounded rectangle, clockwise from the middle of its top."""
    radius = CORNER
    across, down, corner = half_width - radius, half_height - radius, radius * pi / 2
    half_way = 2 * (across + down + corner)
    scale = round(min(2 * half_way / count / 100, 0.8), 2)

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

    right = [right_half(egg * 2 * half_way / count) for egg in range(count // 2)]
    return tuple(
        Place(round(point.real), round(point.imag), scale=scale, mirrored=point.imag > 0)
        for point in right + [-point for point in right]
    )
