"""Playing a batch of rounds with the network, and working out a target value for each lay."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numba.typed.typedlist import List
from numpy.typing import NDArray

from chickenyard.games.chickenfoot.ai import features

from . import episodes, opponents
from .compiling import Floats, compiled, store
from .episodes import HEAVIEST_FIRST, MONTE_CARLO, Episode, Setup
from .model import SUIT_FEATURES, TABLE_FEATURES, Model

CHUNK = 1024  # lays that are evaluated at once; more would not fit the processor's cache
MOST_LAYS = 256  # of one hand

Lays = NDArray[np.int64]  # a row is an episode's index, a tile and a number
# A row is a lay's row, its episode's index, its seat, the best value on offer, and its own.
Picks = NDArray[np.float64]


class Examples(NamedTuple):
    """A row for each lay that the network made."""

    suits: Floats
    tables: Floats
    targets: Floats


def play(
    setups: Sequence[Setup], model: Model, seed: int, temperature: float, td_lambda: float
) -> Examples:
    """Play a round for each set-up. All have the same set of dominoes."""
    batch = _deal(List(setups), seed)
    numbers = setups[0].rules.domino_set + 1
    suits = np.zeros((CHUNK + MOST_LAYS, numbers, SUIT_FEATURES), np.float32)
    tables = np.zeros((CHUNK + MOST_LAYS, TABLE_FEATURES), np.float32)
    lays = np.zeros((CHUNK + MOST_LAYS, 3), np.int64)
    made = []
    while not _are_over(batch):
        index = 0
        while index < len(setups):
            index, count = _gather(batch, index, suits, tables, lays)
            if count:
                values = model.evaluate(suits[:count], tables[:count])
                picks = _choose(batch, lays[:count], values, temperature)
                chosen = picks[:, 0].astype(int)
                made.append((suits[chosen], tables[chosen], picks))
    suits, tables, picks = map(np.concatenate, zip(*made, strict=True))
    return Examples(suits, tables, _targets(batch, picks, td_lambda))


@compiled
def _deal(setups: Sequence[Setup], seed: int) -> Sequence[Episode]:
    np.random.seed(seed)
    batch: List[Episode] = List()
    for setup in setups:
        batch.append(episodes.shuffled_start(setup))
    return batch


@compiled
def _are_over(batch: Sequence[Episode]) -> bool:
    return sum([episode.states[-1].is_over for episode in batch]) == len(batch)


@compiled
def _gather(
    batch: Sequence[Episode], first: int, suits: Floats, tables: Floats, lays: Lays
) -> tuple[int, int]:
    """Play each round on to the network's choice, and write the features of its lays.

    It stops when the arrays are full. Returns the next episode's index, and the count of lays.
    """
    count, index = 0, first
    while index < len(batch) and count < CHUNK:
        episode = batch[index]
        choices = _play_opponents(episode)
        if choices:
            state = episode.states[-1]
            hand = episodes.tiles_in(episode.setup.lookups, state.hands[state.seat])
            position = episodes.position(episode)
            hidden = features.hidden_features(position)
            hidden_suits = hidden.suits
            for tile, number in choices:
                after = features.after_laying(position, hand.index(tile), number)
                rows, table = features.afterstate_features(position, hidden, after)
                for suit in range(len(rows)):
                    store(suits, count * len(rows) + suit, hidden_suits[suit] + rows[suit])
                store(tables, count, hidden.rivals + table)
                lays[count, 0], lays[count, 1], lays[count, 2] = index, tile, number
                count += 1
        index += 1
    return index, count


@compiled
def _play_opponents(episode: Episode) -> list[tuple[int, int]]:
    """Returns the network's choices, or none if the round is over."""
    while True:
        choices = episodes.next_choices(episode)
        agent = episode.setup.agents[episode.states[-1].seat]
        if choices and agent == HEAVIEST_FIRST:
            episodes.step(episode, *opponents.heaviest_first(episode.setup.lookups, choices))
        elif choices and agent == MONTE_CARLO:
            episodes.step(episode, *opponents.monte_carlo(episode, choices))
        else:
            return choices


@compiled
def _choose(batch: Sequence[Episode], lays: Lays, values: Floats, temperature: float) -> Picks:
    """Make one of each round's lays, drawn from the softmax of their values by Gumbel noise."""
    picks, start = [], 0
    while start < len(lays):
        index = lays[start, 0]
        stop, chosen, best_noisy, best = start, start, -1e9, -1e9
        while stop < len(lays) and lays[stop, 0] == index:
            best = max(best, values[stop])
            noisy = values[stop] - temperature * np.log(-np.log(np.random.random() + 1e-300))
            if noisy > best_noisy:
                chosen, best_noisy = stop, noisy
            stop += 1
        seat = batch[index].states[-1].seat
        picks.append((float(chosen), float(index), float(seat), best, float(values[chosen])))
        episodes.step(batch[index], lays[chosen, 1], lays[chosen, 2])
        start = stop
    return np.array(picks)


@compiled
def _targets(batch: Sequence[Episode], picks: Picks, td_lambda: float) -> Floats:
    """Temporal differences: a lay's target is the same seat's next best, and so on to the end."""
    later = [
        [
            episodes.margin(episode, seat) / episode.setup.rules.domino_set
            for seat in range(episode.setup.rules.players)
        ]
        for episode in batch
    ]
    targets = np.zeros(len(picks), np.float32)
    for row in range(len(picks) - 1, -1, -1):
        index, seat = int(picks[row, 1]), int(picks[row, 2])
        best, value = picks[row, 3], picks[row, 4]
        targets[row] = later[index][seat]
        later[index][seat] = best + td_lambda * (targets[row] - value)
    return targets
