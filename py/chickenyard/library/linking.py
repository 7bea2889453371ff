"""A position as an address on a site."""

import re
from collections.abc import Sequence
from typing import Any

from ..core.errors import InvalidSetup
from ..core.game import Game
from ..core.seats import Seat, read_seats
from ..core.words import quote
from ..storage import links, saves
from .words import words

_SITE = re.compile(r"(https?|file)://[^\s#]+")


def link(game: Game[Any], site: str, seats: Sequence[str] | None = None) -> str:
    """`seats` are `human` or levels. Without them, one person plays against bots."""
    saves.check_can_be_saved(game)
    if not isinstance(site, str) or not _SITE.fullmatch(site):
        raise InvalidSetup(words("link.site", given=quote(site)))
    seated: tuple[Seat, ...] = ()
    if seats is not None:
        fields = [{"player": each} for each in seats] if isinstance(seats, list | tuple) else seats
        seated = read_seats(None, fields, game.players)  # that site may have levels of its own
    return site + links.write(saves.GameRecord(game, seated))
