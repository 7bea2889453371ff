"""A device as Python sees it: a copy of all that it stores, and the facts of its page."""

from typing import Any, Literal, TypedDict, get_args

from ..core.languages import ENGLISH, LANGUAGES, Language
from ..core.options import Value
from ..games import GAMES
from ..games.definition import GameDefinition
from .collection import Collection
from .facts import NO_FACTS
from .game_store import GameStore
from .results import read_result, result_of
from .saves import GameRecord
from .stored_games import StoredGame

Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[str, ...] = get_args(Speed)
GAMES_A_DAY, NO_LIMIT = "games-a-day", 0  # until bedtime
VOICE_IS_MUTED = "voice-is-muted"  # Mute has turned the voice off, and will turn it on again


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
        VOICE_IS_MUTED: False,
        GAMES_A_DAY: NO_LIMIT,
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
    def switches(self) -> frozenset[str]:
        """The names of the games' own settings that are on."""
        names = (switch.name for game in GAMES.values() for switch in game.switches)
        return frozenset(filter(self.preference, names))

    @property
    def language(self) -> Language:
        chosen = LANGUAGES.get(str(self.preference("lang")))
        return chosen or LANGUAGES.get(self.facts["language"], ENGLISH)

    @property
    def is_locked(self) -> bool:
        return bool(self.preference("locked"))

    def allows(self, game: GameDefinition[Any]) -> bool:
        """The child lock leaves only the games that need no reading."""
        return game.is_for_children or not self.is_locked

    def can_share_a_table(self, game: GameDefinition[Any]) -> bool:
        """Whether the game's moves have a way to reach another device."""
        return not game.pad and (self.facts["has_relays"] or game.is_played_by_link)

    def write_result(self, game: StoredGame, record: GameRecord) -> None:
        """Bring a game's line in the family's record up to date."""
        result = result_of(record, self.facts, self.results.get(game["id"]))
        if not result:
            self.results.remove(game["id"])  # A correction can open a finished pad again.
        elif not game["guest"]:
            self.results.put(game["id"], result)

    def mute(self, is_muted: bool) -> None:
        """Silence both the sound and the voice, or undo that."""
        if is_muted and not self.preference("voiceless"):
            self.set("voiceless", True)
            self.set(VOICE_IS_MUTED, True)
        elif not is_muted and self.preference(VOICE_IS_MUTED):
            self.set("voiceless", False)
            self.set(VOICE_IS_MUTED, False)
        self.set("muted", is_muted)
