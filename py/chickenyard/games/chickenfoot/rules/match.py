"""The rules of Chicken Foot. Where a tile may go is in `board`."""

from random import Random

from ....core.errors import IllegalMove
from ....core.game import Game, Result
from ....core.options import Settings
from ....core.shuffle import shuffled
from ..words import number_name, with_article, words
from .board import Board, Lay
from .notation import DEAL, DRAW, PASS, read_lay, usual_spelling
from .options import HouseRules
from .tiles import Tile, full_set
from .view import ChickenFootView, Event


class ChickenFoot(Game[ChickenFootView]):
    name = "chickenfoot"

    def __init__(self, options: Settings, seed: int) -> None:
        super().__init__(options, seed)
        self._rules = HouseRules.of(options)
        self._rng = Random(seed)
        self._scores: list[tuple[int, ...]] = []
        self._totals = (0,) * self.players
        self._deal()

    # Starting a round

    def _deal(self) -> None:
        self._round = len(self._scores)
        double = self._rules.double_of(self._round)
        tiles = shuffled(full_set(self._rules.domino_set), self._rng)
        finder = tiles.index(double) % self.players
        tiles.remove(double)
        tiles = shuffled(tiles, self._rng)

        size = self._rules.hand_size
        self._hands = [tiles[seat * size : (seat + 1) * size] for seat in range(self.players)]
        self._yard = tiles[self.players * size :]
        self._board = Board(centre=double, double=double, owed=self._rules.trains)
        self._history = [Event(finder, "find")]
        self._turn = finder

    # A turn

    def _legal_moves(self) -> list[str]:
        if self._round_is_over:
            return [DEAL]
        lays = self._board.lays(self._hands[self._turn])
        return [str(lay) for lay in lays] or [DRAW if self._may_draw else PASS]

    @property
    def _yard_is_spent(self) -> bool:
        return len(self._yard) <= self._rules.kept_tiles

    @property
    def _may_draw(self) -> bool:
        has_drawn = self._history[-1].action == "draw"
        return not self._yard_is_spent and (self._rules.draw_until_playable or not has_drawn)

    def _can_lay(self, hand: list[Tile]) -> bool:
        numbers = self._board.numbers
        return any(not numbers.isdisjoint(tile) for tile in hand)

    def _play(self, move: str) -> None:
        if self._round_is_over:
            if move != DEAL:
                raise IllegalMove(words("move.round-over"))
            self._deal()
            return

        if move == DEAL:
            raise IllegalMove(words("move.round-not-over"))
        if move == DRAW:
            self._draw()
        elif move == PASS:
            self._pass()
        else:
            self._lay(*read_lay(move))
        if not all(self._hands) or self._is_blocked:
            self._score_round()

    def _lay(self, tile: Tile, against: Tile) -> None:
        hand, board = self._hands[self._turn], self._board
        if tile not in hand:
            raise IllegalMove(words("move.not-held", tile=tile.written))
        end = next((end for end in board.places if end.tile == against), None)
        if end is None and board.owed:
            raise IllegalMove(
                words(
                    "move.trains-first" if board.is_opening else "move.toes-first",
                    double=board.double.spoken,
                    owed=number_name(board.owed),
                    count=board.owed,
                )
            )
        if end is None:
            raise IllegalMove(words("move.not-open", tile=against.written))
        if end.number not in tile:
            wanted = with_article(end.number)
            raise IllegalMove(
                words("move.no-match", tile=tile.written, end=against.written, a_number=wanted)
            )

        lay = Lay(tile, end)
        hand.remove(tile)
        self._board = board.after(lay)
        self._history.append(Event(self._turn, "lay", lay, board.numbers))
        self._end_turn()

    def _draw(self) -> None:
        self._refuse_if_a_tile_fits()
        if self._yard_is_spent:
            raise IllegalMove(words("move.yard-spent"))
        if not self._may_draw:
            raise IllegalMove(words("move.drawn"))
        self._history.append(Event(self._turn, "draw", open_numbers=self._board.numbers))
        self._hands[self._turn].append(self._yard.pop(0))

    def _pass(self) -> None:
        self._refuse_if_a_tile_fits()
        if self._may_draw:
            raise IllegalMove(words("move.must-draw"))
        self._history.append(Event(self._turn, "pass", open_numbers=self._board.numbers))
        self._end_turn()

    def _refuse_if_a_tile_fits(self) -> None:
        if self._can_lay(self._hands[self._turn]):
            raise IllegalMove(words("move.must-lay"))

    # The end of a round, and of the match

    @property
    def _is_blocked(self) -> bool:
        return self._yard_is_spent and not any(map(self._can_lay, self._hands))

    @property
    def _round_is_over(self) -> bool:
        return len(self._scores) > self._round

    def _score_round(self) -> None:
        self._scores.append(tuple(sum(map(self._rules.points, hand)) for hand in self._hands))
        self._totals = tuple(map(sum, zip(*self._scores, strict=True)))
        if len(self._scores) == self._rules.rounds:
            lowest = min(self._totals)
            winners = tuple(seat for seat, total in enumerate(self._totals) if total == lowest)
            self.result = Result(winners, str(words("result")))

    # What can be read and seen

    def _read(self, text: str) -> str:
        return usual_spelling(text)

    def _view(self, seat: int | None) -> ChickenFootView:
        return ChickenFootView(
            seat=seat,
            to_move=self.to_move,
            legal_moves=self._moves_of(seat),
            history=tuple(self._history),
            rules=self._rules,
            round=self._round,
            board=self._board,
            hand=() if seat is None else tuple(self._hands[seat]),
            hand_sizes=tuple(map(len, self._hands)),
            yard_size=len(self._yard),
            scores=tuple(self._scores),
            totals=self._totals,
            shown_hands=tuple(map(tuple, self._hands)) if self._round_is_over else (),
        )

    def face_up_view(self) -> ChickenFootView:
        hands = tuple(map(tuple, self._hands))
        return self.view(None)._replace(shown_hands=hands, shown_yard=tuple(self._yard))
