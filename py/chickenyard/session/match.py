"""A game with its seats, its bots and undo. It knows of no screen."""

from collections.abc import Iterable, Sequence, Set
from typing import Any

from ..core.errors import BotFailure, IllegalMove
from ..core.game import Game
from ..core.messages import Text
from ..core.seats import HUMAN
from ..core.shuffle import derived_seed
from ..games import bot, game_named
from ..games.definition import Hint, Pace
from ..storage.memberships import NO_MOVE
from ..storage.saves import GameRecord
from .words import words


class Match:
    def __init__(
        self,
        record: GameRecord,
        undoable: int = NO_MOVE,
        hinted_at: int = NO_MOVE,
        stood_in: Set[int] = frozenset(),
    ) -> None:
        """`undoable` and `hinted_at` are move numbers from the stored game. A save lacks them.

        A bot moves for the people in the seats `stood_in`.
        """
        self.definition = game_named(record.game.name)
        self.seats = record.seated().seats
        self.undos = record.undos
        self.daily = record.daily
        self.hinted_at = hinted_at
        self.stood_in = stood_in
        self.levels = [
            self.definition.default_bot
            if index in stood_in
            else self.definition.stand_in_for(seat.player)
            for index, seat in enumerate(self.seats)
        ]
        self.people = tuple(index for index, level in enumerate(self.levels) if level == HUMAN)
        self._bots = {
            index: bot(
                self.definition.name,
                self.levels[index],
                seed=derived_seed(record.game.seed, index),
                people={seat: self.seats[seat].rating for seat in self.people} or None,
            )
            for index in range(len(self.seats))
            if index not in self.people
        }
        self._set_game(record.game)
        self.undoable = undoable if self._may_undo(undoable) else NO_MOVE

    @property
    def record(self) -> GameRecord:
        return GameRecord(self.game, self.seats, self.undos, self.daily)

    def _set_game(self, game: Game[Any]) -> None:
        self.game = game
        self.pace = None if game.result else self.definition.pace(game.view(None))
        self._next_move: str | None = None  # a bot's, if it has been chosen already

    # Moving

    def may_act(self, seat: int | None) -> bool:
        """Whether the person in this seat may move now."""
        if seat not in self.people:
            return False
        return self.pace is Pace.SHARED or (self.pace is Pace.CHOSEN and seat == self.game.to_move)

    def act(self, seat: int | None, action: str) -> None:
        if not self.may_act(seat):
            raise IllegalMove(words("refused.turn"))
        self._play(action)

    def enter(self, entries: Iterable[str]) -> None:
        """Write entries on a pad, which has no turns. All of them go in, or none."""
        game = self.game.copy()
        for entry in entries:
            game.play(entry)
        self._set_game(game)

    @property
    def plays_itself(self) -> bool:
        """Whether the next move is a bot's, or one that no person needs to make."""
        return self.pace is not None and not any(map(self.may_act, self.people))

    def think(self) -> str:
        """Choose the move that `step` will make. The game stays as it is."""
        seat = self.game.to_move
        if seat is None or not self.plays_itself:
            raise IllegalMove(words("refused.step"))
        if self.pace is not Pace.CHOSEN:
            return self.game.legal_moves()[0]
        if self._next_move is None:
            self._next_move = self._bots[seat].choose(self.game.view(seat))
        return self._next_move

    def step(self) -> None:
        try:
            self._play(self.think())
        except Exception as error:
            if not self.added_bot_to_move:
                raise
            cause = f"{type(error).__name__}: {error}"[:300]
            raise BotFailure(words("refused.bot", cause=cause)) from error

    @property
    def added_bot_to_move(self) -> str:
        """The level that is to choose, if it is one that the site's builder added."""
        level = self.levels[self.game.to_move or 0]
        return level if self.pace is Pace.CHOSEN and level in self.definition.added_bots else ""

    def _play(self, move: str) -> None:
        self.game.play(move)
        self._set_game(self.game)
        candidates = (self.game.move_count - 1, self.undoable)
        self.undoable = next(filter(self._may_undo, candidates), NO_MOVE)

    @property
    def round_ends(self) -> list[int]:
        """For each round whose hands have been shown, the number of moves at its end."""
        moves, deal = self.game.moves, self.definition.shared_offer["action"]
        ends = [index for index, move in enumerate(moves) if move == deal]
        is_between_rounds = self.definition.pace(self.game.view(None)) is Pace.SHARED
        return [*ends, len(moves)] if is_between_rounds else ends

    # Hints

    def may_hint(self, seat: int | None) -> bool:
        return bool(self.definition.hint) and self.pace is Pace.CHOSEN and self.may_act(seat)

    def hint(self, seat: int | None, names: Sequence[Text]) -> Hint:
        """A day's deal counts its hints, once for each position."""
        if not (self.definition.hint and self.may_hint(seat)):
            raise IllegalMove(words("refused.hint"))
        if self.daily and self.hinted_at != self.game.move_count:
            self.hinted_at = self.game.move_count
            self.daily = self.daily._replace(hints=self.daily.hints + 1)
        return self.definition.hint(self.game.view(seat), names)

    # Undo

    @property
    def undoing_seat(self) -> int | None:
        """The seat that may take its last tile back, if any."""
        return None if self.undoable == NO_MOVE else self.game.mover(self.undoable)

    def undo(self, seat: int | None) -> None:
        if seat is None or seat != self.undoing_seat:
            raise IllegalMove(words("refused.undo"))
        self.rewind(self.undoable)
        self.undos += 1

    def forgo_undo(self) -> None:
        self.undoable = NO_MOVE

    def rewind(self, moves: int) -> None:
        self._set_game(self.game.rewound(moves))
        self.forgo_undo()

    def _may_undo(self, index: int) -> bool:
        """Whether a move is a person's slip, after which nobody else has moved or seen a secret."""
        if not 0 <= index < self.game.move_count or self.pace in (None, Pace.SHARED):
            return False
        seat = self.game.mover(index)
        if seat not in self.people:
            return False
        moves = self.game.moves
        if not self.definition.may_be_slip(moves[index]):
            return False
        for later in range(index + 1, len(moves)):
            mover, move = self.game.mover(later), moves[later]
            if self.definition.undo_stops_at(move, mover in self.people):
                return False
            if mover in self.people and (mover != seat or self.definition.may_be_slip(move)):
                return False
        return True
