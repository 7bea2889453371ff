"""The network's other opponents. Against itself alone, it would expect everybody to play alike."""

import numpy as np

from chickenyard.games.chickenfoot.ai import fast_round
from chickenyard.games.chickenfoot.ai.fast_round import Round
from chickenyard.games.chickenfoot.ai.masks import Lookups

from .compiling import jitable
from .episodes import Episode, unseen_tiles

DEALS = 12
MOST_TILES = 63  # with more than these off the table, playouts cost too much for what they tell


@jitable
def heaviest_first(lookups: Lookups, lays: list[tuple[int, int]]) -> tuple[int, int]:
    highs, lows = lookups.highs, lookups.lows
    ranked = [(highs[tile] + lows[tile], highs[tile], number, tile) for tile, number in lays]
    _pips, _high, number, tile = sorted(ranked)[-1]
    return tile, number


@jitable
def monte_carlo(episode: Episode, lays: list[tuple[int, int]]) -> tuple[int, int]:
    """Plain Monte Carlo on a few deals."""
    rules, lookups, state = episode.setup.rules, episode.setup.lookups, episode.states[-1]
    unseen, policy = unseen_tiles(lookups, state), episode.heaviest_first
    if len(unseen) + state.hands[state.seat].bit_count() > MOST_TILES:
        return heaviest_first(lookups, lays)
    margins = np.zeros(len(lays))
    for _ in range(DEALS):
        deal = _redealt(lookups, state, unseen)
        for choice, (tile, number) in enumerate(lays):
            points = fast_round.play(rules, lookups, deal, tile, number, policy, False).hand_points
            margins[choice] += sum(points) - rules.players * points[state.seat]
    return lays[np.argmax(margins)]


@jitable
def _redealt(lookups: Lookups, state: Round, unseen: list[int]) -> Round:
    """Shuffle `unseen`, and deal from its end. Its start is then the yard."""
    for place in range(len(unseen) - 1, 0, -1):
        other = int(np.random.random() * (place + 1))
        unseen[place], unseen[other] = unseen[other], unseen[place]
    hands, hand_points, left = state.hands.copy(), state.hand_points.copy(), len(unseen)
    for seat in range(len(hands)):
        if seat != state.seat:
            hands[seat], hand_points[seat] = lookups.matching[0], 0
            for _ in range(state.hands[seat].bit_count()):
                left -= 1
                hands[seat] |= lookups.bits[unseen[left]]
                hand_points[seat] += lookups.points[unseen[left]]
    return Round(
        seat=state.seat,
        foot=state.foot,
        owed=state.owed,
        ends=state.ends,
        open_numbers=state.open_numbers,
        doubles_left=state.doubles_left,
        hands=hands,
        hand_points=hand_points,
        yard=unseen,
        yard_size=left,
        is_over=False,
    )
