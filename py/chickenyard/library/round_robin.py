"""The way into `tournaments`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .tournaments.ranking import Ranking

USUAL_MATCHES = 10


def tournament(
    name: str,
    bots: Mapping[str, object],
    matches: int = USUAL_MATCHES,
    seed: int | None = None,
    *,
    seconds: float | None = None,
    cores: int | None = None,
    **options: object,
) -> "Ranking":
    """Play every pair of bots on the same deals, from both seats, and rank them.

    Each bot is a level, a class, an object or an `Entrant`. One that fails forfeits that match, and
    so does one that takes over `seconds` for a move.
    """
    # This import is late, because the page is built without that package.
    from .tournaments.planning import play_tournament, terms_of

    return play_tournament(terms_of(name, matches, seed, options), bots, seconds, cores)
