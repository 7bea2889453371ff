"""A game with people and bots around it: whose turn it is, the curtain, and undo."""

from ..core.errors import IllegalMove
from ..core.seats import Seat, spoken_names
from ..core.shuffle import derived_seed
from ..games import bot, game_named
from ..games.definition import Hint, Pace
from ..screens.drafts import Setup
from ..storage.saves import Saved
from .words import words

LIFT = "lift the curtain"


class Table:
    def __init__(self, saved: Saved) -> None:
        self.game = saved.game
        self.definition = game_named(self.game.name)
        usual = (Seat(self.definition.usual_player(seat)) for seat in range(self.game.players))
        self.seats = saved.seats or tuple(usual)
        self.undos = saved.undos
        self.names = spoken_names(self.seats)
        self.people = [index for index, seat in enumerate(self.seats) if seat.is_person]
        self.lifted: int | None = None  # the seat that has lifted the curtain, for this turn
        self._undone_for: int | None = None  # a second Undo must not reach another person's tile
        self._bots = {
            index: bot(
                self.definition.name,
                seat.player,
                seed=derived_seed(self.game.seed, index),
                people=self.people or None,
            )
            for index, seat in enumerate(self.seats)
            if not seat.is_person
        }
        self.pace = self._read_pace()

    @property
    def setup(self) -> Setup:
        return {
            "game": self.game.name,
            "options": dict(self.game.options),
            "seats": [{"player": seat.player, "name": seat.name} for seat in self.seats],
        }

    @property
    def saved(self) -> Saved:
        return Saved(self.game, self.seats, self.undos)

    # Whose turn it is

    def _read_pace(self) -> Pace | None:
        return None if self.game.result else self.definition.pace(self.game.view(None))

    @property
    def waits_for_person(self) -> bool:
        if self.pace is Pace.SHARED:
            return bool(self.people)
        return self.pace is Pace.CHOSEN and self.game.to_move in self.people

    @property
    def _shares_a_screen(self) -> bool:
        return self.definition.hidden_hands and len(self.people) > 1

    @property
    def is_curtained(self) -> bool:
        return (
            self._shares_a_screen
            and self.pace is Pace.CHOSEN
            and self.waits_for_person
            and self.lifted != self.game.to_move
        )

    @property
    def viewer(self) -> int | None:
        """The seat whose view may be on the screen. None is an onlooker."""
        if len(self.people) == 1:
            return self.people[0]
        chooses = self.pace is Pace.CHOSEN and self.waits_for_person
        return self.game.to_move if chooses and not self.is_curtained else None

    # Moving

    def act(self, action: str) -> None:
        """Do what a person asked."""
        if not self.waits_for_person:
            raise IllegalMove(words("refused.turn"))
        if not self.is_curtained:
            self._play(action)
        elif action == LIFT:
            self.lifted = self.game.to_move
        else:
            raise IllegalMove(words("refused.curtain"))

    def step(self) -> None:
        """Make the move that no person needs to."""
        seat = self.game.to_move
        if seat is None or self.waits_for_person:
            raise IllegalMove(words("refused.step"))
        if self.pace is Pace.CHOSEN:
            self._play(self._bots[seat].choose(self.game.view(seat)))
        else:
            self._play(self.game.legal_moves()[0])

    def _play(self, move: str) -> None:
        seat = self.game.to_move
        self.game.play(move)
        self._undone_for = None
        self.pace = self._read_pace()
        if self.game.to_move != seat or self.pace is not Pace.CHOSEN:
            self.lifted = None

    @property
    def can_hint(self) -> bool:
        chooses = self.pace is Pace.CHOSEN and self.viewer == self.game.to_move
        return chooses and self.definition.hint is not None

    def hint(self) -> Hint:
        if not (self.definition.hint and self.can_hint):
            raise IllegalMove(words("refused.hint"))
        return self.definition.hint(self.game.view(self.viewer), self.names)

    # Undo

    def _slip(self) -> int | None:
        """The number of moves before the one that Undo would take back."""
        moves = self.game.moves
        moved_since = {seat for seat in [self._undone_for] if seat is not None}
        for index in reversed(range(len(moves))):
            seat, move = self.game.mover(index), moves[index]
            if self.definition.undo_stops_at(move, seat in self.people):
                return None
            if seat in self.people:
                if self.definition.may_be_slip(move):
                    return index if moved_since <= {seat} else None
                moved_since.add(seat)
        return None

    @property
    def can_undo(self) -> bool:
        return bool(self.people) and self._slip() is not None

    def undo(self) -> None:
        moves = self._slip()
        if moves is None:
            raise IllegalMove(words("refused.undo"))
        self._undone_for = self.game.mover(moves)
        self.game = self.game.rewound(moves)
        self.undos += 1
        self.lifted = None
        self.pace = self._read_pace()
