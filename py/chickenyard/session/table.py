"""A game with people and bots around it: whose turn it is, the curtain, and undo."""

from collections.abc import Mapping

from ..core.errors import BotFailure, IllegalMove
from ..core.options import GameOptions, Value
from ..core.seats import players_at
from ..core.shuffle import derived_seed
from ..games import bot, game_named
from ..games.definition import Hint, Pace
from ..presentation.elements import Element
from ..presentation.scene import Offer
from ..screens import endings
from ..storage.saves import GameRecord
from .words import words

LIFT, DROP = "lift the curtain", "drop the curtain"

Notes = Mapping[str, Value | None]


class Table:
    is_puzzle = False

    def __init__(self, saved: GameRecord, undoable: object = None, is_first: bool = False) -> None:
        self.game = saved.game
        self.definition = game_named(self.game.name)
        self.seats = saved.seated().seats
        self.undos = saved.undos
        self.daily = saved.daily
        self.trial_of = ""  # the real game's save, if this one is only tried
        self.is_kept = True
        self._hinted_at = -1
        self.players = players_at(self.seats, are_new=is_first)
        self.names = [player.name for player in self.players]
        self.levels = [self.definition.stand_in_for(seat.player) for seat in self.seats]
        self.people = [index for index, seat in enumerate(self.seats) if seat.is_person]
        self.lifted: int | None = None  # the seat that has lifted the curtain, for this turn
        self._bots = {
            index: bot(
                self.definition.name,
                self.levels[index],
                seed=derived_seed(self.game.seed, index),
                people=self.people or None,
            )
            for index, seat in enumerate(self.seats)
            if not seat.is_person
        }
        self.pace = self._read_pace()
        # The move that Undo would take back. A save does not hold it, so it never travels.
        self.undoable = undoable if type(undoable) is int and self._may_undo(undoable) else None

    @property
    def options_in_force(self) -> GameOptions:
        return self.game.options

    @property
    def saved(self) -> GameRecord:
        return GameRecord(self.game, self.seats, self.undos, self.daily)

    # Whose turn it is

    def _read_pace(self) -> Pace | None:
        return None if self.game.result else self.definition.pace(self.game.view(None))

    @property
    def is_between_rounds(self) -> bool:
        return self.definition.pace(self.game.view(None)) is Pace.SHARED

    @property
    def round_ends(self) -> list[int]:
        """For each round whose hands have been shown, the number of moves at its end."""
        moves, deal = self.game.moves, self.definition.shared_offer["action"]
        ends = [index for index, move in enumerate(moves) if move == deal]
        return [*ends, len(moves)] if self.is_between_rounds else ends

    @property
    def is_judging(self) -> bool:
        """Whether it waits for a puzzle's reader to see how their move ranks."""
        return False

    @property
    def shared_offer(self) -> Offer:
        return self.definition.shared_offer

    @property
    def standing_notice(self) -> list[Element]:
        """What this kind of table always says of itself."""
        return []

    @property
    def ways_on(self) -> list[Element]:
        """Once it is over."""
        return [
            endings.daily_result() if self.daily else endings.play_again(),
            *([endings.review()] if self.can_review else []),
            *([] if self.definition.pad else [endings.replay()]),
        ]

    @property
    def can_review(self) -> bool:
        """Only a round whose hands have been shown."""
        if not (self.definition.coach and self.people) or self.trial_of:
            return False
        is_at_an_end = self.pace in (None, Pace.SHARED)
        return is_at_an_end or self.definition.shared_offer["action"] in self.game.moves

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
    def can_drop_curtain(self) -> bool:
        return self._shares_a_screen and self.viewer is not None

    @property
    def viewer(self) -> int | None:
        """The seat whose view may be on the screen. None is an onlooker."""
        if len(self.people) == 1:
            return self.people[0]
        chooses = self.pace is Pace.CHOSEN and self.waits_for_person
        return self.game.to_move if chooses and not self.is_curtained else None

    # Moving

    def act(self, action: str, notes: Notes | None = None) -> None:
        """Do what a person asked."""
        if not self.waits_for_person:
            raise IllegalMove(words("refused.turn"))
        if action == DROP and self.can_drop_curtain:
            self.lifted = None
        elif not self.is_curtained:
            self._play(action)
        elif action == LIFT:
            self.lifted = self.game.to_move
            self.undoable = None  # the device has changed hands
        else:
            raise IllegalMove(words("refused.curtain"))

    def step(self) -> None:
        """Make the move that no person needs to."""
        seat = self.game.to_move
        if seat is None or self.waits_for_person:
            raise IllegalMove(words("refused.step"))
        if self.pace is not Pace.CHOSEN:
            self._play(self.game.legal_moves()[0])
            return
        try:
            self._play(self._bots[seat].choose(self.game.view(seat)))
        except Exception as error:
            if not self.added_thinker:
                raise  # a fault of ours, for which the shim starts Python anew
            cause = f"{type(error).__name__}: {error}"[:300]
            raise BotFailure(words("refused.bot", cause=cause)) from error

    @property
    def added_thinker(self) -> str:
        """The level that is to choose, if it is one that the site's builder added."""
        level = self.levels[self.game.to_move or 0]
        return level if self.pace is Pace.CHOSEN and level in self.definition.added_bots else ""

    def _play(self, move: str) -> None:
        seat = self.game.to_move
        self.game.play(move)
        self.pace = self._read_pace()
        candidates = (len(self.game.moves) - 1, self.undoable)
        self.undoable = next(
            (at for at in candidates if at is not None and self._may_undo(at)), None
        )
        if self.game.to_move != seat or self.pace is not Pace.CHOSEN:
            self.lifted = None

    @property
    def can_hint(self) -> bool:
        chooses = self.pace is Pace.CHOSEN and self.viewer == self.game.to_move
        return chooses and self.definition.hint is not None

    def hint(self) -> Hint:
        if not (self.definition.hint and self.can_hint):
            raise IllegalMove(words("refused.hint"))
        if self.daily and self._hinted_at != len(self.game.moves):
            self._hinted_at = len(self.game.moves)
            self.daily = self.daily._replace(hints=self.daily.hints + 1)
        return self.definition.hint(self.game.view(self.viewer), self.names)

    # Undo

    def _may_undo(self, index: int) -> bool:
        """Whether it is a person's slip, after which nobody else has moved or seen a secret."""
        moves = self.game.moves
        if not 0 <= index < len(moves) or self.pace in (None, Pace.SHARED):
            return False
        seat = self.game.mover(index)
        if seat not in self.people or not self.definition.may_be_slip(moves[index]):
            return False
        for later in range(index + 1, len(moves)):
            mover, move = self.game.mover(later), moves[later]
            if self.definition.undo_stops_at(move, mover in self.people):
                return False
            if mover in self.people and (mover != seat or self.definition.may_be_slip(move)):
                return False
        return True

    def undo(self) -> None:
        if self.undoable is None:
            raise IllegalMove(words("refused.undo"))
        self.game = self.game.rewound(self.undoable)
        self.undos += 1
        self.undoable = self.lifted = None
        self.pace = self._read_pace()
