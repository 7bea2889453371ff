"""Bots with a human kind of memory. They learn from everybody's flips and nothing else."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ....core.game import moves_to_choose_from
from ....core.shuffle import below, derived_seed
from ..rules.view import ChaChaView
from ..rules.yard import neighbours

MEMORY_SPAN = 120  # flips; anything older is forgotten
DECAY = 0.5  # a sighting's trace is its age to the power of minus this
FOLLOWED_FLIPS = 400  # how far back `matched` watches the people


class Memory(NamedTuple):
    recall_odds: float  # the odds of recalling a tile that has been seen once, just now
    ceiling: float  # even a tile that is well known is recalled no more often than this
    near_miss_rate: float  # how often a failed recall still lands next to the right tile
    rules_out: bool  # whether a guess avoids tiles recalled as something else

    def chance(self, trace: float) -> float:
        odds = self.recall_odds * trace
        return self.ceiling * odds / (1 + odds)


EASY = Memory(recall_odds=0.5, ceiling=0.6, near_miss_rate=0.3, rules_out=False)
MEDIUM = Memory(recall_odds=1.6, ceiling=0.8, near_miss_rate=0.4, rules_out=False)
HARD = Memory(recall_odds=7, ceiling=0.95, near_miss_rate=0.5, rules_out=True)


def traces(view: ChaChaView) -> dict[int, float]:
    """How strongly each tile is remembered: more for recent and for repeated sightings."""
    strength: dict[int, float] = {}
    for age, flip in enumerate(reversed(view.history[-MEMORY_SPAN:]), 1):
        strength[flip.tile] = strength.get(flip.tile, 0) + age**-DECAY
    return strength


def tile_seen_with_target(view: ChaChaView) -> int | None:
    wanted = view.ring[view.target or 0]
    return next((flip.tile for flip in view.history[-MEMORY_SPAN:] if flip.picture == wanted), None)


def _pick(tiles: Sequence[int], rng: Random) -> int:
    return tiles[below(len(tiles), rng)]


class MemoryBot:
    def __init__(self, memory: Memory, seed: int) -> None:
        self._memory = memory
        self._seed = seed

    def choose(self, view: ChaChaView) -> str:
        moves = moves_to_choose_from(view)
        rng = Random(derived_seed(self._seed, len(view.history)))
        return moves[self._tile(view, self._memory_for(view), rng)]

    def _memory_for(self, _view: ChaChaView) -> Memory:
        return self._memory

    @staticmethod
    def _tile(view: ChaChaView, memory: Memory, rng: Random) -> int:
        strength = traces(view)
        recalled = {tile for tile in strength if rng.random() < memory.chance(strength[tile])}
        right = tile_seen_with_target(view)
        if right is not None:
            if right in recalled:
                return right
            if rng.random() < memory.near_miss_rate:
                return _pick(neighbours(right, view.tiles), rng)
        ruled_out = recalled if memory.rules_out else set()
        return _pick([tile for tile in range(view.tiles) if tile not in ruled_out], rng)


class Matched(MemoryBot):
    """Recalls about as often as the people have. It never looks at who is ahead.

    Easing off when in the lead would make a game go on for ever.
    """

    # It looks just after a turn has ended on a miss, so the bare count would underrate people.
    PRIOR_HITS = 1.5
    LEAST_RECALL = 0.1  # two players who only guess would never finish

    def __init__(self, seed: int, people: Sequence[int] | None) -> None:
        super().__init__(
            Memory(recall_odds=25, ceiling=1, near_miss_rate=0.2, rules_out=False), seed
        )
        self._people = people

    def _memory_for(self, view: ChaChaView) -> Memory:
        hits, tries = self._record(view)
        hit_rate = (hits + self.PRIOR_HITS) / (tries + self.PRIOR_HITS)
        by_chance = 1 / view.tiles
        recall = max(self.LEAST_RECALL, (hit_rate - by_chance) / (1 - by_chance))
        # Decay takes its share, so the ceiling stands above the average that is wanted.
        typical = self._memory.chance(_average(traces(view)))
        return self._memory._replace(ceiling=recall / typical)

    def _record(self, view: ChaChaView) -> tuple[int, int]:
        """The people's hits and tries, counting only flips whose answer had been shown."""
        people = self._people or [seat for seat in range(len(view.chickens)) if seat != view.seat]
        shown: set[str] = set()
        hits = tries = 0
        for flip in view.history[-FOLLOWED_FLIPS:]:
            if flip.seat in people and flip.wanted in shown:
                hits += flip.hit
                tries += 1
            shown.add(flip.picture)
        return hits, tries


def _average(strength: dict[int, float]) -> float:
    return sum(strength.values()) / len(strength) if strength else 1
