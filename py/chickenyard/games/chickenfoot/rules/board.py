"""The tiles on the table, and where the next one may go."""

from typing import NamedTuple

from .tiles import Tile

TOES = 3


class End(NamedTuple):
    """A tile on the table, and the number on it that may be matched."""

    tile: Tile
    number: int


class Lay(NamedTuple):
    tile: Tile
    end: End

    @property
    def exposed(self) -> int:
        return self.tile.other_half(self.end.number)

    def __str__(self) -> str:
        return f"{self.tile} on {self.end.tile}"


class Board(NamedTuple):
    centre: Tile
    double: Tile  # This is the latest double, which is the centre or a foot.
    owed: int  # That double still needs this many trains or toes.
    ends: tuple[End, ...] = ()
    laid: tuple[Lay, ...] = ()

    @property
    def is_opening(self) -> bool:
        return self.owed > 0 and self.double == self.centre

    @property
    def places(self) -> tuple[End, ...]:
        """Return where a tile may go: on a double that is owed tiles, or else on any open end."""
        return (End(self.double, self.double.high),) if self.owed else self.ends

    @property
    def numbers(self) -> frozenset[int]:
        return frozenset(end.number for end in self.places)

    def lays(self, hand: tuple[Tile, ...] | list[Tile]) -> list[Lay]:
        places = self.places
        return [Lay(tile, end) for tile in hand for end in places if end.number in tile]

    def after(self, lay: Lay) -> "Board":
        ends = tuple(end for end in self.ends if end != lay.end)
        laid = (*self.laid, lay)
        if lay.tile.is_double:
            return Board(self.centre, lay.tile, TOES, ends, laid)
        ends += (End(lay.tile, lay.exposed),)
        return Board(self.centre, self.double, max(self.owed - 1, 0), ends, laid)
