"""Bots with a human kind of memory. They learn from everybody's flips and nothing else."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from ....core.game import moves_to_choose_from
from ....core.shuffle import below, derived_seed
from ..rules.view import ChaChaView
from ..rules.yard import neighbours

MEMORY_SPAN = 120  # A bot forgets whatever is more than this many flips old.
DECAY = 0.5  # A sighting leaves a trace of `age ** -DECAY`.
FOLLOWED_FLIPS = 400  # The `matched` bot judges the people by this many of the latest flips.


class Memory(NamedTuple):
    recall_odds: float  # These are the odds of recalling a tile that was seen once, just now.
    ceiling: float  # Even a well-known tile is recalled no more often than this.
    near_miss_rate: float  # This share of failed recalls lands next to the right tile.
    rules_out: bool  # This says whether a guess avoids tiles that are recalled as other pictures.

    def chance(self, trace: float) -> float:
        odds = self.recall_odds * trace
        return self.ceiling * odds / (1 + odds)


EASY = Memory(recall_odds=0.5, ceiling=0.6, near_miss_rate=0.3, rules_out=False)
MEDIUM = Memory(recall_odds=1.6, ceiling=0.8, near_miss_rate=0.4, rules_out=False)
HARD = Memory(recall_odds=7, ceiling=0.95, near_miss_rate=0.5, rules_out=True)


def traces(view: ChaChaView) -> dict[int, float]:
    """Return how strongly each tile is remembered. Recent and repeated sightings count most."""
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
        return moves[self._tile(view, self._memory, rng)]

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


class Matched:
    """A bot that finds tiles about as often as the people do, whoever is ahead.

    Two even players chase each other for a very long time, and easing off when in the lead would
    make that worse. So the bot has a good or a bad day, drawn once from its seed.
    """

    GOOD_DAYS = 0.38  # This is under half, so that a child wins a little more often.
    FORM = 0.14  # This is added to the people's hit rate on a good day, and taken off on a bad one.
    # The bot assumes this record for people whom it has not yet seen try.
    PRIOR_HITS, PRIOR_TRIES = 0.4, 1
    KEENNESS = 1.15  # This stretches the people's hit rate, or sharp players would win too often.
    NEAR_MISS_RATE = 0.3
    # In a game that drags, the least hit rate climbs. Otherwise two poor players might never
    # finish.
    LEAST_HIT_RATE, LATE_HIT_RATE = 0.01, 0.6
    PATIENCE = 25  # The climb begins after this many flips for each tile in the yard.
    CLIMB = 0.003  # Each later flip raises the least hit rate by this much.
    # A child who only guesses should not have to watch for long, so the bot's turns are short.
    SHORT_RUN = 2  # After so many hits in a row it misses on purpose.
    PROOF_HITS, PROOF_RATE = 5, 0.45  # With this record, the people are clearly not guessing.

    def __init__(self, seed: int, people: Collection[int] | None) -> None:
        self._seed = seed
        self._people = people
        is_good_day = Random(derived_seed(seed)).random() < self.GOOD_DAYS
        self._form = self.FORM if is_good_day else -self.FORM

    def choose(self, view: ChaChaView) -> str:
        moves = moves_to_choose_from(view)
        rng = Random(derived_seed(self._seed, len(view.history)))
        return moves[self._tile(view, rng)]

    def _tile(self, view: ChaChaView, rng: Random) -> int:
        shown = {flip.picture: flip.tile for flip in view.history[-FOLLOWED_FLIPS:]}
        right = shown.get(view.ring[view.target or 0])
        hit_rate, tiles = self._hit_rate(view), range(view.tiles)
        wrong = [tile for tile in shown.values() if tile != right]
        if wrong and self._should_miss_on_purpose(view):
            return _pick(wrong, rng)
        if right is None:
            # Whoever remembers where pictures are also remembers which tiles have been turned.
            unturned = [tile for tile in tiles if tile not in shown.values()]
            return _pick(unturned if rng.random() < hit_rate else tiles, rng)
        if rng.random() < hit_rate:
            return right
        if rng.random() < self.NEAR_MISS_RATE:
            return _pick(neighbours(right, view.tiles), rng)
        return _pick([tile for tile in tiles if tile != right], rng)

    def _should_miss_on_purpose(self, view: ChaChaView) -> bool:
        if view.run < self.SHORT_RUN:
            return False
        hits, tries = self._record(view)
        return hits < max(self.PROOF_HITS, self.PROOF_RATE * tries)

    def _hit_rate(self, view: ChaChaView) -> float:
        """Return how often the bot aims to find a picture that has already been shown."""
        hits, tries = self._record(view)
        theirs = (hits + self.PRIOR_HITS) / (tries + self.PRIOR_TRIES)
        overtime = max(len(view.history) - self.PATIENCE * view.tiles, 0)
        least = min(self.LEAST_HIT_RATE + self.CLIMB * overtime, self.LATE_HIT_RATE)
        return max(self.KEENNESS * theirs + self._form, least)

    def _record(self, view: ChaChaView) -> tuple[int, int]:
        """Count the people's hits and tries, among flips whose answer had been shown."""
        people = self._people or [seat for seat in range(len(view.chickens)) if seat != view.seat]
        shown: set[str] = set()
        hits = tries = 0
        for flip in view.history[-FOLLOWED_FLIPS:]:
            if flip.seat in people and flip.wanted in shown:
                hits += flip.hit
                tries += 1
            shown.add(flip.picture)
        return hits, tries
