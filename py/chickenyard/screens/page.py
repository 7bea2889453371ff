"""All that the shim needs before Python starts, if it ever does. The build puts it in the page."""

from typing import TypedDict

from ..core.languages import ENGLISH
from ..core.messages import Composed, Text
from ..core.options import Value
from ..games import GAMES
from ..games.cards import all_cards
from ..presentation.elements import Dialog, Element
from ..presentation.slots import FIRST_FACTS, Facts, Path, setting
from ..presentation.text import MarkedText
from ..storage import parameters, posters, results
from ..storage.repairs import AddressRules, Unpacking, address_rules, unpacking
from ..storage.saves import MAX_SIZE
from . import (
    menu,
    notices,
    parents,
    poster,
    saved,
    scoresheet,
    settings,
    setup,
    table,
    table_dialogs,
)
from .drafts import draft_name, fresh_draft
from .rule_sets import sets_name
from .words import words

MANIFEST = Composed(
    lambda language: "manifest.json" if language is ENGLISH else f"manifest-{language.code}.json"
)


class Screens(TypedDict):
    loading: Element
    failure: Element
    poster: Element
    menu: Element
    table: Element


class Parameter(TypedDict):
    """One of the address's that the shim reads itself. Python checks the rest."""

    name: str
    allowed: tuple[str, ...]
    refusal: MarkedText


class Page(TypedDict):
    title: Text
    manifest: Text  # its path, since it holds the home screen's name
    facts: Facts  # at the start
    screens: Screens
    dialogs: dict[str, Dialog]
    sentences: notices.Sentences
    parameters: list[Parameter]
    address_rules: AddressRules
    unpackings: list[Unpacking]  # for the poster
    defaults: dict[str, object]  # of every setting
    retired: dict[str, dict[str, Value]]  # stored values that others have replaced
    embed_settings: dict[str, Value]
    countdown: Path  # a setting that goes down to zero as games end. At zero no table opens
    ledger: Path  # a setting that gets each reply's `line`, under the stored game's id
    switches: list[str]  # the settings that `<html>` shows as attributes
    max_save_size: int


def page(licences: str = "") -> Page:
    cards = all_cards()
    return {
        "title": words("title"),
        "manifest": MANIFEST,
        "facts": FIRST_FACTS,
        "screens": {
            "loading": notices.loading(),
            "failure": notices.failure(),
            "poster": poster.poster(),
            "menu": menu.menu(),
            "table": table.frame(),
        },
        "dialogs": {
            "about": menu.about(licences),
            "settings": settings.settings(),
            "parents": parents.parents(),
            "saved": saved.saved(),
            "scores": scoresheet.scores(),
            "more": table_dialogs.more(),
            **{draft_name(card): setup.awaited_form(card) for card in cards},
            **{menu.confirm_name(card): menu.confirm(card) for card in cards},
        },
        "sentences": notices.sentences(),
        "parameters": [_parameter("speed", settings.SPEEDS), _parameter("embed", ("0", "1"))],
        "address_rules": address_rules(),
        "unpackings": [
            unpacking(parameters.SAVE, r"^\{"),
            unpacking(parameters.POSTER, posters.PATTERN),
        ],
        "defaults": {
            **settings.defaults(),
            "chickens": [],
            results.SETTING: {},
            **{sets_name(game): {} for game in GAMES.values()},
            **{draft_name(card): fresh_draft(card) for card in cards},
        },
        "countdown": parents.GAMES_LEFT,
        "ledger": setting(results.SETTING),
        "retired": settings.RETIRED,
        "embed_settings": settings.QUIET,
        "switches": ["locked", *(switch.name for switch in settings.switches())],
        "max_save_size": MAX_SIZE,
    }


def forms() -> dict[str, Dialog]:
    """They are too large for the page, so they come just after it, and replace its own.

    A pad's would be as large again, and nobody waits for it to start playing.
    """
    cards = (card for card in all_cards() if not card.game.pad)
    return {draft_name(card): setup.unsettled_form(card) for card in cards}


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


def _parameter(name: str, allowed: tuple[str, ...]) -> Parameter:
    refusal = words(
        "failure.parameter", name=name, allowed=", ".join(allowed), given=notices.DETAIL
    )
    return {"name": name, "allowed": allowed, "refusal": MarkedText(refusal)}
