"""What a seat knows in Chicken Cha Cha Cha. Every seat knows the same."""

from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from ....core.printing import as_svg, as_text
from .pictures import ORIGINAL


class Flip(NamedTuple):
    seat: int
    tile: int
    picture: str
    wanted: str  # This is the picture on the target egg.
    jumped: tuple[int, ...] = ()  # These seats were overtaken.
    feathers_taken: int = 0

    @property
    def hit(self) -> bool:
        return self.picture == self.wanted


class ChaChaView(NamedTuple):
    seat: int | None
    to_move: int | None
    legal_moves: tuple[str, ...]
    history: tuple[Flip, ...]
    ring: tuple[str, ...]
    chickens: tuple[int, ...]
    # Each seat's feathers are named by the seats that first owned them.
    tails: tuple[tuple[int, ...], ...]
    target: int | None  # The seat to move must match the egg with this number.
    shown_yard: tuple[str, ...] = ()  # This is empty except in a replay.
    feathers_to_win: int = 0
    picture_set: str = ORIGINAL

    def __str__(self) -> str:
        return as_text(self)

    def _repr_svg_(self) -> str | None:
        return as_svg(self)

    @property
    def feathers(self) -> tuple[int, ...]:
        return tuple(len(tail) for tail in self.tails)

    @property
    def tiles(self) -> int:
        return len(self.ring) // 2

    @property
    def run(self) -> int:
        """How many hits in a row the latest flips have been."""
        return sum(1 for _ in takewhile(attrgetter("hit"), reversed(self.history)))
