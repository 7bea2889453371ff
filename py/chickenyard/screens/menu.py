"""The menu: a card for each way to play. It needs no Python, and no reading."""

from collections.abc import Callable

from ..core.messages import Composed
from ..core.options import settle_form
from ..games import GAMES
from ..games.cards import MenuCard, all_cards
from ..games.definition import Face
from ..presentation.actions import Action, Open, show
from ..presentation.elements import Dialog, Element
from ..presentation.scene import art
from ..presentation.screen import (
    button,
    first,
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
from ..presentation.slots import Condition, equals, fact, record, same
from .drafts import chosen, draft_name
from .parents import IS_AWAKE, bedtime, padlock
from .parts import CARD_SIZE, IS_UNLOCKED, body, dialog
from .words import words


def menu() -> Element:
    offline = phrase(words("menu.offline"), when=[equals(fact("is_offline_ready"), True)])
    buttons = group(
        button(show("saved"), icon("open"), words("menu.saved")),
        button(show("settings"), icon("settings"), words("settings")),
        button(show("about"), icon("help"), words("menu.about")),
        tool(show("parents"), "lock", words("parents")),
        kind="row",
        when=[IS_UNLOCKED],
    )
    games = [card for card in all_cards() if not card.game.pad]
    cards = (_if_unfinished(card, _card(card, True), _card(card, False)) for card in games)
    dailies = (
        button({"do": "open", "source": {"daily": game.name}}, icon("day"), words("daily"))
        for game in GAMES.values()
        if game.daily
    )
    pads = (
        _if_unfinished(card, _pad(card, True), _pad(card, False))
        for card in all_cards()
        if card.game.pad
    )
    return screen(
        header(picture([art("logo")]), title(words("title"))),
        group(*cards, id="cards", when=[IS_AWAKE]),
        footer(
            group(*dailies, *pads, kind="row", when=[IS_UNLOCKED, equals(fact("is_embed"), False)]),
            first(buttons, padlock()),
            paragraph(offline, id="offline", kind="small", role="status"),
            when=[IS_AWAKE],
        ),
        bedtime(),
        id="menu",
        kind="screen",
    )


def _if_unfinished(card: MenuCard, then: Element, *otherwise: Element) -> Element:
    """`then` is shown for the game that Continue opens: that in which somebody here last moved."""
    return records(_ours(card), then, *otherwise, span=(0, 1))


def _unfinished(card: MenuCard) -> list[Condition]:
    flags = [equals(record(flag), False, None) for flag in ("over", "problem", "removed")]
    return [equals(record("card"), card.id), *flags]


def _ours(card: MenuCard) -> list[Condition]:
    """All that is played in an embed is a guest on the device."""
    return [*_unfinished(card), same(record("guest"), fact("is_embed"))]


def start(card: MenuCard) -> Open:
    return {"do": "open", "source": {"start": card.id}}


def starting(card: MenuCard, control: Callable[[Action], Element]) -> Element:
    """It asks first if a game is in the way, unless no person has moved in that."""
    is_touched = [equals(record("untouched"), False, None)]
    asking = first(control(show(confirm_name(card))), when=is_touched)
    return _if_unfinished(card, first(asking, control(start(card))), control(start(card)))


def confirm_name(card: MenuCard) -> str:
    return f"confirm:{card.id}"


def _card(card: MenuCard, is_begun: bool) -> Element:
    name = card.card.title
    faces = _faces(card, is_begun)
    main = button(
        {"do": "resume"} if is_begun else start(card),
        first(*(picture(face.picture, CARD_SIZE, when=when) for face, when in faces)),
        phrase(name, kind="title"),
        first(*(phrase(face.tagline, kind="small", when=when) for face, when in faces)),
        phrase(icon("play"), words("menu.continue" if is_begun else "play"), kind="go"),
        kind="play",
        data={"card": card.id},
    )
    corner = group(*_tools(card, is_begun), kind="card-tools", when=[IS_UNLOCKED])
    when = [IS_UNLOCKED] if card.game.needs_reading else []
    return group(main, corner, _more_games(card, is_begun), kind="card", when=when)


def _pad(card: MenuCard, is_begun: bool) -> Element:
    name = card.card.title
    main = button(
        {"do": "resume"} if is_begun else start(card),
        picture(card.card.picture),
        phrase(name, " ", phrase(words("menu.continue") if is_begun else "", kind="small")),
        data={"pad": card.id},
    )
    return group(main, *_tools(card, is_begun=False), kind="pad")


def _tools(card: MenuCard, is_begun: bool) -> list[Element]:
    name = card.card.title
    label = words("menu.new.card", card=name)
    anew = starting(card, lambda action: tool(action, "again", words("menu.new"), label=label))
    set_up = tool(
        show(draft_name(card)),
        "people",
        words("menu.setup"),
        label=words("menu.setup.card", card=name),
    )
    return [anew, set_up] if is_begun else [set_up]


def _faces(card: MenuCard, is_begun: bool) -> list[tuple[Face, list[Condition]]]:
    """A card shows what a tap on it gives: the game that is begun, or else what it would deal."""
    usual = Face(card.card.tagline, card.card.picture)
    if not card.card.varies:
        return [(usual, [])]
    name, face_for = card.card.varies
    options = card.game.options
    choices = next(each for each in options if each.name == name).choices_given(
        settle_form(options, {})
    )
    path = record("options", name) if is_begun else chosen(card, name)
    faces = [(face_for(value), [equals(path, value)]) for value in choices.values]
    # A preset leaves what it does not set unchosen, and that gives the option's own default.
    return [*faces, (usual if is_begun else face_for(choices.usual), [])]


def _more_games(card: MenuCard, is_begun: bool) -> Element:
    """It leads to the card's unfinished games that Continue does not open."""
    lead = button(
        show("saved"),
        icon("open"),
        words("menu.more" if is_begun else "menu.opened"),
        kind="more-games",
        when=[IS_UNLOCKED, equals(fact("is_embed"), False)],
    )
    others = [*_unfinished(card), equals(record("guest"), True), equals(record("untouched"), False)]
    return records(others, lead, records(_ours(card), lead, span=(1, 2)), span=(0, 1))


def confirm(card: MenuCard) -> Dialog:
    anyway: Open = {**start(card), "discards": True}

    def answers(keep: Action) -> Element:
        return group(
            button(keep, icon("play"), words("confirm.keep"), kind="primary", takes_focus=True),
            button(anyway, icon("again"), words("confirm.anew")),
            kind="row foot",
        )

    # Another tab may have finished the game since the menu was drawn.
    foot = _if_unfinished(card, answers({"do": "resume"}), answers({"do": "close"}))
    return dialog("confirm", words("confirm"), paragraph(words("confirm.text"), kind="body"), foot)


def about(notices: str) -> Dialog:
    """The single file has nothing beside it to link to, so it is given the licences' text."""
    download = link("chicken-yard.html", words("about.download"), is_download=True)
    notices_page = Composed(lambda language: f"notices.html#{language.code}")
    links = [
        paragraph(download, when=[equals(fact("is_online"), True)]),
        paragraph(words("about.offline"), when=[equals(fact("is_online"), False)]),
        paragraph(link(notices_page, words("notices"))),
    ]
    rest = [preformatted(notices, id="notices")] if notices else links
    text = [paragraph(words("about.text")), paragraph(words("about.credit"))]
    return dialog("about", words("about"), body(*text, *rest, scrolls=True))
