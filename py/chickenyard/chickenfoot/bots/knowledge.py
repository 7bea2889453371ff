"""What a seat can work out from its view, and guessing the hidden tiles to agree with it."""

from collections import Counter
from random import Random
from typing import NamedTuple

from ..board import Lay
from ..view import ChickenFootView
from .masks import masks_for, number_bits


class Deal(NamedTuple):
    """One way that the hidden tiles might lie."""

    hands: list[int]
    loads: list[int]  # the points in each hand
    yard: list[int]  # only those that may be drawn


class Knowledge:
    def __init__(self, view: ChickenFootView) -> None:
        self.view = view
        self.seat = view.seat or 0
        self.masks = masks = masks_for(view.rules)
        self.hand = masks.of(view.hand)
        self.load = sum(map(view.rules.points, view.hand))
        self.unseen = masks.of(view.tiles_off_the_table()) ^ self.hand
        self.ends = [0] * len(masks.suits)  # how many open ends show each number
        for end in view.board.ends:
            self.ends[end.number] += 1
        self.open_numbers = number_bits(end.number for end in view.board.ends)
        self.ruled_out = self._ruled_out()

        self._pool = [index for index, bit in enumerate(masks.bits) if bit & self.unseen]
        groups = Counter(
            (seat, ruled_out & self.unseen)
            for seat, hand in self.ruled_out.items()
            for ruled_out in hand
        )
        # Deal the tiles with the fewest candidates first.
        self._groups = sorted(groups.items(), key=lambda group: -group[0][1].bit_count())

    def choices(self) -> list[Lay]:
        """The lays that differ in more than which of two equal ends they use."""
        lays = self.view.board.lays(self.view.hand)
        return list({(lay.tile, lay.end.number): lay for lay in reversed(lays)}.values())

    def lacks(self, seat: int, number: int) -> bool:
        """Whether a rival's draws and passes show that at most one tile can have the number."""
        suit = self.masks.suits[number] & self.unseen
        doubtful = sum(bool(suit & ~ruled_out) for ruled_out in self.ruled_out[seat])
        return doubtful <= 1 and doubtful < len(self.ruled_out[seat])

    def _ruled_out(self) -> dict[int, list[int]]:
        """For each tile that a rival holds, oldest first, the tiles that it cannot be."""
        rules, masks = self.view.rules, self.masks
        hands = {seat: [0] * rules.hand_size for seat in range(rules.players) if seat != self.seat}
        for event in self.view.history:
            hand = hands.get(event.seat)
            if hand is None:
                continue
            if event.lay:
                bit = masks.bits[masks.index[event.lay.tile]]
                # Taking the oldest tile that it could be never rules out the truth.
                hand.remove(next(ruled_out for ruled_out in hand if not ruled_out & bit))
            elif event.lacked:
                lacked = masks.matching[number_bits(event.lacked)]
                hand[:] = [ruled_out | lacked for ruled_out in hand]
                if event.action == "draw":
                    hand.append(0)
        return hands

    def guess_deal(self, rng: Random) -> Deal:
        bits, points, random = self.masks.bits, self.masks.points, rng.random
        hands = [0] * self.view.rules.players
        loads = hands[:]
        hands[self.seat], loads[self.seat] = self.hand, self.load
        pool = self._pool[:]
        for (seat, ruled_out), count in self._groups:
            allowed = pool
            if ruled_out:
                allowed = [tile for tile in pool if not bits[tile] & ruled_out]
                if len(allowed) < count:  # rare: earlier rivals took them
                    allowed = pool
            hand = load = 0
            for _ in range(count):
                tile = allowed.pop(int(random() * len(allowed)))
                hand |= bits[tile]
                load += points[tile]
            if allowed is not pool:
                pool = [tile for tile in pool if not bits[tile] & hand]
            hands[seat] |= hand
            loads[seat] += load
        drawable = range(len(pool), self.view.rules.kept_tiles, -1)
        return Deal(hands, loads, [pool.pop(int(random() * left)) for left in drawable])
