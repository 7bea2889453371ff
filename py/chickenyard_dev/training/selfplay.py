"""Playing a batch of rounds with the network, and working out what each lay proved worth."""

import numpy as np

from chickenyard.games.chickenfoot.ai import outlook

from . import practice
from .native import compiled, store
from .practice import HEAVIEST_FIRST, SAMPLER, SEATS
from .sparring import sampled_choice

SUIT_FIGURES, TABLE_FIGURES = 33, 38
ROOM = 1024  # lays that are judged at once; more would not fit the processor's cache
MOST_LAYS = 256  # of one hand


@compiled
def gather(games, first, suits, tables, lays):
    """Play each round on to a learner's choice, and describe its lays, until the arrays are full.

    A row of `lays` is a round's index, a tile and a number.
    """
    count, index = 0, first
    while index < len(games) and count < ROOM:
        game = games[index]
        while not game.is_over:
            found = practice.next_choices(game)
            style = game.styles[game.seat]
            if found and style == HEAVIEST_FIRST:
                practice.lay(game, *found[-1])
            elif found and style == SAMPLER:
                practice.lay(game, *found[sampled_choice(game, found)])
            elif found:
                position = practice.position(game)
                hidden = outlook.read_hidden(position)
                hidden_suits = hidden.suits
                for tile, number in found:
                    place = 0
                    for lighter in range(tile):
                        place += game.holder[lighter] == game.seat
                    after = outlook.after_laying(position, place, number)
                    rows, table = outlook.describe(position, hidden, after)
                    for suit in range(len(rows)):
                        store(suits, count * len(rows) + suit, hidden_suits[suit] + rows[suit])
                    store(tables, count, hidden.rivals + table)
                    lays[count, 0], lays[count, 1], lays[count, 2] = index, tile, number
                    count += 1
                break
        index += 1
    return index, count


@compiled
def choose(games, lays, values, daring):
    """Lay the best of each round's lays, give or take. A row: lay, round, seat, best value."""
    picks, start = [], 0
    while start < len(lays):
        stop, chosen, appeal, best = start, start, -1e9, -1e9
        while stop < len(lays) and lays[stop, 0] == lays[start, 0]:
            best = max(best, values[stop])
            mood = values[stop] - daring * np.log(-np.log(np.random.random() + 1e-300))
            if mood > appeal:
                chosen, appeal = stop, mood
            stop += 1
        game = games[lays[start, 0]]
        picks.append(
            (float(chosen), float(lays[start, 0]), float(game.seat), best, float(values[chosen]))
        )
        practice.lay(game, lays[chosen, 1], lays[chosen, 2])
        start = stop
    return np.array(picks)


@compiled
def proved_worth(games, picks, patience):
    """Temporal differences: each lay is judged by the same seat's next best, and on to the end."""
    later = np.zeros((len(games), SEATS))
    for index, game in enumerate(games):
        for seat in range(game.players):
            later[index, seat] = practice.margin(game, seat) / game.top
    worth = np.zeros(len(picks), np.float32)
    for row in range(len(picks) - 1, -1, -1):
        index, seat, best, value = (
            int(picks[row, 1]),
            int(picks[row, 2]),
            picks[row, 3],
            picks[row, 4],
        )
        worth[row] = later[index, seat]
        later[index, seat] = best + patience * (worth[row] - value)
    return worth


def play(games, network, daring=0.0, patience=0.0):
    """Finish rounds of one set. Returns the figures of each lay made, and its worth."""
    suits = np.zeros((ROOM + MOST_LAYS, games[0]["top"] + 1, SUIT_FIGURES), np.float32)
    tables = np.zeros((ROOM + MOST_LAYS, TABLE_FIGURES), np.float32)
    lays = np.zeros((ROOM + MOST_LAYS, 3), np.int64)
    made = []
    while not games["is_over"].all():
        index = 0
        while index < len(games):
            index, count = gather(games, index, suits, tables, lays)
            if count:
                values = network.judge(suits[:count], tables[:count])
                picks = choose(games, lays[:count], values, daring)
                chosen = picks[:, 0].astype(int)
                made.append((suits[chosen], tables[chosen], picks))
    suits, tables, picks = map(np.concatenate, zip(*made, strict=True))
    return suits, tables, proved_worth(games, picks, patience)


@compiled
def deal_all(games, hand_sizes, seed):
    np.random.seed(seed)
    for index in range(len(games)):
        practice.deal(games[index], hand_sizes[index])
