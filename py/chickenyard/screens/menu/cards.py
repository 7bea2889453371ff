"""The menu: a card for each way to play. It needs no reading, and shows before Python has started.

`menu` is a template, which the build makes once. `menu_values` says how it stands on a device.
"""

from collections import defaultdict

from ...core.options import Value, settle_form
from ...games import GAMES
from ...games.cards import MenuCard, all_cards
from ...games.definition import Face
from ...presentation.actions import go
from ...presentation.commands import show
from ...presentation.elements import Element
from ...presentation.scene import art
from ...presentation.screen import (
    button,
    footer,
    group,
    header,
    icon,
    paragraph,
    phrase,
    picture,
    screen,
    title,
    tool,
)
from ...presentation.templates import Values, when
from ...storage.device import Device
from ...storage.drafts import Draft
from ...storage.game_store import is_continued
from ..parents import bedtime, padlock
from ..parts import CARD_SIZE
from ..words import words


def menu_values(device: Device) -> Values:
    facts = device.facts
    values: Values = {
        "locked": device.is_locked,
        "bedtime": device.is_bedtime,
        "embed": facts["is_embed"],
    }
    by_card = defaultdict(list)
    for game in device.games.unfinished(facts):
        if is_continued(game, game["card"], facts) or not game["untouched"]:
            by_card[game["card"]].append(game)
    for card in all_cards():
        games = by_card[card.id]
        begun = next((game for game in games if is_continued(game, card.id, facts)), None)
        has_more = len(games) > bool(begun) and not (device.is_locked or facts["is_embed"])
        values[f"{card.id}.begun"] = bool(begun)
        values[f"{card.id}.more"] = has_more
        if card.card.varies:
            # A card shows what a tap on it gives: the game that is begun, or what it would deal.
            chosen = begun["options"] if begun else Draft(device, card).choices
            values[f"{card.id}.face"] = settle_form(card.game.options, chosen)[card.card.varies[0]]
    return values


def menu() -> Element:
    cards = (_card(card) for card in all_cards() if not card.game.pad)
    pads = (_pad(card) for card in all_cards() if card.game.pad)
    dailies = (
        button(go({"op": "daily", "game": game.name}), icon("day"), words("daily"))
        for game in GAMES.values()
        if game.daily
    )
    buttons = group(
        button(show({"name": "saved"}), icon("open"), words("menu.saved")),
        button(show({"name": "settings"}), icon("settings"), words("settings")),
        button(show({"name": "about"}), icon("help"), words("menu.about")),
        tool(show({"name": "parents"}), "lock", words("parents")),
        kind="row",
    )
    offline = when("is_offline_ready", True, phrase(words("menu.offline")))
    below = footer(
        _if_unlocked(when("embed", False, group(*dailies, *pads, kind="row"))),
        _if_unlocked(buttons),
        when("locked", True, padlock()),
        paragraph(offline, id="offline", kind="small", role="status"),
    )
    return screen(
        header(picture([art("logo")]), title(words("title"))),
        when("bedtime", False, group(*cards, id="cards")),
        when("bedtime", False, below),
        when("bedtime", True, bedtime()),
        id="menu",
        kind="screen",
    )


def _if_unlocked(node: Element) -> Element:
    return when("locked", False, node)


def _card(card: MenuCard) -> Element:
    begun, name = f"{card.id}.begun", card.card.title
    pictures = [picture(card.card.picture, CARD_SIZE)]
    taglines = [phrase(card.card.tagline, kind="small")]
    if faces := _faces(card).items():
        face = f"{card.id}.face"
        pictures = [when(face, value, picture(each.picture, CARD_SIZE)) for value, each in faces]
        taglines = [when(face, value, phrase(each.tagline, kind="small")) for value, each in faces]
    # The tap is the same either way, so it is right even while the word on the card is not.
    main = button(
        go({"op": "play", "card": card.id}),
        *pictures,
        phrase(name, kind="title"),
        *taglines,
        when(begun, True, phrase(icon("play"), words("menu.continue"), kind="go")),
        when(begun, False, phrase(icon("play"), words("play"), kind="go")),
        kind="play",
        data={"card": card.id},
    )
    anew = tool(
        {"op": "new", "card": card.id},
        "again",
        words("menu.new"),
        label=words("menu.new.card", card=name),
    )
    corner = group(when(begun, True, anew), _set_up(card), kind="card-tools")
    leads = (
        when(
            begun, is_begun, button(show({"name": "saved"}), icon("open"), label, kind="more-games")
        )
        for is_begun, label in ((True, words("menu.more")), (False, words("menu.opened")))
    )
    whole = group(
        main,
        _if_unlocked(corner),
        *(when(f"{card.id}.more", True, lead) for lead in leads),
        kind="card",
    )
    return _if_unlocked(whole) if card.game.needs_reading else whole


def _faces(card: MenuCard) -> dict[Value, Face]:
    """The card's face for each value of the option that it shows, if it shows one."""
    if not card.card.varies:
        return {}
    name, face_for = card.card.varies
    option = next(each for each in card.game.options if each.name == name)
    choices = option.choices_given(settle_form(card.game.options, {}))
    return {value: face_for(value) for value in choices.values}


def _pad(card: MenuCard) -> Element:
    continuing = when(f"{card.id}.begun", True, phrase(words("menu.continue"), kind="small"))
    main = button(
        go({"op": "play", "card": card.id}),
        picture(card.card.picture),
        phrase(card.card.title, " ", continuing),
        data={"pad": card.id},
    )
    return group(main, _set_up(card), kind="pad")


def _set_up(card: MenuCard) -> Element:
    label = words("menu.setup.card", card=card.card.title)
    return tool(
        show({"name": "setup", "card": card.id}), "people", words("menu.setup"), label=label
    )
