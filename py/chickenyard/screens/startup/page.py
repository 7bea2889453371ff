"""All that the shim needs before Python starts, if it ever does. The build puts it in the page."""

from typing import TypedDict

from ...core.languages import ENGLISH
from ...core.messages import Composed, Text
from ...games import GAMES
from ...presentation.elements import Dialog, Element
from ...presentation.templates import Values
from ...storage.device import Device, default_preferences
from ..menu.cards import menu, menu_values
from ..words import words
from . import poster, waiting

MANIFEST = Composed(
    lambda language: "manifest.json" if language is ENGLISH else f"manifest-{language.code}.json"
)


class Templates(TypedDict):
    loading: Element
    failure: Element
    poster: Element
    menu: Element


class Page(TypedDict):
    title: Text
    manifest: Text  # its path, since it holds the home screen's name
    templates: Templates
    loading_dialog: Dialog
    values: Values  # for the templates, on a device that has stored nothing
    sentences: waiting.Sentences
    games: list[str]
    preferences: Values  # their defaults. `<html>` has an attribute for each one that is true
    embed_preferences: Values


def page(licences: str = "") -> Page:
    return {
        "title": words("title"),
        "manifest": MANIFEST,
        "templates": {
            "loading": waiting.loading(),
            "failure": waiting.failure(),
            "poster": poster.poster(),
            "menu": menu(),
        },
        "loading_dialog": waiting.loading_dialog(),
        "values": {**menu_values(Device()), "download": "waiting", "licences": licences},
        "sentences": waiting.sentences(),
        "games": list(GAMES),
        "preferences": default_preferences(),
        "embed_preferences": {"muted": True, "voiceless": True},
    }


def document_words() -> dict[str, Text]:
    """For the places that no script fills: the page's head, the manifest, the licences' page."""
    return {
        "title": words("title"),
        "description": words("description"),
        "shared_description": words("description.shared"),
        "short_description": words("description.short"),
        "opening": words("loading.waiting"),
        "no_script": words("failure.no-script"),
        "too_old": words("failure.too-old"),
        "changed": words("failure.changed"),
        "notices_heading": words("notices"),
        "notices_back": words("notices.back"),
    }
