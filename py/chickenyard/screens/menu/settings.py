"""The Settings dialog."""

from collections.abc import Mapping

from ...core.languages import LANGUAGES
from ...core.messages import Text, say
from ...core.options import spelled
from ...core.words import words as common
from ...games import GAMES
from ...presentation.commands import show
from ...presentation.elements import Dialog, Element
from ...presentation.screen import button, choice, field, icon, paragraph, untranslated
from ...storage.device import Device
from ..parts import body, dialog, foot
from ..words import words


def settings(device: Device) -> Dialog:
    def line(name: str, label: Text, labels: Mapping[str, Text]) -> Element:
        chosen = spelled(device.preference(name))
        if chosen == "instant":
            chosen = "fast"  # Instant shows no flip, so only an address may ask for it.
        return field(label, choice({"op": "set", "name": name, "value": ""}, labels, chosen))

    speeds = {each: words(f"settings.speed.{each}") for each in ("slow", "normal", "fast")}
    unless_off = {"false": words("settings.on"), "true": words("settings.off")}
    switches = (switch for game in GAMES.values() for switch in game.switches)
    content = body(
        _language(device),
        line("speed", words("settings.speed"), speeds),
        line("muted", words("settings.sound"), unless_off),
        paragraph(words("settings.silent-switch"), kind="small"),
        line("voiceless", words("settings.voice"), unless_off),
        *(line(each.name, each.label, {"false": each.off, "true": each.on}) for each in switches),
    )
    about = button(show({"name": "about"}), icon("help"), words("menu.about"), is_guarded=True)
    return dialog("settings", words("settings"), content, foot(about))


def _language(device: Device) -> Element:
    """Each language is named in itself, for whoever cannot read the one in use."""
    names = {code: say(common("language"), each) for code, each in LANGUAGES.items()}
    chooser = choice(
        {"op": "set", "name": "lang", "value": ""}, names, device.language.code, id="language"
    )
    for code, option in zip(names, chooser["children"], strict=True):
        if isinstance(option, dict):
            option["attributes"]["lang"] = code
    return field(words("settings.language"), untranslated(chooser))
