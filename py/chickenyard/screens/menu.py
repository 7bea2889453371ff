"""The menu: a card for each way to play. It needs no Python, and no reading."""

from ..games.cards import MenuCard, all_cards
from ..presentation.actions import Action, Start, show
from ..presentation.elements import Dialog, Element
from ..presentation.scene import art
from ..presentation.screen import (
    button,
    footer,
    group,
    header,
    icon,
    link,
    paragraph,
    phrase,
    picture,
    preformatted,
    records,
    screen,
    title,
    tool,
)
from ..presentation.slots import Condition, equals, fact, record
from .drafts import draft_name
from .parts import CARD_SIZE, body, dialog
from .words import words


def menu() -> Element:
    offline = phrase(words("menu.offline"), when=[equals(fact("is_offline_ready"), True)])
    buttons = group(
        button(show("saved"), icon("open"), words("menu.saved")),
        button(show("settings"), icon("settings"), words("settings")),
        button(show("about"), icon("help"), words("menu.about")),
        kind="row",
    )
    cards = (_if_unfinished(card, _card(card, True), _card(card, False)) for card in all_cards())
    return screen(
        header(picture([art("logo")]), title(words("title"))),
        group(*cards, id="cards"),
        footer(buttons, paragraph(offline, id="offline", kind="small", role="status")),
        id="menu",
        kind="screen",
    )


def _if_unfinished(card: MenuCard, then: Element, *otherwise: Element) -> Element:
    """`then` is shown for the game that Continue opens: the card's latest of the player's own."""
    return records(_unfinished(card), then, *otherwise, most=1)


def _unfinished(card: MenuCard) -> list[Condition]:
    flags = [equals(record(flag), False) for flag in ("over", "guest", "problem")]
    return [equals(record("card"), card.id), *flags]


def start(card: MenuCard) -> Start:
    return {
        "do": "start",
        "card": card.id,
        "draft": draft_name(card),
        "unless": _unfinished(card),
        "otherwise": confirm_name(card),
    }


def confirm_name(card: MenuCard) -> str:
    return f"confirm:{card.id}"


def _card(card: MenuCard, is_begun: bool) -> Element:
    name = card.card.title
    main = button(
        {"do": "resume"} if is_begun else start(card),
        picture(card.card.picture, CARD_SIZE),
        phrase(name, kind="title"),
        phrase(card.card.tagline, kind="small"),
        phrase(icon("play"), words("menu.continue" if is_begun else "play"), kind="go"),
        kind="play",
        data={"card": card.id},
    )
    anew = tool(
        show(confirm_name(card)),
        "again",
        words("menu.new"),
        label=words("menu.new.card", card=name),
    )
    set_up = tool(
        show(draft_name(card)),
        "people",
        words("menu.setup"),
        label=words("menu.setup.card", card=name),
    )
    tools = [anew, set_up] if is_begun else [set_up]
    return group(main, group(*tools, kind="card-tools"), kind="card")


def confirm(card: MenuCard) -> Dialog:
    def answers(keep: Action) -> Element:
        return group(
            button(keep, icon("play"), words("confirm.keep"), kind="primary", takes_focus=True),
            button(start(card), icon("again"), words("confirm.anew")),
            kind="row foot",
        )

    # Another tab may have finished the game since the menu was drawn.
    foot = _if_unfinished(card, answers({"do": "resume"}), answers({"do": "close"}))
    return dialog("confirm", words("confirm"), paragraph(words("confirm.text"), kind="body"), foot)


def about(notices: str) -> Dialog:
    """The single file has nothing beside it to link to, so it is given the licences' text."""
    download = link("chicken-yard.html", words("about.download"), is_download=True)
    links = [
        paragraph(download, when=[equals(fact("is_online"), True)]),
        paragraph(words("about.offline"), when=[equals(fact("is_online"), False)]),
        paragraph(link("notices.html", words("notices"))),
    ]
    rest = [preformatted(notices, id="notices")] if notices else links
    text = [paragraph(words("about.text")), paragraph(words("about.credit"))]
    return dialog("about", words("about"), body(*text, *rest, scrolls=True))
