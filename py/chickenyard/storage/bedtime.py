"""A parent's limit on games. It holds for a day, and the next day begins with all of them."""

from .device import GAMES_A_DAY, NO_LIMIT, Device

TODAY = "today"  # the setting that holds a day, and the games that are left on it


def games_left(device: Device) -> int | None:
    """None means that there is no limit today."""
    match device.setting(TODAY):
        case {"day": day, "left": int(left)} if day == device.facts["today"]:
            return max(left, 0)
    limit = int(device.preference(GAMES_A_DAY))
    return None if limit <= NO_LIMIT else limit


def is_bedtime(device: Device) -> bool:
    return games_left(device) == 0


def count_game(device: Device) -> None:
    if left := games_left(device):
        leave_games(device, left - 1)


def leave_games(device: Device, left: int) -> None:
    """Set the number for the rest of today. The limit for other days stays."""
    device.set(TODAY, {"day": device.facts["today"], "left": left})
    device.games.outdate_scenes()


def set_limit(device: Device, games: int) -> None:
    """A new limit counts from now."""
    device.set(GAMES_A_DAY, games)
    device.set(TODAY, None)
