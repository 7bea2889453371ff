"""One more picture after a few wins, and one fewer after a few losses.

The number itself is the card's choice in its set-up form. This keeps the tally beside it.
"""

from typing import Any, TypedDict, cast

from ..core.game import Game
from ..games.cards import MenuCard
from .chicks import ending_key
from .collection import filled_in
from .device import Device
from .drafts import Draft
from .saves import GameRecord

WINS_TO_RISE = 3
LOSSES_TO_FALL = 3  # They must come in a row.


class Tally(TypedDict):
    number: int  # The tally begins again whenever the card's number is another one.
    wins: int
    losses: int
    risen: int  # The number falls no further than it has risen, so a parent's choice holds.
    last_game: str  # This is the `ending_key` of the game that was counted last.


_NEW: Tally = {"number": 0, "wins": 0, "losses": 0, "risen": 0, "last_game": ""}


class Ladder:
    def __init__(self, device: Device, card: MenuCard) -> None:
        assert card.card.varies, "only a card that shows a number can have one more"
        self.option = card.card.varies[0]
        self._device = device
        self._draft = Draft(device, card)
        self._setting = f"ladder:{card.id}"
        self._fixed_setting = f"fixed:{card.id}"

    @property
    def number(self) -> int:
        return int(self._draft.options[self.option])

    @property
    def numbers(self) -> list[int]:
        option = next(each for each in self._draft.card.game.options if each.name == self.option)
        return [int(value) for value in option.choices_given(self._draft.options).values]

    @property
    def is_fixed(self) -> bool:
        return self._device.setting(self._fixed_setting) is True

    def fix(self, number: int | None) -> None:
        """Hold the number where a parent wants it or, given None, let it go."""
        self._device.set(self._fixed_setting, number is not None)
        if number is not None:
            self._draft.choose({self.option: number})
            self._device.set(self._setting, None)

    def count_game(self, record: GameRecord) -> None:
        """Count for the first person to move, since the rules let the youngest start."""
        game, tally = record.game, self._tally
        if self.is_fixed or not game.result or game.options[self.option] != self.number:
            return
        seats = [(game.mover(0) + later) % game.players for later in range(game.players)]
        child = next(seat for seat in seats if record.seats[seat].is_person)
        if child in game.result.winners:
            tally |= {"wins": tally["wins"] + 1, "losses": 0}
        else:
            tally |= {"losses": tally["losses"] + 1}
        self._device.set(self._setting, {**tally, "last_game": ending_key(game)})
        if tally["losses"] >= LOSSES_TO_FALL and tally["risen"] > 0:
            self._move(-1)

    def offers_more_after(self, game: Game[Any]) -> bool:
        """The offer comes with a win, and nothing happens if it is not taken."""
        tally = self._tally
        is_earned = tally["wins"] >= WINS_TO_RISE and not tally["losses"]
        is_possible = not self.is_fixed and self.number + 1 in self.numbers
        return is_earned and is_possible and tally["last_game"] == ending_key(game)

    def rise(self) -> None:
        self._move(+1)

    def _move(self, by: int) -> None:
        number, risen = self.number + by, self._tally["risen"] + by
        self._draft.choose({self.option: number})
        self._device.set(self._setting, {**_NEW, "number": number, "risen": risen})

    @property
    def _tally(self) -> Tally:
        stored = self._device.setting(self._setting)
        if isinstance(stored, dict) and stored.get("number") == self.number:
            return cast(Tally, filled_in(stored, _NEW))
        return {**_NEW, "number": self.number}
