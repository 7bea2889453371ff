"""Opponents that exist only to be measured against."""

from collections.abc import Iterator
from random import Random

from chickenyard import View
from chickenyard.games.chacha.rules.view import ChaChaView
from chickenyard.games.chickenfoot.ai.determinization import round_with
from chickenyard.games.chickenfoot.ai.fast_round import Policy, Round, play
from chickenyard.games.chickenfoot.ai.knowledge import Knowledge
from chickenyard.games.chickenfoot.rules.view import ChickenFootView


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)

    def choose(self, view: View) -> str:
        return self.rng.choice(view.legal_moves)


class HeaviestFirst:
    def __init__(self, _seed: int) -> None:
        pass

    def choose(self, view: ChickenFootView) -> str:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return str(max(view.board.lays(view.hand), key=lambda lay: (sum(lay.tile), lay.tile)))


class PlainMonteCarlo:
    """Deals the unseen tiles 100 times and plays each choice out heaviest-first.

    It sets `hard`'s time, so it plays out with the same fast round.
    """

    DEALS = 100

    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)

    def choose(self, view: ChickenFootView) -> str:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        known = Knowledge(view)
        rules, masks = view.rules, known.masks
        lays = view.board.lays(view.hand)
        choices = {(masks.index[lay.tile], lay.end.number): lay for lay in lays}
        if len(choices) == 1:
            return view.legal_moves[0]

        policy = Policy(heaviest_first=[True] * rules.players, tie_breakers=(0, 0))
        margins = dict.fromkeys(choices, 0)
        for deal in self._deals(known):
            for tile, number in choices:
                end = play(rules, masks.lookups, deal, tile, number, policy, pauses=False)
                points = end.hand_points
                margins[tile, number] += sum(points) - len(points) * points[known.seat]
        return str(choices[max(margins, key=margins.__getitem__)])

    def _deals(self, known: Knowledge) -> Iterator[Round]:
        """Unlike `hard`'s, they take no account of draws and passes."""
        view, masks, random = known.view, known.masks, self.rng.random
        bits, points = masks.bits, masks.points
        unseen = [masks.index[tile] for tile in view.tiles_off_the_table() if tile not in view.hand]
        own_points = sum(map(view.rules.points, view.hand))
        for _ in range(self.DEALS):
            pool = sorted(unseen, key=lambda _tile: random())
            hands, hand_points = [], []
            for seat, size in enumerate(view.hand_sizes):
                hand, total = known.hand, own_points
                if seat != view.seat:
                    hand = total = 0
                    for tile in pool[-size:]:
                        hand |= bits[tile]
                        total += points[tile]
                    del pool[-size:]
                hands.append(hand)
                hand_points.append(total)
            yield round_with(known, hands, hand_points, pool)


class FixedRecall:
    """Cha Cha Cha: recalls a seen tile with a fixed chance, and otherwise flips at random."""

    def __init__(self, recall: float, seed: int) -> None:
        self.recall = recall
        self.rng = Random(seed)

    def choose(self, view: ChaChaView) -> str:
        wanted = view.ring[view.target or 0]
        seen = next((flip.tile for flip in view.history if flip.picture == wanted), None)
        if seen is not None and self.rng.random() < self.recall:
            return f"flip {seen}"
        return self.rng.choice(view.legal_moves)


class Explorer(FixedRecall):
    """The same, but it looks for a picture not yet seen among the tiles never turned."""

    def choose(self, view: ChaChaView) -> str:
        tiles = {flip.picture: flip.tile for flip in view.history}
        if view.ring[view.target or 0] in tiles:
            return super().choose(view)
        unturned = [tile for tile in range(view.tiles) if tile not in tiles.values()]
        return f"flip {self.rng.choice(unturned)}"


class PerfectMemory:
    """Cha Cha Cha: forgets nothing, and guesses only among tiles never turned."""

    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)

    def choose(self, view: ChaChaView) -> str:
        tiles = {flip.picture: flip.tile for flip in view.history}
        unturned = [tile for tile in range(view.tiles) if tile not in tiles.values()]
        wanted = view.ring[view.target or 0]
        return f"flip {tiles[wanted] if wanted in tiles else self.rng.choice(unturned)}"
