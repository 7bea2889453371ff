"""Cha Cha Cha for agents. A change to its numbers or its rewards needs a new name, with v1."""

from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ..games.chacha.rules.view import ChaChaView
from . import encoding
from .one_seat import OneSeat
from .turn_taking import TurnTaking, TurnTakingEnv, metadata_for, wrapped


class ChaChaEncoding(encoding.Encoding[ChaChaView]):
    game = "chacha"

    def __init__(self, pictures: int, players: int) -> None:
        parts = {
            "seen": (pictures * pictures, 1),
            "wanted": (pictures, 1),
            "ring": (2 * pictures * pictures, 1),
            "chickens": (players, 2 * pictures - 1),
            "feathers": (players, players),
            "to_move": (players, 1),
        }
        super().__init__(pictures, parts)

    @classmethod
    def of(cls, view: ChaChaView) -> "ChaChaEncoding":
        return _encoding_for(view.tiles, len(view.chickens))

    def moves_in(self, view: ChaChaView) -> dict[int, str]:
        return dict(enumerate(view.legal_moves))

    def _fill(self, view: ChaChaView, parts: Mapping[str, NDArray[np.float32]]) -> None:
        number, count, own = _numbers_of(view.ring), view.tiles, view.seat or 0
        seen: dict[int, str] = {}
        for flip in reversed(view.history):
            seen[flip.tile] = flip.picture
            if len(seen) == count:
                break
        parts["seen"][[tile * count + number[picture] for tile, picture in seen.items()]] = 1
        start = view.chickens[own]
        ahead = view.ring[start:] + view.ring[:start]
        parts["ring"][[egg * count + number[picture] for egg, picture in enumerate(ahead)]] = 1
        chickens, feathers = view.chickens, view.feathers
        eggs = chickens[own:] + chickens[:own]
        parts["chickens"][:] = [(egg - start) % len(ahead) for egg in eggs]
        parts["feathers"][:] = feathers[own:] + feathers[:own]
        if view.target is not None and view.to_move is not None:
            parts["wanted"][number[view.ring[view.target]]] = 1
            parts["to_move"][(view.to_move - own) % len(chickens)] = 1


_encoding_for = cache(ChaChaEncoding)


@lru_cache(maxsize=64)
def _numbers_of(ring: tuple[str, ...]) -> dict[str, int]:
    """Number a game's pictures in the alphabetical order of their names."""
    return {picture: number for number, picture in enumerate(sorted(set(ring)))}


class raw_env(TurnTaking):
    encoding = ChaChaEncoding
    metadata = metadata_for("chacha_v0")


class AgainstBots(OneSeat):
    encoding = ChaChaEncoding


class PolicyBot(encoding.PolicyBot[ChaChaView]):
    encoding = ChaChaEncoding


def env(render_mode: str | None = None, **options: object) -> TurnTakingEnv:
    """Make the PettingZoo environment. It takes any of the game's options."""
    return wrapped(raw_env(render_mode, **options))
