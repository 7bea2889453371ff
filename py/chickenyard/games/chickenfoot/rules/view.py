"""What a seat knows in Chicken Foot. Of this deal, it holds no tile that the seat has not seen."""

from math import comb
from typing import Literal, NamedTuple

from ....core.printing import as_svg, as_text
from .board import Board, Lay
from .options import HouseRules
from .tiles import Tile, full_set


class Event(NamedTuple):
    """Something that everybody saw. A draw does not say which tile was drawn."""

    seat: int
    action: Literal["find", "lay", "draw", "pass"]
    lay: Lay | None = None
    open_numbers: frozenset[int] = frozenset()  # These numbers could be matched at the time.
    # For a `find`, this lists the seat that drew each tile in the search for the double.
    drawn_by: tuple[int, ...] = ()


class FinishedRound(NamedTuple):
    """What everybody saw of a round."""

    history: tuple[Event, ...]
    # The hands are sorted, because their order would show which tiles were drawn.
    hands: tuple[tuple[Tile, ...], ...]


class ChickenFootView(NamedTuple):
    seat: int | None
    to_move: int | None
    legal_moves: tuple[str, ...]
    history: tuple[Event, ...]  # The history covers only this round.
    rules: HouseRules
    round: int  # Rounds are counted from 0.
    board: Board
    hand: tuple[Tile, ...]  # The hand is in the order that it was dealt and drawn.
    hand_sizes: tuple[int, ...]
    yard_size: int
    scores: tuple[tuple[int, ...], ...]  # There is a row for each finished round.
    totals: tuple[int, ...]
    shown_hands: tuple[tuple[Tile, ...], ...]  # The hands are turned up when a round is over.
    # This is empty except in a replay. The next tile to be drawn is first.
    shown_yard: tuple[Tile, ...] = ()
    centres: tuple[Tile, ...] = ()  # These are the centres of the earlier rounds, and of this one.
    finished_rounds: tuple[FinishedRound, ...] = ()

    def __str__(self) -> str:
        return as_text(self)

    def _repr_svg_(self) -> str | None:
        return as_svg(self)

    @property
    def round_is_over(self) -> bool:
        return len(self.scores) > self.round

    @property
    def has_drawn(self) -> bool:
        """Whether the seat to move has already drawn in this turn."""
        return self.history[-1].action == "draw"

    @property
    def lays(self) -> tuple[Lay, ...]:
        """The legal moves that lay a tile. `str(lay)` is the move to play."""
        return tuple(lay for lay in self.board.lays(self.hand) if str(lay) in self.legal_moves)

    @property
    def is_bound_to_block(self) -> bool:
        """Whether everybody can see that too few tiles are left for the foot, or none fits."""
        return self.fitting_tiles_left() < max(self.board.owed, 1)

    def tiles_off_the_table(self) -> list[Tile]:
        """The tiles that are in the hands or in the yard, which everybody can work out."""
        laid = {self.board.centre, *(lay.tile for lay in self.board.laid)}
        return [tile for tile in full_set(self.rules.domino_set) if tile not in laid]

    def fitting_tiles_left(self) -> int:
        numbers, board = self.board.numbers, self.board
        # Each number is on `suit` tiles, and each two numbers share one.
        suit = self.rules.domino_set + 1
        fitting = suit * len(numbers) - comb(len(numbers), 2)
        laid = (board.centre, *(lay.tile for lay in board.laid))
        return fitting - sum(not numbers.isdisjoint(tile) for tile in laid)
