"""A card's set-up form as the player left it. The shim remembers it, among the settings.

It may have been stored by any release, or by none, so nothing in it is trusted.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from ..core.options import Value, settle_form
from ..core.seats import CHICKENS, HUMAN, Seat, chickens_for
from ..games.cards import MenuCard
from ..presentation.slots import Path, setting

HELPED = "helped"  # a draft's player: a person with the helping hand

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


def chosen(card: MenuCard, option: str) -> Path:
    return setting(draft_name(card), "chosen", option)


def of_seat(card: MenuCard, seat: int, field: str) -> Path:
    return setting(draft_name(card), "seats", seat, field)


def fresh_draft(card: MenuCard) -> Draft:
    return {"chosen": dict(card.card.settings), "seats": []}


def chickens_of(remembered: Remembered) -> list[int]:
    """Each seat's, whatever the card."""
    wishes = _by_index(remembered.get("chickens"))
    return chickens_for([wishes.get(seat) for seat in range(CHICKENS)])


def setup_of(card: MenuCard, remembered: Remembered) -> Setup:
    draft = remembered.get(draft_name(card))
    fields = draft if isinstance(draft, dict) else {}
    choices = fields.get("chosen")
    options = settle_form(
        card.game.options, choices if isinstance(choices, dict) else card.card.settings
    )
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
        player = card.game.usual_player(index)
    return Seat(player, name, chicken)
