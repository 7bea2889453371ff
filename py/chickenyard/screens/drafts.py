"""A card's set-up form as the player left it. The shim remembers it, as a setting.

It may have been stored by any release, or by none, so nothing in it is trusted.
"""

from typing import TypedDict

from ..core.options import Value, settle_form
from ..core.seats import HUMAN
from ..games.cards import MenuCard


class Draft(TypedDict):
    chosen: dict[str, Value]
    seats: list["SeatChoice"]


class SeatChoice(TypedDict):
    player: str
    name: str


class Setup(TypedDict):
    """All that is needed to start a game, but its seed."""

    game: str
    options: dict[str, Value]
    seats: list[SeatChoice]


def draft_name(card: MenuCard) -> str:
    return f"setup:{card.id}"


def fresh_draft(card: MenuCard) -> Draft:
    return {"chosen": dict(card.card.settings), "seats": []}


def setup_of(card: MenuCard, draft: object) -> Setup:
    fields = draft if isinstance(draft, dict) else {}
    chosen, seats = fields.get("chosen"), fields.get("seats")
    options = settle_form(
        card.game.options, chosen if isinstance(chosen, dict) else card.card.settings
    )
    stored = dict(enumerate(seats)) if isinstance(seats, list) else {}
    seated = [_seat(card, index, stored.get(index)) for index in range(int(options["players"]))]
    return {"game": card.game.name, "options": options, "seats": seated}


def _seat(card: MenuCard, index: int, stored: object) -> SeatChoice:
    fields = stored if isinstance(stored, dict) else {}
    player = fields.get("player", "")
    if player not in [HUMAN, *card.game.bots]:
        player = card.game.usual_player(index)
    return {"player": player, "name": str(fields.get("name") or "")}
