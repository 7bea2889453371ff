"""Which set of pictures the menu deals. It moves on to the next after a few games."""

from typing import Any

from ..core.game import Game
from ..games.definition import PictureSets
from .device import Device

GAMES_IN_A_SET = 2
_SETTING = "picture-set"


def current_set(device: Device, sets: PictureSets) -> str:
    return _standing(device, sets)[0]


def choose_set(device: Device, name: str) -> None:
    """The count begins again, so a child who chooses one place each time can stay there."""
    device.set(_SETTING, {"name": name, "games": 0})


def count_game(device: Device, sets: PictureSets, game: Game[Any]) -> None:
    """Go on from the set that has just been played, whichever way it came."""
    names, played = list(sets.signposts), str(game.options[sets.option])
    if played not in names:
        return
    name, games = _standing(device, sets)
    games = games + 1 if played == name else 1
    if games < GAMES_IN_A_SET:
        device.set(_SETTING, {"name": played, "games": games})
    else:
        choose_set(device, names[(names.index(played) + 1) % len(names)])


def _standing(device: Device, sets: PictureSets) -> tuple[str, int]:
    match device.setting(_SETTING):
        case {"name": str(name), "games": int(games)} if name in sets.signposts:
            return name, games
    return next(iter(sets.signposts)), 0
