"""A device as Python sees it: a copy of all that it stores, and the facts of its page."""

from typing import Literal, TypedDict, get_args

from ..core.languages import ENGLISH, LANGUAGES, Language
from ..core.options import Value
from ..games import GAMES
from .collection import Collection
from .facts import NO_FACTS
from .game_store import GameStore
from .results import read_result

Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[str, ...] = get_args(Speed)
GAMES_LEFT, NO_LIMIT = "games-left", -1  # until bedtime


class Setting(TypedDict):
    value: object
    time: int  # of its last change, so that a backup overwrites nothing newer


def default_preferences() -> dict[str, Value]:
    """Preferences are the settings that hold one plain value."""
    return {
        "lang": "",  # none: the browser's
        "speed": "normal",
        "muted": False,
        "voiceless": False,
        "hand-order": 0,
        "locked": False,
        GAMES_LEFT: NO_LIMIT,
        "reminded": False,  # to make a backup
        **{switch.name: False for game in GAMES.values() for switch in game.switches},
    }


def read_setting(fields: object) -> Setting | None:
    match fields:
        case {"value": value, "time": int(time)}:
            return {"value": value, "time": time}
    return None


class Device:
    def __init__(self) -> None:
        self.facts = NO_FACTS
        self.games = GameStore()
        self.settings = Collection(read_setting)
        self.results = Collection(read_result)  # by the id of the game
        self._defaults = default_preferences()

    def setting(self, name: str) -> object:
        """Any release may have stored it, so the caller trusts nothing in it."""
        stored = self.settings.get(name)
        return stored["value"] if stored else None

    def set(self, name: str, value: object) -> None:
        if value != self.setting(name):
            self.settings.put(name, {"value": value, "time": self.facts["now"]})
            if name in self._defaults:
                self.games.outdate_scenes()

    def preference(self, name: str) -> Value:
        value = self.facts["imposed"].get(name, self.setting(name))
        default = self._defaults[name]
        return value if type(value) is type(default) else default

    @property
    def language(self) -> Language:
        chosen = LANGUAGES.get(str(self.preference("lang")))
        return chosen or LANGUAGES.get(self.facts["language"], ENGLISH)

    @property
    def is_locked(self) -> bool:
        return bool(self.preference("locked"))

    @property
    def is_bedtime(self) -> bool:
        return self.preference(GAMES_LEFT) == 0

    def count_towards_bedtime(self) -> None:
        if (left := int(self.preference(GAMES_LEFT))) > 0:
            self.set(GAMES_LEFT, left - 1)
