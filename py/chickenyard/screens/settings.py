"""The Settings dialog. The shim remembers each value, and puts it into effect."""

from typing import Literal, cast, get_args

from ..core.languages import ENGLISH, LANGUAGES
from ..core.messages import Text, say
from ..core.options import Value
from ..core.words import words as common
from ..games import GAMES
from ..games.definition import Switch
from ..presentation.elements import Dialog, Element, Tagged
from ..presentation.screen import (
    Alternative,
    choice,
    field,
    untranslated,
)
from ..presentation.slots import fact, setting
from .parents import NO_LIMIT
from .parts import body, dialog
from .words import words

Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[str, ...] = get_args(Speed)
# Instant shows no flip, so only an address may ask for it. Settings used to offer it.
RETIRED: dict[str, dict[str, Value]] = {"speed": {"instant": "fast"}}
QUIET: dict[str, Value] = {"muted": True, "voiceless": True}  # how an embed starts


def switches() -> list[Switch]:
    on, off = words("settings.on"), words("settings.off")
    return [
        Switch("muted", words("settings.sound"), off=on, on=off),
        Switch("voiceless", words("settings.voice"), off=on, on=off),
        *(switch for game in GAMES.values() for switch in game.switches),
    ]


def defaults() -> dict[str, Value]:
    return {
        "lang": "",  # none: the browser's
        "speed": "normal",
        "hand-order": 0,
        "locked": False,
        "games-left": NO_LIMIT,
        **{switch.name: False for switch in switches()},
    }


def settings() -> Dialog:
    def line(name: str, label: Text, labels: list[Alternative]) -> Element:
        return field(label, choice(setting(name), labels, defaults()[name]))

    speed = line(
        "speed",
        words("settings.speed"),
        [Alternative(each, words(f"settings.speed.{each}")) for each in SPEEDS[:-1]],
    )
    others = (
        line(name, label, [Alternative(False, off), Alternative(True, on)])
        for name, label, off, on in switches()
    )
    return dialog("settings", words("settings"), body(_language(), speed, *others))


def _language() -> Element:
    """Each is named in itself, for whoever cannot read the one in use."""
    names = [Alternative(code, say(common("language"), each)) for code, each in LANGUAGES.items()]
    chooser = untranslated(choice(setting("lang"), names, ENGLISH.code, id="language"))
    for code, option in zip(LANGUAGES, chooser["children"], strict=True):
        cast(Tagged, option)["attributes"]["lang"] = code
    chooser["value"] = {"path": fact("language")}
    return field(words("settings.language"), chooser)
