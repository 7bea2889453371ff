"""Which totals a hand can have when a round ends."""

from functools import lru_cache

from ..options import HouseRules
from ..tiles import Tile, full_set


def could_score(points: int, rules: HouseRules, centre: Tile | None) -> bool:
    return points == rules.out_on_double or bool(_totals(rules, centre) >> points & 1)


@lru_cache(maxsize=4)
def _totals(rules: HouseRules, centre: Tile | None) -> int:
    """Return the totals that a hand can have, as an integer with one bit set for each."""
    tiles = full_set(rules.domino_set)
    # One player may draw the whole yard, but never gets the others' hands.
    most_tiles = len(tiles) - (rules.players - 1) * rules.hand_size
    if rules.opening == "search":
        most_tiles -= 1 + rules.kept_tiles
    with_at_most = [1] * (most_tiles + 1)  # Item n holds the totals of hands with at most n tiles.
    for tile in tiles:
        if tile != centre:
            for count in range(most_tiles, 0, -1):
                with_at_most[count] |= with_at_most[count - 1] << rules.points(tile)
    return with_at_most[-1]
