"""The menu's small dialogs: a card's More, About, and the question before a game is given up."""

from ...core.messages import Composed, Text
from ...core.words import date
from ...games.cards import MenuCard, pads_of
from ...presentation.actions import go
from ...presentation.commands import show
from ...presentation.elements import Dialog, Element
from ...presentation.screen import (
    button,
    group,
    icon,
    link,
    paragraph,
    phrase,
    picture,
    preformatted,
    strong,
)
from ...presentation.templates import slot
from ...presentation.text import MarkedText
from ...storage.daily import card_id as daily_card_id
from ...storage.device import Device
from ...storage.facts import Facts
from ..parts import body, dialog, foot
from ..words import words


def more(device: Device, card: MenuCard) -> Dialog:
    daily = button(
        go({"op": "daily", "game": card.game.name}),
        icon("day"),
        _explained(words("daily"), words("daily.about")),
        is_guarded=True,
    )
    lessons = button(
        show({"name": "card-lessons", "card": card.id}),
        icon("help"),
        words("lessons"),
        is_guarded=True,
    )
    pads = (_pad(device, pad) for pad in pads_of(card))
    record = button(show({"name": "record"}), icon("log"), words("record"), is_guarded=True)
    deals = [daily, _unfinished_deal(device, card)] if card.game.daily else []
    content = group(*deals, *pads, record, lessons, kind="body stack")
    return dialog("card-more", card.card.title, content)


def _unfinished_deal(device: Device, card: MenuCard) -> Element | None:
    """Offer the latest deal of an earlier day that somebody has begun."""
    for game in device.games.unfinished(device.facts):
        is_begun = game["card"] == daily_card_id(card.game) and not game["guest"]
        if is_begun and not game["untouched"] and game["day"] != device.facts["today"]:
            name = _explained(words("daily.earlier", day=date(game["day"])), words("menu.continue"))
            return button(
                go({"op": "resume", "id": game["id"]}), icon("day"), name, is_guarded=True
            )
    return None


def _pad(device: Device, card: MenuCard) -> Element:
    name, is_begun = card.card.title, bool(device.games.continued(card.id, device.facts))
    word = words("menu.new" if is_begun else "menu.setup")
    main = button(
        go({"op": "play", "card": card.id}),
        picture(card.card.picture),
        _explained(name, words("menu.continue") if is_begun else card.card.tagline),
        data={"pad": card.id},
        is_guarded=True,
    )
    label = words("menu.of-card", word=word, card=name)
    set_up = button(show({"name": "setup", "card": card.id}), word, label=label, is_guarded=True)
    return group(main, set_up, kind="pad")


def _explained(name: Text, explanation: Text) -> Element:
    return phrase(strong(name), " ", phrase(explanation, kind="small"), kind="explained")


def confirm(device: Device, card: str) -> Dialog:
    game = device.games.in_the_way(card, device.facts)
    keep = go({"op": "resume", "id": game["id"]} if game else {"op": "play", "card": card})
    anew = go({"op": "new", "card": card, "discards": game["id"] if game else ""})
    answers = foot(
        button(keep, icon("play"), words("confirm.keep"), kind="primary", takes_focus=True),
        button(anew, icon("again"), words("confirm.anew"), is_guarded=True),
    )
    question = paragraph(words("confirm.text"), kind="body")
    return dialog("confirm", words("confirm"), question, answers)


def about(facts: Facts) -> Dialog:
    download = link("chicken-yard.html", words("about.download"), is_download=True)
    notices_page = Composed(lambda language: f"notices.html#{language.code}")
    rest = [
        paragraph(download if facts["is_online"] else words("about.offline")),
        paragraph(link(notices_page, words("notices"))),
    ]
    if facts["is_single_file"]:
        # It has nothing beside it to link to, so the build puts the licences into the page.
        rest = [preformatted(MarkedText(slot("licences")), id="notices")]
    text = [paragraph(words("about.text")), paragraph(words("about.credit"))]
    return dialog(
        "about", words("about"), body(*text, *rest, scrolls=True), back=show({"name": "settings"})
    )
