"""Guessing how the hidden tiles lie, in agreement with what each rival has revealed."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .knowledge import Knowledge

# How often a rival is taken to play heaviest-first, with no evidence either way. One guess at
# everybody's style would be wrong in the same way in every playout.
PLAIN_STYLE_IN_A_DUEL = 0.25
PLAIN_STYLE = 0.45


class Deal(NamedTuple):
    hands: list[int]
    loads: list[int]  # the points in each hand
    yard: list[int]  # only those that may be drawn; the last comes first
    heaviest_first: list[bool]  # for each seat
    whims: tuple[int, int]  # random sets of tiles to prefer, so that playouts vary


def guess_deals(known: Knowledge, count: int, rng: Random) -> Iterator[Deal]:
    rules, masks, random = known.view.rules, known.masks, rng.random
    bits, points = masks.bits, masks.points
    unseen = [tile for tile, bit in enumerate(bits) if bit & known.unseen]
    own_load = sum(map(rules.points, known.view.hand))
    plain_style = PLAIN_STYLE_IN_A_DUEL if rules.players == 2 else PLAIN_STYLE

    habitual = {seat for seat, rival in known.rivals.items() if random() < rival.habit}
    groups = Counter(
        (seat, ruled_out & known.unseen)
        for seat, rival in known.rivals.items()
        for ruled_out in (rival.ruled_out_by_habit if seat in habitual else rival.ruled_out)
    )
    fewest_candidates_first = sorted(groups.items(), key=lambda group: -group[0][1].bit_count())

    for _ in range(count):
        hands, loads, pool = [0] * rules.players, [0] * rules.players, unseen[:]
        hands[known.seat], loads[known.seat] = known.hand, own_load
        for (seat, ruled_out), size in fewest_candidates_first:
            allowed = [tile for tile in pool if not bits[tile] & ruled_out] if ruled_out else pool
            if len(allowed) < size:  # rare: an earlier rival took them
                allowed = pool
            hand = load = 0
            for left in range(len(allowed), len(allowed) - size, -1):
                tile = allowed.pop(int(random() * left))
                hand |= bits[tile]
                load += points[tile]
            if allowed is not pool:
                pool = [tile for tile in pool if not bits[tile] & hand]
            hands[seat] |= hand
            loads[seat] += load

        yard = [pool.pop(int(random() * left)) for left in range(len(pool), rules.kept_tiles, -1)]
        styles = [seat in habitual or random() < plain_style for seat in range(rules.players)]
        styles[known.seat] = False
        whims = (rng.getrandbits(len(bits)), rng.getrandbits(len(bits)))
        yield Deal(hands, loads, yard, styles, whims)
