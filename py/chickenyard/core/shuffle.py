"""Seeds and the shuffle. Both are part of the save format, and may never change."""

import hashlib
from collections.abc import Iterable
from random import Random, SystemRandom
from typing import TypeVar

from .errors import InvalidSetup
from .words import quote, words

T = TypeVar("T")

SEED_LIMIT = 2**53  # JavaScript holds whole numbers exactly only up to this.


def settle_seed(seed: object) -> int:
    """Check a seed and return it. For None, return a random one."""
    if seed is None:
        return SystemRandom().randrange(SEED_LIMIT)
    if type(seed) is not int or not 0 <= seed < SEED_LIMIT:
        raise InvalidSetup(words("setup.seed", most=SEED_LIMIT - 1, given=quote(seed)))
    return seed


def derived_seed(*parts: int) -> int:
    """Make a seed that is the same for the same parts, and does not give them away."""
    digest = hashlib.sha256(",".join(map(str, parts)).encode()).digest()
    return int.from_bytes(digest[:8]) % SEED_LIMIT


def below(limit: int, rng: Random) -> int:
    """Pick a number from 0 to `limit - 1`.

    This uses `random()`, the only method whose sequence is the same in every Python version.
    """
    return int(rng.random() * limit)


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """Return the items shuffled by Fisher-Yates, from the last place to the first."""
    result = list(items)
    for place in range(len(result) - 1, 0, -1):
        other = below(place + 1, rng)
        result[place], result[other] = result[other], result[place]
    return result
