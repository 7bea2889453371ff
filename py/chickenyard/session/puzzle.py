"""A position as a puzzle: the reader takes the seat that is to move. It is never stored."""

from ..core.errors import IllegalMove, InvalidSetup
from ..core.seats import HUMAN
from ..games import game_named
from ..games.definition import Pace, Ranked
from ..presentation.elements import Element
from ..presentation.scene import Offer
from ..screens import puzzle as screen
from ..storage import saves
from ..storage.saves import GameRecord
from .table import Notes, Table
from .words import words


def is_puzzle(saved: GameRecord) -> bool:
    """Whether the seat to move has a choice that the game can rank."""
    coach, seat = game_named(saved.game.name).coach, saved.game.to_move
    return bool(coach and seat is not None and coach.is_real_choice(saved.game.view(seat)))


def for_the_reader(saved: GameRecord) -> GameRecord:
    """Bots take the other people's seats, so that no other hand is ever shown."""
    bot, seats = game_named(saved.game.name).default_bot, []
    for index, seat in enumerate(saved.seated().seats):
        other = bot if seat.is_person else seat.player
        seats.append(seat._replace(player=HUMAN if index == saved.game.to_move else other))
    return GameRecord(saved.game, tuple(seats))


class PuzzleTable(Table):
    is_puzzle = True

    def __init__(self, saved: GameRecord, position: str) -> None:
        """`saved` is the position, or a later one if a worker has died meanwhile."""
        start = saves.read(position)
        coach = game_named(start.game.name).coach
        if not coach or not is_puzzle(start):
            raise InvalidSetup(words("puzzle.none"))
        self._start = len(start.game.moves)
        self.is_played_on = len(saved.game.moves) > self._start
        super().__init__(GameRecord(saved.game, for_the_reader(start).seats))
        self.trial_of, self.is_kept = position, False
        self.shows_answer = False
        self.ranking = coach.rank(start.game.view(start.game.to_move), self.names)

    @property
    def chosen(self) -> Ranked | None:
        """The reader's move, until they play on."""
        moves = self.game.moves[self._start :]
        if self.is_played_on or not moves:
            return None
        return next(each for each in self.ranking if moves[0] in each.moves)

    @property
    def is_judging(self) -> bool:
        return not self.is_played_on and len(self.game.moves) > self._start

    @property
    def shared_offer(self) -> Offer:
        return screen.PLAYING_ON if self.chosen else super().shared_offer

    @property
    def standing_notice(self) -> list[Element]:
        if self.is_played_on:
            return screen.played_on() if self.pace else []
        return screen.notice(self.ranking, self.chosen, self.shows_answer)

    @property
    def ways_on(self) -> list[Element]:
        return [screen.way_back()]

    def _read_pace(self) -> Pace | None:
        return Pace.SHARED if self.is_judging else super()._read_pace()

    @property
    def can_hint(self) -> bool:
        return self.is_played_on and super().can_hint

    def _may_undo(self, index: int) -> bool:
        return index > self._start and super()._may_undo(index)

    def act(self, action: str, notes: Notes | None = None) -> None:
        if action == screen.ANSWER:
            self.shows_answer = True
        elif action == screen.START_AGAIN:
            self.game = self.game.rewound(self._start)
            self.is_played_on = self.shows_answer = False
            self.undoable = None
        elif action == screen.PLAY_ON and self.chosen:
            self.is_played_on = True
        elif self.chosen:
            raise IllegalMove(words("refused.turn"))
        else:
            super().act(action, notes)
        self.pace = self._read_pace()
