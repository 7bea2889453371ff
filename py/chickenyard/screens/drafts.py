"""A card's set-up form as the player left it. The shim remembers it, among the settings.

It may have been stored by any release, or by none, so nothing in it is trusted.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from ..core.options import Value, settle_form
from ..core.seats import CHICKENS, HUMAN, Seat, chickens_for
from ..games.cards import MenuCard, card_named
from ..presentation.slots import Path, setting

HELPED = "helped"  # a draft's player: a person with the helping hand
_NUMBER = re.compile(r" *\d{1,9} *")

Remembered = Mapping[str, object]  # all of the shim's settings


class Draft(TypedDict):
    chosen: dict[str, Value]
    seats: list[dict[str, str]]  # a `player` and a `name`, where they were chosen


class Setup(NamedTuple):
    """All that is needed to start a game, but its seed."""

    game: str
    options: Mapping[str, Value]
    seats: tuple[Seat, ...]


def draft_name(card: MenuCard) -> str:
    return f"setup:{card.id}"


def rules_card(card: MenuCard) -> MenuCard:
    """The card whose draft holds this one's house rules."""
    return card_named(card.game.pad.rules_card) if card.game.pad else card


def of_rules(card: MenuCard, field: str) -> Path:
    return setting(draft_name(rules_card(card)), field)


def chosen(card: MenuCard, option: str) -> Path:
    return setting(draft_name(_holder(card, option)), "chosen", option)


def _holder(card: MenuCard, option: str) -> MenuCard:
    return card if option == "players" else rules_card(card)


def of_seat(card: MenuCard, seat: int, field: str) -> Path:
    return setting(draft_name(card), "seats", seat, field)


def fresh_draft(card: MenuCard) -> Draft:
    return {"chosen": dict(card.card.settings), "seats": []}


def chickens_of(remembered: Remembered) -> list[int]:
    """Each seat's, whatever the card."""
    wishes = _by_index(remembered.get("chickens"))
    return chickens_for([wishes.get(seat) for seat in range(CHICKENS)])


def rules_draft(card: MenuCard, remembered: Remembered) -> Mapping[str, object]:
    return _draft(rules_card(card), remembered)


def _draft(card: MenuCard, remembered: Remembered) -> Mapping[str, object]:
    draft = remembered.get(draft_name(card))
    return draft if isinstance(draft, dict) else {}


def choices_of(card: MenuCard, remembered: Remembered) -> dict[str, object]:
    """Each option's, as yet unchecked."""
    choices: dict[str, object] = {}
    for option in card.game.options:
        stored = _draft(_holder(card, option.name), remembered).get("chosen")
        value = (stored if isinstance(stored, dict) else card.card.settings).get(option.name)
        is_typed_number = isinstance(value, str) and _NUMBER.fullmatch(value)
        choices[option.name] = int(str(value)) if is_typed_number else value
    return choices


def setup_of(card: MenuCard, remembered: Remembered) -> Setup:
    fields = _draft(card, remembered)
    options = settle_form(card.game.options, choices_of(card, remembered))
    stored, chickens = _by_index(fields.get("seats")), chickens_of(remembered)
    seats = (
        _seat(card, index, stored.get(index), chickens[index])
        for index in range(int(options["players"]))
    )
    return Setup(card.game.name, options, tuple(seats))


def _by_index(stored: object) -> dict[int, object]:
    return dict(enumerate(stored)) if isinstance(stored, list) else {}


def _seat(card: MenuCard, index: int, stored: object, chicken: int) -> Seat:
    fields = stored if isinstance(stored, dict) else {}
    player, name = fields.get("player", ""), str(fields.get("name") or "")
    if player == HELPED:
        return Seat(HUMAN, name, chicken, is_helped=True)
    if player not in [HUMAN, *card.game.bots]:
        player = card.game.menu_player(index)
    return Seat(player, name, chicken)
