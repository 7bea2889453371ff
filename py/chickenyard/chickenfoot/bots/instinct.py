"""A first opinion of each lay, before any search: a sum of learned weights.

`python3 build.py bench learn` makes the weights.
"""

from collections.abc import Sequence

from ..board import Lay
from .knowledge import Knowledge

_SUIT_STATES = 4 * 5 * 3
_EXPOSED = 0
_COVERED = _EXPOSED + 2 * _SUIT_STATES
_DOUBLED = _COVERED + 2 * _SUIT_STATES
_PIPS = _DOUBLED + _SUIT_STATES
_LACKED = _PIPS + 4
FEATURES = _LACKED + 2


def features(known: Knowledge, lay: Lay) -> list[tuple[int, float]]:
    """Which weights bear on a lay, and how much."""
    view, covered, exposed = known.view, lay.end.number, lay.exposed
    rest = known.hand ^ known.masks.of([lay.tile])
    stage = min(len(view.hand) // 4, 3)
    found = [(_PIPS + stage, view.rules.points(lay.tile) / 10)]
    if lay.tile.is_double:
        return [*found, (_DOUBLED + _suit_state(known, rest, covered), 1)]

    follower = (known.seat + 1) % view.rules.players
    opens = not known.ends[exposed]
    found.append((_EXPOSED + 2 * _suit_state(known, rest, exposed) + opens, 1))
    if opens and known.lacks(follower, exposed):
        found.append((_LACKED, 1))
    closes = not view.board.owed and known.ends[covered] == 1
    found.append((_COVERED + 2 * _suit_state(known, rest, covered) + closes, 1))
    if closes and known.lacks(follower, covered):
        found.append((_LACKED + 1, 1))
    return found


def opinion(known: Knowledge, lay: Lay, weights: Sequence[float]) -> float:
    """In points, give or take an amount that is the same for every lay."""
    return sum(weights[feature] * amount for feature, amount in features(known, lay))


def _suit_state(known: Knowledge, hand: int, number: int) -> int:
    """How many of a number are held, how many are unseen, and where its double is."""
    suit = known.masks.suits[number]
    double = 1 << (known.masks.first_double + number)
    held = min((hand & suit & ~double).bit_count(), 3)
    unseen = min((known.unseen & suit & ~double).bit_count(), 4)
    whereabouts = 1 if hand & double else 2 if known.unseen & double else 0
    return (held * 5 + unseen) * 3 + whereabouts
