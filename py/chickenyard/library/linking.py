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
    """Return the address that opens this position on a site.

    Each of `seats` is `human` or a bot's level. Without them, one person plays against bots.
    """
    saves.check_can_be_saved(game)
    check_site(site)
    seated: tuple[Seat, ...] = ()
    if seats is not None:
        fields = [{"player": each} for each in seats] if isinstance(seats, list | tuple) else seats
        # Levels are not checked, because that site may have bots of its own.
        seated = read_seats(None, fields, game.players)
    return site + links.write(saves.GameRecord(game, seated))


def check_site(site: object) -> None:
    if not isinstance(site, str) or not _SITE.fullmatch(site):
        raise InvalidSetup(words("link.site", given=quote(site)))
