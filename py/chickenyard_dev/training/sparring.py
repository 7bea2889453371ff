"""A partner who plays plain Monte Carlo on a few deals.

Against itself alone, the learner would expect everybody to play as it does.
"""

import numpy as np

from chickenyard.games.chickenfoot.rules.board import TOES

from .native import compiled, top_bit
from .practice import HIGHS, LAID, LOWS, TILES, points

MOST_TILES = 63  # the bits of a machine word


@compiled
def sampled_choice(game, lays):
    """The place in `lays` of the best one. With too many tiles left, that of the heaviest."""
    tiles = np.array([tile for tile in range(TILES) if game.holder[tile] != LAID])
    if len(tiles) > MOST_TILES:
        return len(lays) - 1
    highs, lows = HIGHS[tiles], LOWS[tiles]
    weights = np.array([points(game, tile) for tile in tiles])
    suits = np.zeros(game.top + 1, np.int64)
    for bit in range(len(tiles)):
        suits[highs[bit]] |= 1 << bit
        suits[lows[bit]] |= 1 << bit
    is_own = game.holder[tiles] == game.seat
    own, pool = np.flatnonzero(is_own), np.flatnonzero(~is_own)
    firsts = [(np.searchsorted(tiles, tile), number) for tile, number in lays]

    margins = np.zeros(len(lays))
    for _ in range(game.deals):
        dealt = _guess(game, own, pool)
        for choice, first in enumerate(firsts):
            hands = dealt.copy()
            _play_out(game, hands, pool, first, highs, lows, suits)
            for seat, hand in enumerate(hands):
                share = 1 - game.players if seat == game.seat else 1
                while hand:
                    margins[choice] += share * weights[top_bit(hand)]
                    hand ^= 1 << top_bit(hand)
    return np.argmax(margins)


@compiled
def _guess(game, own, pool):
    """Shuffle the pool, and deal from its end. Its start is then the yard."""
    for place in range(len(pool) - 1, 0, -1):
        other = int(np.random.random() * (place + 1))
        pool[place], pool[other] = pool[other], pool[place]
    hands, left = np.zeros(game.players, np.int64), len(pool)
    for seat in range(game.players):
        for place in range(game.sizes[seat]):
            left -= seat != game.seat
            hands[seat] |= 1 << (own[place] if seat == game.seat else pool[left])
    return hands


@compiled
def _play_out(game, hands, yard, first, highs, lows, suits):
    seat, owed, left, ends = game.seat, game.owed, game.yard_size, game.ends.copy()
    tile, number = first
    while True:
        hands[seat] ^= 1 << tile
        if not hands[seat]:
            return
        ends[number] -= owed == 0
        owed = TOES if highs[tile] == lows[tile] else max(owed - 1, 0)
        ends[highs[tile] + lows[tile] - number] += highs[tile] != lows[tile]
        fitting = 0
        for end in range(len(suits)):
            if end == number if owed else ends[end] > 0:
                fitting |= suits[end]

        passes = 0
        while True:
            seat = seat + 1 if seat + 1 < game.players else 0
            if not hands[seat] & fitting and left > game.kept:
                left -= 1
                hands[seat] |= 1 << yard[left]
            elif not hands[seat] & fitting:
                passes += 1
            if passes == game.players:
                return
            if hands[seat] & fitting:
                break
        tile = top_bit(hands[seat] & fitting)
        if not owed:
            number = highs[tile] if ends[highs[tile]] else lows[tile]
