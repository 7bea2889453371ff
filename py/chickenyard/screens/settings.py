"""The Settings dialog. The shim remembers each value, and puts it into effect."""

from typing import Literal, get_args

from ..core.messages import Words
from ..core.options import Value
from ..games import GAMES
from ..games.definition import Switch
from ..presentation.elements import Dialog, Element
from ..presentation.screen import (
    Alternative,
    choice,
    field,
)
from ..presentation.slots import setting
from .parts import body, dialog
from .words import words

Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[str, ...] = get_args(Speed)


def switches() -> list[Switch]:
    muted = Switch(
        "muted", words("settings.sound"), words("settings.sound.on"), words("settings.sound.off")
    )
    return [muted, *(switch for game in GAMES.values() for switch in game.switches)]


def defaults() -> dict[str, Value]:
    return {"speed": "normal", "hand-order": 0, **{switch.name: False for switch in switches()}}


def settings() -> Dialog:
    def line(name: str, label: Words, labels: list[Alternative]) -> Element:
        return field(label, choice(setting(name), labels, defaults()[name]))

    speed = line(
        "speed",
        words("settings.speed"),
        [Alternative(each, words(f"settings.speed.{each}")) for each in SPEEDS],
    )
    others = (
        line(name, label, [Alternative(False, off), Alternative(True, on)])
        for name, label, off, on in switches()
    )
    return dialog("settings", words("settings"), body(speed, *others))
