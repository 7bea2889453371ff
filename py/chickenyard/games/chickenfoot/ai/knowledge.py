"""What a seat can work out from its view."""

from functools import cached_property

from ..rules.board import Lay
from ..rules.notation import DRAW
from ..rules.tiles import Tile
from ..rules.view import ChickenFootView
from .masks import masks_for, number_bits
from .rivals import Rival, read_rival


class Knowledge:
    def __init__(self, view: ChickenFootView) -> None:
        self.view = view
        self.seat = view.seat or 0
        self.masks = masks = masks_for(view.rules)
        self.hand = masks.of(view.hand)
        laid = masks.of([view.board.centre, *(lay.tile for lay in view.board.laid)])
        self.unseen = masks.everything ^ laid ^ self.hand
        self.tiles_left = (self.unseen | self.hand).bit_count()
        self.ends = [0] * len(masks.suits)  # This counts the open ends that show each number.
        for end in view.board.ends:
            self.ends[end.number] += 1
        self.open_numbers = number_bits(end.number for end in view.board.ends)

    @cached_property
    def rivals(self) -> dict[int, Rival]:
        return {
            seat: read_rival(self.view, seat, self.masks)
            for seat in range(self.view.rules.players)
            if seat != self.seat
        }

    @cached_property
    def habit(self) -> float:
        """The share of rivals who seem always to lay their heaviest tile."""
        return sum(rival.habit for rival in self.rivals.values()) / len(self.rivals)

    @property
    def rival_points(self) -> float:
        """The points that a rival holds on average, if any unseen tile may be anywhere."""
        view = self.view
        unseen = (tile for tile in view.tiles_off_the_table() if tile not in view.hand)
        rival_tiles = (sum(view.hand_sizes) - len(view.hand)) / (view.rules.players - 1)
        return rival_tiles * sum(map(view.rules.points, unseen)) / self.unseen.bit_count()

    def is_unseen(self, tile: Tile) -> bool:
        return bool(self.unseen >> self.masks.index[tile] & 1)

    def choices(self) -> list[Lay]:
        """The lays that differ in more than which of two equal ends they use."""
        lays = self.view.board.lays(self.view.hand)
        return list({(lay.tile, lay.end.number): lay for lay in reversed(lays)}.values())

    def lacks(self, seat: int, number: int) -> bool:
        """Whether a rival's draws and passes show that at most one tile can have the number."""
        suit, hand = self.masks.suits[number] & self.unseen, self.rivals[seat].ruled_out
        doubtful = sum(bool(suit & ~ruled_out) for ruled_out in hand)
        return doubtful <= 1 and doubtful < len(hand)

    def should_draw_first(self) -> bool:
        """Whether going out now, on a double, would cost more than a rival is likely to hold."""
        view = self.view
        if DRAW not in view.legal_moves or len(view.hand) > 1 or not view.hand[0].is_double:
            return False
        return view.rules.out_on_double > self.rival_points

    def soundness(self, lay: Lay) -> float:
        """Score a lay by rules of thumb: shed points, lay doubles, and keep toes for later feet."""
        shed = 0.3 * self.view.rules.points(lay.tile)
        if lay.tile.is_double:
            return shed + 3 + self.view.rules.out_on_double / len(self.view.hand) ** 2
        return shed - sum(map(self._cost_of_spending, lay.tile))

    def _cost_of_spending(self, number: int) -> float:
        if not self.unseen >> (self.masks.first_double + number) & 1:
            return 0
        held = (self.hand & self.masks.suits[number]).bit_count()
        return {1: 3, 2: 1.5}.get(held, 0)
