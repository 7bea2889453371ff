"""Seeds and the shuffle. Both are part of the save format, and may never change."""

import hashlib
from collections.abc import Iterable
from random import Random, SystemRandom
from typing import TypeVar

from .errors import InvalidSetup
from .words import quote, words

T = TypeVar("T")

SEED_LIMIT = 2**53  # JavaScript carries whole numbers exactly up to here


def settle_seed(seed: object) -> int:
    """The seed itself if it is a valid one, or a random one for None."""
    if seed is None:
        return SystemRandom().randrange(SEED_LIMIT)
    if type(seed) is not int or not 0 <= seed < SEED_LIMIT:
        raise InvalidSetup(words("setup.seed", most=SEED_LIMIT - 1, given=quote(seed)))
    return seed


def derived_seed(*parts: int) -> int:
    """A seed that repeats with its parts, and from which they cannot be read back."""
    digest = hashlib.sha256(",".join(map(str, parts)).encode()).digest()
    return int.from_bytes(digest[:8]) % SEED_LIMIT


def below(limit: int, rng: Random) -> int:
    """A number from 0 to `limit - 1`. Only `random()` repeats in every Python version."""
    return int(rng.random() * limit)


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """Fisher-Yates, from the last place to the first."""
    result = list(items)
    for place in range(len(result) - 1, 0, -1):
        other = below(place + 1, rng)
        result[place], result[other] = result[other], result[place]
    return result
