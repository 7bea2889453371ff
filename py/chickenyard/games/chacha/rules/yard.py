"""How the yard tiles lie. It is the same on every screen, because players remember places."""

from functools import cache
from math import dist


def columns(tiles: int) -> int:
    return 3 if tiles in (6, 9) else 4


@cache
def grid(tiles: int) -> tuple[tuple[float, float], ...]:
    """Return each tile's centre, in tile widths from the yard's middle. A short row is centred."""
    across = columns(tiles)
    rows = -(-tiles // across)
    centres = []
    for tile in range(tiles):
        row, column = divmod(tile, across)
        in_row = min(across, tiles - row * across)
        centres.append((column - (in_row - 1) / 2, row - (rows - 1) / 2))
    return tuple(centres)


def neighbours(tile: int, tiles: int) -> list[int]:
    centres = grid(tiles)
    return [other for other in range(tiles) if 0 < dist(centres[tile], centres[other]) < 1.2]
