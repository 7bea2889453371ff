"""The chicks in the coop. Each is a setting of its own, so a backup and Restore carry them all."""

import zlib
from itertools import count
from typing import Any

from ..core.game import Game
from .device import Device

_CHICK = "chick:"  # With a game's `ending_key` after it, this setting holds a chick's looks.


def ending_key(game: Game[Any]) -> str:
    """Name a finished game, in the same way on every device."""
    return f"{zlib.crc32(repr((game.seed, game.moves)).encode()):x}"


def chicks(device: Device) -> list[int]:
    """Give the number that stands for each chick's looks, from the oldest to the youngest."""
    hatched = (
        (setting["time"], setting["value"])
        for name, setting in device.settings.entries.items()
        if name.startswith(_CHICK) and isinstance(setting["value"], int)
    )
    return [looks for _, looks in sorted(hatched)]


def chick_of(device: Device, game: Game[Any]) -> int | None:
    looks = device.setting(_CHICK + ending_key(game))
    return looks if isinstance(looks, int) else None


def hatch(device: Device, game: Game[Any]) -> None:
    """Give a finished game its one chick, with the next looks that nobody in the coop has.

    Each coop begins at a number of its own, so that two which Restore joins seldom hold twins.
    """
    if chick_of(device, game) is None:
        key, taken = ending_key(game), chicks(device)
        start = taken[-1] if taken else int(key, 16)
        device.set(_CHICK + key, next(looks for looks in count(start) if looks not in taken))
