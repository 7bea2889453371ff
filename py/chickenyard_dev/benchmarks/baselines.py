"""Opponents that exist only to be measured against."""

from functools import cache
from random import Random

from chickenyard.games.chickenfoot.rules.board import TOES
from chickenyard.games.chickenfoot.rules.tiles import full_set


class RandomPlayer:
    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view):
        return self.rng.choice(view.legal_moves)


class HeaviestFirst:
    def __init__(self, _seed):
        pass

    def choose(self, view):
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return str(max(view.board.lays(view.hand), key=lambda lay: (sum(lay.tile), lay.tile)))


class ByWeight:
    """A set as bits, lightest first, so that `bit_length` finds the heaviest tile."""

    def __init__(self, rules):
        tiles = sorted(full_set(rules.domino_set), key=lambda tile: (sum(tile), tile))
        self.index = {tile: index for index, tile in enumerate(tiles)}
        self.bits = [1 << index for index in range(len(tiles))]
        self.highs = [tile.high for tile in tiles]
        self.lows = [tile.low for tile in tiles]
        self.points = [rules.points(tile) for tile in tiles]
        self.suits = [
            sum(1 << self.index[tile] for tile in tiles if number in tile)
            for number in range(rules.domino_set + 1)
        ]
        self.matching = [0]
        for suit in self.suits:
            self.matching += [mask | suit for mask in self.matching]


by_weight = cache(ByWeight)


class PlainMonteCarlo:
    """Deals the unseen tiles 100 times and plays each choice out heaviest-first.

    It sets `hard`'s time, so it uses every trick for speed that `hard` does.
    It knows the default draw rule only.
    """

    DEALS = 100

    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view):
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        masks = by_weight(view.rules)
        lays = view.board.lays(view.hand)
        choices = {(masks.index[lay.tile], lay.end.number): lay for lay in lays}
        if len(choices) == 1:
            return view.legal_moves[0]

        ends = [0] * len(masks.suits)
        for end in view.board.ends:
            ends[end.number] += 1
        open_numbers = sum(1 << number for number, count in enumerate(ends) if count)
        table = (ends, open_numbers, view.board.owed, view.seat)
        margins = dict.fromkeys(choices, 0)
        for deal in self.deals(view, masks):
            for choice in choices:
                loads = heaviest_first_playout(masks, table, deal, choice)
                margins[choice] += sum(loads) - len(loads) * loads[view.seat]
        return str(choices[max(margins, key=margins.get)])

    def deals(self, view, masks):
        bits, points, random = masks.bits, masks.points, self.rng.random
        mine = [masks.index[tile] for tile in view.hand]
        unseen = [masks.index[tile] for tile in view.tiles_off_the_table() if tile not in view.hand]
        my_hand, my_load = sum(bits[tile] for tile in mine), sum(points[tile] for tile in mine)
        for _ in range(self.DEALS):
            pool = sorted(unseen, key=lambda _tile: random())
            hands, loads = [], []
            for seat, size in enumerate(view.hand_sizes):
                hand, load = my_hand, my_load
                if seat != view.seat:
                    hand = load = 0
                    for tile in pool[-size:]:
                        hand |= bits[tile]
                        load += points[tile]
                    del pool[-size:]
                hands.append(hand)
                loads.append(load)
            yield hands, loads, pool[view.rules.kept_tiles :]


def heaviest_first_playout(masks, table, deal, choice):
    bits, highs, lows, points = masks.bits, masks.highs, masks.lows, masks.points
    suits, matching = masks.suits, masks.matching
    ends, open_numbers, owed, seat = table
    ends, hands, loads, yard = ends[:], deal[0][:], deal[1][:], deal[2][:]
    tile, number = choice
    players, hand = len(hands), hands[seat]
    while True:
        hand ^= bits[tile]
        loads[seat] -= points[tile]
        if not hand:
            return loads
        hands[seat] = hand
        exposed = highs[tile] + lows[tile] - number
        if owed:
            owed -= 1
        else:
            ends[number] -= 1
            if not ends[number]:
                open_numbers ^= 1 << number
        if exposed == number:
            owed = TOES
        else:
            ends[exposed] += 1
            open_numbers |= 1 << exposed
        fitting = suits[number] if owed else matching[open_numbers]

        passes = 0
        while True:
            seat = (seat + 1) % players
            hand = hands[seat]
            playable = hand & fitting
            if playable:
                break
            if yard:
                tile = yard.pop()
                hand |= bits[tile]
                loads[seat] += points[tile]
                playable = hand & fitting
                if playable:
                    break
                hands[seat] = hand
            else:
                passes += 1
                if passes == players:
                    return loads
        tile = playable.bit_length() - 1
        if not owed:
            number = highs[tile] if ends[highs[tile]] else lows[tile]


class FixedRecall:
    """Cha Cha Cha: recalls a seen tile with a fixed chance, and otherwise flips at random."""

    def __init__(self, recall, seed):
        self.recall = recall
        self.rng = Random(seed)

    def choose(self, view):
        wanted = view.ring[view.target]
        seen = next((flip.tile for flip in view.history if flip.picture == wanted), None)
        if seen is not None and self.rng.random() < self.recall:
            return f"flip {seen}"
        return self.rng.choice(view.legal_moves)


class PerfectMemory:
    """Cha Cha Cha: forgets nothing, and guesses only among tiles never turned."""

    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view):
        tiles = {flip.picture: flip.tile for flip in view.history}
        unturned = [tile for tile in range(view.tiles) if tile not in tiles.values()]
        wanted = view.ring[view.target]
        return f"flip {tiles[wanted] if wanted in tiles else self.rng.choice(unturned)}"
