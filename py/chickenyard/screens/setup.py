"""The set-up form, made from a game's declared options."""

from collections.abc import Callable
from itertools import chain
from typing import get_args

from ..core.options import GameOptions, Group, Option, Value, settle_form
from ..core.seats import CHICKENS
from ..games.cards import MenuCard
from ..presentation.actions import Action, Topic, describe
from ..presentation.elements import Dialog, Element, Tagged
from ..presentation.screen import button, disabled, first, group, icon, paragraph, subheading
from ..presentation.slots import Condition, equals
from . import house_rules
from .drafts import Remembered, chickens_of, chosen, setup_of
from .menu import start, starting
from .nests import Room, nests
from .parts import body, dialog
from .words import words

Maker = Callable[[MenuCard, Option, GameOptions], Element]  # given the options that it depends on


def settled_form(card: MenuCard, remembered: Remembered) -> Dialog:
    settings = setup_of(card, remembered).options
    most = _room_under(card, settings)
    room = _room(card, lambda players: [] if players <= most else None)
    seating = nests(card, room, chickens_of(remembered))
    return _form(card, seating, lambda make, option: make(card, option, settings), remembered, True)


def awaited_form(card: MenuCard) -> Dialog:
    waiting = paragraph(words("loading.done"), kind="body")
    return {**dialog("setup", words("setup"), waiting), "settled_by": _topic(card)}


def unsettled_form(card: MenuCard) -> Dialog:
    """For the time before Python is up: it holds each field as it would be after any choice."""
    options = {option.name: option for option in card.game.options}

    def after_any_choice(make: Maker, option: Option, settings: GameOptions) -> Element:
        earlier = next((options[name] for name in option.depends_on if name not in settings), None)
        if earlier is None:
            return make(card, option, settings)
        choices, path = earlier.choices_given(settings), chosen(card, earlier.name)
        usual = after_any_choice(make, option, {**settings, earlier.name: choices.usual})
        fields = {
            value: after_any_choice(make, option, {**settings, earlier.name: value})
            for value in choices.values
            if value != choices.usual
        }
        variants = []
        for value, field in fields.items():
            alike = [each for each in fields if fields[each] == field]
            if value == alike[0] and field != usual:
                values = (_settling_to(card, earlier, settings, each) for each in alike)
                variants.append(first(field, when=[equals(path, *chain(*values))]))
        return first(*variants, usual)

    return _form(
        card,
        nests(card, _room(card, lambda players: _leaves_room(card, players)), chickens=None),
        lambda make, option: after_any_choice(make, option, {}),
        {},
        is_settled=False,
    )


def _room(card: MenuCard, fits: Callable[[int], list[Condition] | None]) -> Room:
    least = settle_form(card.game.options, {})["players"]
    return Room(int(least), _most_players(card), fits)


def _room_under(card: MenuCard, rules: GameOptions) -> int:
    return int(settle_form(card.game.options, {**rules, "players": CHICKENS})["players"])


def _limiting(card: MenuCard) -> dict[str, list[Value | None]]:
    """The values of each option on which the number of players depends. None is no choice."""
    options = {option.name: option for option in card.game.options}
    usual = settle_form(card.game.options, {})
    names = options["players"].depends_on
    return {name: [None, *options[name].choices_given(usual).values] for name in names}


def _room_with(card: MenuCard, name: str, value: Value | None) -> int:
    return _room_under(card, {} if value is None else {name: value})


def _most_players(card: MenuCard) -> int:
    """Under any rules."""
    limiting = _limiting(card)
    rooms = (_room_with(card, name, value) for name in limiting for value in limiting[name])
    return max(rooms, default=_room_under(card, {}))


def _leaves_room(card: MenuCard, players: int) -> list[Condition] | None:
    if players > _most_players(card):
        return None
    conditions = []
    for name, values in _limiting(card).items():
        roomy = [value for value in values if _room_with(card, name, value) >= players]
        if roomy != values:
            conditions.append(equals(chosen(card, name), *roomy))
    return conditions


def _settling_to(
    card: MenuCard, option: Option, settings: GameOptions, value: Value
) -> list[Value]:
    """The choices that `settle_form` turns into this value, other than by way of the usual."""
    if option.name != "players" or value != option.choices_given(settings).values[-1]:
        return [value]
    return list(range(int(value), _most_players(card) + 1))


def _form(
    card: MenuCard,
    seating: Element,
    made: Callable[[Maker, Option], Element],
    remembered: Remembered,
    is_settled: bool,
) -> Dialog:
    options = card.game.options
    players = next(option for option in options if option.name == "players")
    mistyped = house_rules.mistyped(card, remembered)
    questions: list[Element] = []
    for name in get_args(Group):
        asked = [each for each in options if each.is_house_rule and each.group == name]
        questions += [subheading(words(f"setup.group.{name}"), kind="topic")] if asked else []
        questions += [
            house_rules.explained(each, made(house_rules.question, each), each in mistyped)
            for each in asked
        ]
    content = body(
        seating,
        subheading(words("setup.rules")),
        *house_rules.rule_sets(card, remembered, is_settled),
        *questions,
    )
    embed = button(
        describe({"name": "setup-embed", "card": card.id}), icon("embed"), words("setup.embed")
    )

    def begin(action: Action) -> Tagged:
        return button(action, icon("play"), words("setup.start"), kind="primary")

    foot = group(
        # Only Python can write the code.
        *([] if card.game.pad else [embed if is_settled else disabled(embed)]),
        disabled(begin(start(card))) if mistyped else starting(card, begin),
        kind="row foot",
    )
    return {
        **dialog("setup", words("setup"), content, made(_too_many, players), foot),
        "settled_by": _topic(card),
    }


def _topic(card: MenuCard) -> Topic:
    return {"name": "setup", "card": card.id}


def _too_many(card: MenuCard, option: Option, settings: GameOptions) -> Element:
    most, *too_many = _settling_to(
        card, option, settings, option.choices_given(settings).values[-1]
    )
    is_so = [equals(chosen(card, option.name), *too_many)]
    return paragraph(words("setup.too-many", most=most), kind="problem", role="alert", when=is_so)
