"""What a seat knows in Chicken Foot. Of this deal, it holds no tile that the seat has not seen."""

from math import comb
from typing import Literal, NamedTuple

from ....core.printing import as_svg, as_text
from .board import Board, Lay
from .options import HouseRules
from .tiles import Tile, full_set


class Event(NamedTuple):
    """Something that everybody saw. Nobody else sees which tile is drawn."""

    seat: int
    action: Literal["find", "lay", "draw", "pass"]
    lay: Lay | None = None
    open_numbers: frozenset[int] = frozenset()  # those that could be matched at the time
    drawn_by: tuple[int, ...] = ()  # of a find: a seat for each tile drawn for the double


class FinishedRound(NamedTuple):
    """What everybody saw of a round."""

    history: tuple[Event, ...]
    hands: tuple[tuple[Tile, ...], ...]  # as turned up, but sorted: their order would tell of draws


class ChickenFootView(NamedTuple):
    seat: int | None
    to_move: int | None
    legal_moves: tuple[str, ...]
    history: tuple[Event, ...]  # of this round
    rules: HouseRules
    round: int  # counted from 0
    board: Board
    hand: tuple[Tile, ...]  # as dealt and drawn
    hand_sizes: tuple[int, ...]
    yard_size: int
    scores: tuple[tuple[int, ...], ...]  # a row for each finished round
    totals: tuple[int, ...]
    shown_hands: tuple[tuple[Tile, ...], ...]  # turned up when a round is over
    shown_yard: tuple[Tile, ...] = ()  # in a replay only; the next to be drawn is first
    centres: tuple[Tile, ...] = ()  # of each round so far, and of this one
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
        """Whether the seat to move has, in this turn."""
        return self.history[-1].action == "draw"

    @property
    def lays(self) -> tuple[Lay, ...]:
        """The legal moves that lay a tile. `str` of one is its move."""
        return tuple(lay for lay in self.board.lays(self.hand) if str(lay) in self.legal_moves)

    def tiles_off_the_table(self) -> list[Tile]:
        """Everybody can work these out: they are in the hands or in the yard."""
        laid = {self.board.centre, *(lay.tile for lay in self.board.laid)}
        return [tile for tile in full_set(self.rules.domino_set) if tile not in laid]

    def fitting_tiles_left(self) -> int:
        numbers, board = self.board.numbers, self.board
        # Each number is on `suit` tiles, and each two numbers share one.
        suit = self.rules.domino_set + 1
        fitting = suit * len(numbers) - comb(len(numbers), 2)
        laid = (board.centre, *(lay.tile for lay in board.laid))
        return fitting - sum(not numbers.isdisjoint(tile) for tile in laid)
