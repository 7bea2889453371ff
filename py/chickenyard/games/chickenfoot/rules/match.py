"""The rules of Chicken Foot. A round starts in `deal`, and `board` says where a tile may go."""

from random import Random

from ....core.errors import IllegalMove
from ....core.game import Game, Result
from ....core.messages import Message
from ....core.options import GameOptions
from ..words import number_name, with_article, words
from .board import Board, Lay
from .deal import deal
from .notation import DEAL, DRAW, PASS, read_lay, usual_spelling
from .options import HouseRules
from .tiles import Tile
from .view import ChickenFootView, Event, FinishedRound


class ChickenFoot(Game[ChickenFootView]):
    name = "chickenfoot"

    def __init__(self, options: GameOptions, seed: int) -> None:
        super().__init__(options, seed)
        self._rules = HouseRules.of(options)
        self._rng = Random(seed)
        self._scores: list[tuple[int, ...]] = []
        self._totals = (0,) * self.players
        self._centres: tuple[Tile, ...] = ()
        self._finished_rounds: tuple[FinishedRound, ...] = ()
        self._deal()

    @classmethod
    def resumed(
        cls, view: ChickenFootView, hands: list[list[Tile]], yard: list[Tile], seed: int
    ) -> "ChickenFoot":
        """Build a sample at the view's position, with these tiles. The seed deals later rounds."""
        game = cls(view.rules.as_options(), seed)
        game.is_sample, game._hands, game._yard = True, hands, yard
        game._round, game._board, game._turn = view.round, view.board, view.to_move or 0
        game._history, game._centres = list(view.history), view.centres
        game._scores, game._totals = list(view.scores), view.totals
        game._finished_rounds = view.finished_rounds
        if view.to_move is None:
            game._end_match()
        return game

    # Starting a round

    def _deal(self) -> None:
        self._round = len(self._scores)
        dealt = deal(self._rules, self._centres, self._rng)
        self._hands, self._yard = dealt.hands, dealt.yard
        self._centres += (dealt.centre,)
        self._board = Board(centre=dealt.centre, double=dealt.centre, owed=self._rules.trains)
        self._history = [Event(dealt.finder, "find", drawn_by=dealt.drawn_by)]
        self._turn = dealt.finder
        if not self._rules.finder_starts:
            self._end_turn()

    # A turn

    def _legal_moves(self) -> list[str]:
        if self._round_is_over:
            return [DEAL]
        lays = self._board.lays(self._hands[self._turn])
        if not lays:
            return [DRAW if self._may_draw else PASS]
        moves = [] if self._is_waiting else [str(lay) for lay in lays]
        if self._may_draw_instead:
            moves.append(DRAW)
        if self._may_pass_instead:
            moves.append(PASS)
        return moves

    @property
    def _yard_is_spent(self) -> bool:
        return len(self._yard) <= self._rules.kept_tiles

    @property
    def _has_drawn(self) -> bool:
        return self._history[-1].action == "draw"

    @property
    def _is_waiting(self) -> bool:
        return self._rules.must_wait and self._has_drawn

    @property
    def _may_draw(self) -> bool:
        """Whether the seat to move may draw, given that none of its tiles fits."""
        return not self._yard_is_spent and (self._rules.draw_until_playable or not self._has_drawn)

    @property
    def _may_draw_instead(self) -> bool:
        """Whether the seat to move may draw, although one of its tiles fits."""
        return self._rules.draws_freely and not self._has_drawn and not self._yard_is_spent

    @property
    def _may_pass_instead(self) -> bool:
        """Whether the seat to move may pass, although one of its tiles fits."""
        return self._rules.may_keep and self._has_drawn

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
        if not all(self._hands) or self.is_blocked:
            self._score_round()

    def _lay(self, tile: Tile, against: Tile) -> None:
        hand, board = self._hands[self._turn], self._board
        if tile not in hand:
            raise IllegalMove(words("move.not-held", tile=tile.written))
        if self._is_waiting:
            raise IllegalMove(words("move.must-wait"))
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
        if DRAW not in self._legal_moves():
            raise IllegalMove(self._why_no_draw())
        self._history.append(Event(self._turn, "draw", open_numbers=self._board.numbers))
        self._hands[self._turn].append(self._yard.pop(0))

    def _why_no_draw(self) -> Message:
        if not self._can_lay(self._hands[self._turn]):
            return words("move.yard-spent" if self._yard_is_spent else "move.drawn")
        if self._is_waiting:
            return words("move.must-wait")
        return words("move.lay-or-pass" if self._may_pass_instead else "move.must-lay")

    def _pass(self) -> None:
        moves = self._legal_moves()
        if PASS not in moves:
            raise IllegalMove(words("move.must-draw" if DRAW in moves else "move.must-lay"))
        self._history.append(Event(self._turn, "pass", open_numbers=self._board.numbers))
        self._end_turn()

    # The end of a round, and of the match

    @property
    def is_blocked(self) -> bool:
        return self._yard_is_spent and not any(map(self._can_lay, self._hands))

    @property
    def _round_is_over(self) -> bool:
        return len(self._scores) > self._round

    def _score_round(self) -> None:
        self._scores.append(tuple(map(self._points, self._hands)))
        shown = tuple(tuple(sorted(hand)) for hand in self._hands)
        self._finished_rounds += (FinishedRound(tuple(self._history), shown),)
        self._totals = tuple(map(sum, zip(*self._scores, strict=True)))
        if len(self._scores) == self._rules.rounds or 0 < self._rules.play_to <= max(self._totals):
            self._end_match()

    def _end_match(self) -> None:
        lowest = min(self._totals)
        winners = tuple(seat for seat, total in enumerate(self._totals) if total == lowest)
        self.result = Result(winners, str(words("result")))

    def _points(self, hand: list[Tile]) -> int:
        if hand:
            return sum(map(self._rules.points, hand))
        return self._rules.out_on_double if self._board.laid[-1].tile.is_double else 0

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
            centres=self._centres,
            finished_rounds=self._finished_rounds,
        )

    def face_up_view(self) -> ChickenFootView:
        hands = tuple(map(tuple, self._hands))
        return self.view(None)._replace(shown_hands=hands, shown_yard=tuple(self._yard))
