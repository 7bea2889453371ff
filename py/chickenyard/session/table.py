"""A game with people and bots around it: whose turn it is, the curtain, and undo."""

from collections.abc import Mapping
from typing import Any

from ..core.errors import IllegalMove, InvalidSetup
from ..core.seats import Seat, read_seats, spoken_names
from ..core.shuffle import derived_seed
from ..games import bot, game_named, set_up
from ..games.definition import Hint, Pace
from ..storage.saves import Saved

LIFT = "lift the curtain"


class Table:
    def __init__(self, saved: Saved) -> None:
        self.game = saved.game
        self.kind = game_named(self.game.name)
        bots = (Seat(self.kind.default_bot),) * (self.game.players - 1)
        self.seats = saved.seats or (Seat(), *bots)
        self.undos = saved.undos
        self.names = spoken_names(self.seats)
        self.people = [index for index, seat in enumerate(self.seats) if seat.is_person]
        self.lifted: int | None = None  # the seat that has lifted the curtain, for this turn
        self._undone_for: int | None = None  # a second Undo must not reach another person's tile
        self._bots = {
            index: bot(
                self.kind.name,
                seat.player,
                seed=derived_seed(self.game.seed, index),
                people=self.people or None,
            )
            for index, seat in enumerate(self.seats)
            if not seat.is_person
        }
        self.pace = self._read_pace()

    @classmethod
    def set_for(cls, setup: Mapping[str, Any]) -> "Table":
        """A new game, from the form or an address."""
        kind = game_named(setup.get("game"))
        options, seats = setup.get("options", {}), setup.get("seats")
        counted = {} if seats is None or "players" in options else {"players": len(seats)}
        try:
            game = set_up(kind.name, setup.get("seed"), {**counted, **options})
        except InvalidSetup as error:
            if counted and str(error).startswith("players"):
                raise InvalidSetup(f"seats lists too few or too many: {error}") from None
            raise
        return cls(Saved(game, () if seats is None else read_seats(kind.bots, seats, game.players)))

    @property
    def saved(self) -> Saved:
        return Saved(self.game, self.seats, self.undos)

    # Whose turn it is

    def _read_pace(self) -> Pace | None:
        return None if self.game.result else self.kind.pace(self.game.view(None))

    @property
    def waits_for_person(self) -> bool:
        if self.pace is Pace.SHARED:
            return bool(self.people)
        return self.pace is Pace.CHOSEN and self.game.to_move in self.people

    @property
    def _shares_a_screen(self) -> bool:
        return self.kind.hidden_hands and len(self.people) > 1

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
            raise IllegalMove("It is not your move.")
        if not self.is_curtained:
            self._play(action)
        elif action == LIFT:
            self.lifted = self.game.to_move
        else:
            raise IllegalMove("Lift the curtain first.")

    def step(self) -> None:
        """Make the move that no person needs to."""
        seat = self.game.to_move
        if seat is None or self.waits_for_person:
            raise IllegalMove("No bot is to move.")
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
        return chooses and self.kind.hint is not None

    def hint(self) -> Hint:
        if not (self.kind.hint and self.can_hint):
            raise IllegalMove("There is no hint just now.")
        return self.kind.hint(self.game.view(self.viewer), self.names)

    # Undo

    def _slip(self) -> int | None:
        """The number of moves before the one that Undo would take back."""
        moves = self.game.moves
        moved_since = {seat for seat in [self._undone_for] if seat is not None}
        for index in reversed(range(len(moves))):
            seat, move = self.game.mover(index), moves[index]
            if self.kind.undo_stops_at(move, seat in self.people):
                return None
            if seat in self.people:
                if self.kind.may_be_slip(move):
                    return index if moved_since <= {seat} else None
                moved_since.add(seat)
        return None

    @property
    def can_undo(self) -> bool:
        return bool(self.people) and self._slip() is not None

    def undo(self) -> None:
        moves = self._slip()
        if moves is None:
            raise IllegalMove("There is nothing to take back.")
        self._undone_for = self.game.mover(moves)
        self.game = self.game.rewound(moves)
        self.undos += 1
        self.lifted = None
        self.pace = self._read_pace()
