"""A card's set-up form as the player left it, which is stored among the settings.

Any release may have stored it, so nothing in it is trusted.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..core.options import Value, settle_form
from ..core.seats import CHICKENS, HUMAN, MAX_NAME_LENGTH, REMOTE, Seat, chickens_for
from ..games.cards import MenuCard, card_named
from .device import Device
from .picture_sets import current_set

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
        if sets := self.card.game.picture_sets:
            choices[sets.option] = current_set(self.device, sets)
        return choices

    @property
    def options(self) -> dict[str, Value]:
        return settle_form(self.card.game.options, self.choices)

    @property
    def chickens(self) -> list[int]:
        """Each seat's chicken."""
        by_nest = self._chickens_by_nest
        return [by_nest[nest] for nest in self._nests]

    @property
    def setup(self) -> Setup:
        options, chickens = self.options, self._chickens_by_nest
        seats = (
            self._seat(nest, chickens[nest]) for nest in self._nests[: int(options["players"])]
        )
        return Setup(self.card.game.name, options, tuple(seats))

    @property
    def setup_here(self) -> Setup:
        """The set-up, with a bot in each seat that is on another device."""
        setup, bot = self.setup, self.card.game.menu_player(1)
        seats = [
            Seat(bot, "", seat.chicken) if seat.player == REMOTE else seat for seat in setup.seats
        ]
        if not any(seat.is_person for seat in seats) and setup.seats != tuple(seats):
            seats[0] = seats[0]._replace(player=HUMAN)  # The device was only the table before.
        return setup._replace(seats=tuple(seats))

    @property
    def people(self) -> list[str]:
        """The ways in which a person can take a seat."""
        game = self.card.game
        helped = [HELPED] if game.has_helping_hand else []
        return [HUMAN, *helped, *([REMOTE] if self.device.can_share_a_table(game) else [])]

    def rules_field(self, name: str) -> object:
        return self._fields(self.rules_card).get(name)

    def set_rules_fields(self, fields: Mapping[str, object]) -> None:
        self._update(self.rules_card, fields)

    def choose(self, choices: Mapping[str, object]) -> None:
        for name, value in choices.items():
            holder = self._holder(name)
            self._update(holder, {"chosen": {**self._chosen(holder), name: value}})

    def edit_seat(self, seat: int, **fields: str) -> None:
        seats, nest = _padded(self._fields(self.card).get("seats")), self._nests[seat]
        seats[nest] = {**_as_dict(seats[nest]), **fields}
        self._update(self.card, {"seats": seats})

    def remove_seat(self, seat: int) -> None:
        """Later seats move up. Adding a seat brings this one back, so a slip loses no name."""
        last, nests = len(self.setup.seats) - 1, self._nests
        nests.insert(last, nests.pop(seat))
        self._update(self.card, {"nests": nests})
        self.choose({"players": last})
        for option in self.card.game.options:
            named = self.choices[option.name]
            if option.names_a_seat and isinstance(named, int) and named >= seat:
                self.choose({option.name: None if named == seat else named - 1})

    def choose_chicken(self, seat: int, chicken: int) -> None:
        """Whoever has that chicken gets this seat's in exchange."""
        chickens, nest = self._chickens_by_nest, self._nests[seat]
        holder = chickens.index(chicken)
        chickens[holder], chickens[nest] = chickens[nest], chicken
        self.device.set("chickens", chickens)

    @property
    def _nests(self) -> list[int]:
        """Each seat's nest. Names and chickens are stored by nest, so they stay when seats move."""
        # There is a nest for each chicken, so the same check makes sure that none is used twice.
        return chickens_for(_padded(self._fields(self.card).get("nests")))

    @property
    def _chickens_by_nest(self) -> list[int]:
        """These are the same on every card, so a child keeps her chicken."""
        return chickens_for(_padded(self.device.setting("chickens")))

    def _seat(self, nest: int, chicken: int) -> Seat:
        fields = _as_dict(_padded(self._fields(self.card).get("seats"))[nest])
        player, name = str(fields.get("player")), str(fields.get("name") or "")[:MAX_NAME_LENGTH]
        if player == HELPED:
            return Seat(HUMAN, name, chicken, is_helped=True)
        if player not in [*self.people, *self.card.game.bots]:
            player = self.card.game.menu_player(nest)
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
