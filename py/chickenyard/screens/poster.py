"""An embed's poster, in a blog post. Nothing more is fetched until its button is pressed."""

from collections.abc import Callable, Iterator
from typing import Any

from ..core.messages import Text
from ..core.options import GameOptions, Value, settle_form, spelled
from ..core.words import one_of
from ..core.words import words as common
from ..games import GAMES
from ..games.cards import all_cards, card_for
from ..games.definition import GameDefinition
from ..presentation.elements import Element
from ..presentation.screen import (
    button,
    first,
    group,
    icon,
    paragraph,
    picture,
    screen,
    stored_picture,
    title,
)
from ..presentation.slots import Condition, Slot, equals, fact, matches, parameter, unpacked
from ..storage import parameters
from ..storage.checks import Check, checks
from .parts import CARD_SIZE, POSTER_SIZE
from .words import words

_MOST_TO_LIST = 8


def poster() -> Element:
    drawn = unpacked(parameters.POSTER)
    cards = [
        picture(card_for(game, settings).card.picture, CARD_SIZE, when=conditions)
        for game in GAMES.values()
        for conditions, settings in (*_saves(game), *_addresses(game))
    ]
    any_other = picture(all_cards()[0].card.picture, CARD_SIZE)
    pictures = first(
        group(first(*cards, any_other), id="poster-picture", when=[equals(drawn, None, False)]),
        group(stored_picture(drawn, POSTER_SIZE), id="poster-picture", kind="still"),
    )
    titles: dict[str, Text] = {name: game.title for name, game in GAMES.items()}
    named: Slot = {"path": parameter("game"), "labels": titles, "fallback": words("title")}
    saved: Slot = {"path": unpacked(parameters.SAVE, "game"), "labels": titles}
    heading = first(
        title(words("puzzle"), when=[equals(parameter(parameters.PUZZLE), "1")]),
        title(saved, when=[equals(saved["path"], *titles)]),
        title(named),
    )
    damaged = paragraph(words("poster.damaged"), kind="problem", when=[equals(drawn, False)])
    size: Slot = {"path": fact("total_mb"), "is_decimal": True}
    is_hosted = [equals(fact("is_single_file"), False)]
    return screen(
        pictures,
        heading,
        first(*map(_complaint, checks()), damaged),
        button(
            {"do": "begin"},
            icon("play"),
            words("play"),
            id="poster-play",
            kind="primary",
            data={"offer": ""},
            when=[equals(fact("state"), "menu")],
        ),
        paragraph(words("poster.size", total=size), kind="small", when=is_hosted),
        id="poster",
        kind="screen notice",
    )


def _complaint(check: Check) -> Element:
    given: Slot = {"path": fact("query"), "pattern": check.pattern}
    text = words("poster.name", given=given)
    if check.name:
        text = words("poster.value", name=check.name, given=given, allowed=_allowed(check))
    return paragraph(text, kind="problem", when=[matches(fact("query"), check.pattern)])


def _allowed(check: Check) -> Text:
    values = list(check.allowed)
    numbers = [value for value in values if type(value) is int]
    if len(numbers) > _MOST_TO_LIST:
        return common("setup.range", least=min(numbers), most=max(numbers))
    return one_of(map(spelled, values)) if values else words("poster.number")


Way = tuple[list[Condition], GameOptions]  # for an address or a save to pick a card


def _saves(game: GameDefinition[Any]) -> Iterator[Way]:
    named = equals(unpacked(parameters.SAVE, "game"), game.name)
    yield from _by_option(
        game, named, lambda name, value: equals(unpacked(parameters.SAVE, "options", name), value)
    )
    yield [named], settle_form(game.options, {})


def _addresses(game: GameDefinition[Any]) -> Iterator[Way]:
    """In the order in which they override."""
    named, usual = equals(parameter("game"), game.name), settle_form(game.options, {})
    yield from _by_option(game, named, lambda name, value: equals(parameter(name), spelled(value)))
    for preset in game.presets:
        if _deciding(game) & preset.settings.keys():
            yield [named, equals(parameter("preset"), preset.name)], {**usual, **preset.settings}
    yield [named], usual


def _by_option(
    game: GameDefinition[Any], named: Condition, is_set: Callable[[str, Value], Condition]
) -> Iterator[Way]:
    usual = settle_form(game.options, {})
    for option in game.options:
        if option.name in _deciding(game):
            for value in option.choices_given(usual).values:
                yield [named, is_set(option.name, value)], {**usual, option.name: value}


def _deciding(game: GameDefinition[Any]) -> set[str]:
    return {name for card in game.cards for name in card.settings}
