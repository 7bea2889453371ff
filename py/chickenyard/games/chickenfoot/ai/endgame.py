"""The end of a round: every deal that is still possible, each searched to the last tile."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from math import comb, perm

from .determinization import round_with
from .fast_round import NO_TILE, Policy, Round, lays, play
from .knowledge import Knowledge

# A group is a seat, the tiles that part of its hand could be, and the size of that part.
Group = tuple[int, int, int]


class OutOfWork(Exception):
    """The search has visited as many positions as it may."""


def every_deal(known: Knowledge, most: int) -> list[Round]:
    """List every deal that agrees with the rivals' play, or none if there may be too many."""
    alike = Counter(
        (seat, known.unseen & ~ruled_out)
        for seat, rival in known.rivals.items()
        for ruled_out in rival.ruled_out
    )
    groups = [(seat, allowed, size) for (seat, allowed), size in alike.items()]
    groups.sort(key=lambda group: group[1].bit_count())
    drawable = max(known.view.yard_size - known.view.rules.kept_tiles, 0)

    count, left = perm(known.view.yard_size, drawable), known.unseen.bit_count()
    for _, allowed, size in groups:
        count *= comb(min(allowed.bit_count(), left), size)
        left -= size
    if count > most:
        return []

    masks, deals = known.masks, []
    own = [known.hand if seat == known.seat else 0 for seat in range(known.view.rules.players)]
    for hands, yard in _share_out(known, groups, own, known.unseen):
        points = [sum(masks.points[tile] for tile in masks.indices(hand)) for hand in hands]
        for drawn in permutations(yard, drawable):
            kept = [tile for tile in yard if tile not in drawn]
            deals.append(round_with(known, hands, points, [*kept, *drawn]))
    return deals


def _share_out(
    known: Knowledge, groups: Sequence[Group], hands: list[int], pool: int
) -> Iterator[tuple[list[int], list[int]]]:
    """Yield each way to fill the groups from the pool, as the hands and the remaining yard."""
    if not groups:
        yield hands, known.masks.indices(pool)
        return
    seat, allowed, size = groups[0]
    for tiles in combinations(known.masks.indices(pool & allowed), size):
        taken = sum(known.masks.bits[tile] for tile in tiles)
        filled = hands.copy()
        filled[seat] |= taken
        yield from _share_out(known, groups[1:], filled, pool ^ taken)


class Solver:
    """A max-n search of open deals, in which each seat lays what is best for its margin."""

    def __init__(self, known: Knowledge, positions: int) -> None:
        self._rules, self._lookups = known.view.rules, known.masks.lookups
        self._positions_left = positions
        self._unused_policy = Policy((), (0, 0))

    def hand_points(self, start: Round, tile: int = NO_TILE, number: int = 0) -> list[int]:
        """Return each seat's remaining points, after this lay and best play from there."""
        self._positions_left -= 1
        if self._positions_left < 0:
            raise OutOfWork
        rules, lookups = self._rules, self._lookups
        state = play(rules, lookups, start, tile, number, self._unused_policy, pauses=True)
        if state.is_over:
            return state.hand_points
        endings = [self.hand_points(state, *lay) for lay in lays(lookups, state)]
        return max(endings, key=lambda points: sum(points) - rules.players * points[state.seat])
