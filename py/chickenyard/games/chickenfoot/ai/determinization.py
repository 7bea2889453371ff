"""Dealing the hidden tiles at random, in agreement with what each rival has revealed."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from .fast_round import Policy, Round
from .knowledge import Knowledge

# With no evidence, a rival is taken to play heaviest-first this often. A single guess at
# everybody's style would be wrong in the same way in every playout.
DUEL_HEAVIEST_FIRST_PRIOR = 0.25
HEAVIEST_FIRST_PRIOR = 0.45


def round_with(
    known: Knowledge, hands: list[int], hand_points: list[int], yard: list[int]
) -> Round:
    """Build the round that a seat sees on its turn, with these hands and this yard."""
    board = known.view.board
    return Round(
        known.seat,
        board.double.high,
        board.owed,
        known.ends,
        known.open_numbers,
        (known.unseen | known.hand) >> known.masks.first_double,
        hands,
        hand_points,
        yard,
        len(yard),
        is_over=False,
    )


def determinize(known: Knowledge, count: int, rng: Random) -> Iterator[tuple[Round, Policy]]:
    """Sample possible deals, each with a guess at how the seats play."""
    rules, masks, random = known.view.rules, known.masks, rng.random
    bits, points = masks.bits, masks.points
    unseen = [tile for tile, bit in enumerate(bits) if bit & known.unseen]
    own_points = sum(map(rules.points, known.view.hand))
    prior = DUEL_HEAVIEST_FIRST_PRIOR if rules.players == 2 else HEAVIEST_FIRST_PRIOR

    habitual = {seat for seat, rival in known.rivals.items() if random() < rival.habit}
    groups = Counter(
        (seat, ruled_out & known.unseen)
        for seat, rival in known.rivals.items()
        for ruled_out in (rival.ruled_out_by_habit if seat in habitual else rival.ruled_out)
    )
    fewest_candidates_first = sorted(groups.items(), key=lambda group: -group[0][1].bit_count())

    for _ in range(count):
        hands, hand_points, pool = [0] * rules.players, [0] * rules.players, unseen[:]
        hands[known.seat], hand_points[known.seat] = known.hand, own_points
        for (seat, ruled_out), size in fewest_candidates_first:
            allowed = [tile for tile in pool if not bits[tile] & ruled_out] if ruled_out else pool
            # Rarely, an earlier rival has taken the tiles that this one could hold.
            if len(allowed) < size:
                allowed = pool
            hand = total = 0
            for left in range(len(allowed), len(allowed) - size, -1):
                tile = allowed.pop(int(random() * left))
                hand |= bits[tile]
                total += points[tile]
            if allowed is not pool:
                pool = [tile for tile in pool if not bits[tile] & hand]
            hands[seat] |= hand
            hand_points[seat] += total

        drawable = [
            pool.pop(int(random() * left)) for left in range(len(pool), rules.kept_tiles, -1)
        ]
        yard = pool + drawable
        heaviest_first = [seat in habitual or random() < prior for seat in range(rules.players)]
        heaviest_first[known.seat] = False
        tie_breakers = (rng.getrandbits(len(bits)), rng.getrandbits(len(bits)))
        yield round_with(known, hands, hand_points, yard), Policy(heaviest_first, tie_breakers)
