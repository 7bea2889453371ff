"""A card's set-up form as the player left it, which is stored among the settings.

Any release may have stored it, so nothing in it is trusted.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..core.options import Value, settle_form
from ..core.seats import CHICKENS, HUMAN, MAX_NAME_LENGTH, Seat, chickens_for
from ..games.cards import MenuCard, card_named
from .device import Device

HELPED = "helped"  # as a seat's player: a person with the helping hand
_NUMBER = re.compile(r" *\d{1,9} *")


class Setup(NamedTuple):
    """All that is needed to start a game, but its seed."""

    game: str
    options: Mapping[str, Value]
    seats: tuple[Seat, ...]


class Draft:
    """Reads and changes one card's form. A pad has its own seats, and its game's house rules."""

    def __init__(self, device: Device, card: MenuCard) -> None:
        self.device = device
        self.card = card
        self.rules_card = card_named(card.game.pad.rules_card) if card.game.pad else card

    @property
    def choices(self) -> dict[str, object]:
        """What was chosen or typed for each option, as yet unchecked. None is no choice."""
        choices: dict[str, object] = {}
        for option in self.card.game.options:
            value = self._chosen(self._holder(option.name)).get(option.name)
            is_typed_number = isinstance(value, str) and _NUMBER.fullmatch(value)
            choices[option.name] = int(str(value)) if is_typed_number else value
        return choices

    @property
    def options(self) -> dict[str, Value]:
        return settle_form(self.card.game.options, self.choices)

    @property
    def chickens(self) -> list[int]:
        """Each seat's chicken, which is the same on every card."""
        return chickens_for(_padded(self.device.setting("chickens")))

    @property
    def setup(self) -> Setup:
        options, chickens = self.options, self.chickens
        seats = (self._seat(index, chickens[index]) for index in range(int(options["players"])))
        return Setup(self.card.game.name, options, tuple(seats))

    def rules_field(self, name: str) -> object:
        return self._fields(self.rules_card).get(name)

    def set_rules_fields(self, fields: Mapping[str, object]) -> None:
        self._update(self.rules_card, fields)

    def choose(self, choices: Mapping[str, object]) -> None:
        for name, value in choices.items():
            holder = self._holder(name)
            self._update(holder, {"chosen": {**self._chosen(holder), name: value}})

    def edit_seat(self, seat: int, **fields: str) -> None:
        seats = _padded(self._fields(self.card).get("seats"))
        seats[seat] = {**_as_dict(seats[seat]), **fields}
        self._update(self.card, {"seats": seats})

    def choose_chicken(self, seat: int, chicken: int) -> None:
        """Whoever has that chicken gets this seat's in exchange."""
        chickens = self.chickens
        holder = chickens.index(chicken)
        chickens[holder], chickens[seat] = chickens[seat], chicken
        self.device.set("chickens", chickens)

    def _seat(self, index: int, chicken: int) -> Seat:
        fields = _as_dict(_padded(self._fields(self.card).get("seats"))[index])
        player, name = str(fields.get("player")), str(fields.get("name") or "")[:MAX_NAME_LENGTH]
        if player == HELPED:
            return Seat(HUMAN, name, chicken, is_helped=True)
        if player not in [HUMAN, *self.card.game.bots]:
            player = self.card.game.menu_player(index)
        return Seat(player, name, chicken)

    def _holder(self, option: str) -> MenuCard:
        return self.card if option == "players" else self.rules_card

    def _fields(self, card: MenuCard) -> dict[str, object]:
        return _as_dict(self.device.setting(f"setup:{card.id}"))

    def _chosen(self, card: MenuCard) -> Mapping[str, object]:
        chosen = self._fields(card).get("chosen")
        return chosen if isinstance(chosen, dict) else card.card.options

    def _update(self, card: MenuCard, fields: Mapping[str, object]) -> None:
        self.device.set(f"setup:{card.id}", {**self._fields(card), **fields})


def _as_dict(stored: object) -> dict[str, object]:
    return stored if isinstance(stored, dict) else {}


def _padded(stored: object) -> list[object]:
    """A new list, with an entry for every seat that there could be."""
    entries = stored if isinstance(stored, list) else []
    return [*entries, *[None] * CHICKENS][:CHICKENS]
