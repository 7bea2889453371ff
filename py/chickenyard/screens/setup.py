"""The set-up form, made from a game's declared options."""

from collections.abc import Callable

from ..core.options import Option, Settings, Value, settle_form, unusual
from ..core.seats import CHICKENS
from ..games.cards import MenuCard
from ..presentation.actions import Topic, describe
from ..presentation.elements import Dialog, Element
from ..presentation.screen import (
    Alternative,
    button,
    choice,
    disabled,
    field,
    first,
    group,
    icon,
    paragraph,
    subheading,
)
from ..presentation.slots import Condition, equals, setting
from .drafts import Remembered, chickens_of, chosen, draft_name, setup_of
from .menu import start
from .nests import Room, nests
from .parts import body, dialog
from .words import words

_OWN_RULES = "own"

Maker = Callable[[MenuCard, Option, Settings], Element]  # given the options that it depends on


def settled_form(card: MenuCard, remembered: Remembered) -> Dialog:
    settings = setup_of(card, remembered).options
    most = _room_under(card, settings)
    room = _room(card, lambda players: [] if players <= most else None)
    seating = nests(card, room, chickens_of(remembered))
    return _form(card, seating, lambda make, option: make(card, option, settings), settings, True)


def unsettled_form(card: MenuCard) -> Dialog:
    """For the time before Python is up: it holds each field as it would be after any choice."""
    options = {option.name: option for option in card.game.options}

    def after_any_choice(make: Maker, option: Option, settings: Settings) -> Element:
        earlier = next((options[name] for name in option.depends_on if name not in settings), None)
        if earlier is None:
            return make(card, option, settings)
        choices, path = earlier.choices_given(settings), chosen(card, earlier.name)
        variants = [
            first(
                after_any_choice(make, option, {**settings, earlier.name: value}),
                when=[equals(path, *_settling_to(card, earlier, settings, value))],
            )
            for value in choices.values
            if value != choices.usual
        ]
        usual = after_any_choice(make, option, {**settings, earlier.name: choices.usual})
        return first(*variants, usual)

    usual = setup_of(card, {}).options
    return _form(
        card,
        nests(card, _room(card, lambda players: _leaves_room(card, players)), chickens=None),
        lambda make, option: after_any_choice(make, option, {}),
        usual,
        is_settled=False,
    )


def _room(card: MenuCard, fits: Callable[[int], list[Condition] | None]) -> Room:
    least = settle_form(card.game.options, {})["players"]
    return Room(int(least), _most_players(card), fits)


def _room_under(card: MenuCard, rules: Settings) -> int:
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


def _settling_to(card: MenuCard, option: Option, settings: Settings, value: Value) -> list[Value]:
    """The choices that `settle_form` turns into this value, other than by way of the usual."""
    if option.name != "players" or value != option.choices_given(settings).values[-1]:
        return [value]
    return list(range(int(value), _most_players(card) + 1))


def _form(
    card: MenuCard,
    seating: Element,
    made: Callable[[Maker, Option], Element],
    settings: Settings,
    is_settled: bool,
) -> Dialog:
    options = card.game.options
    players = next(option for option in options if option.name == "players")
    content = body(
        seating,
        subheading(words("setup.rules")),
        _preset_field(card, settings, is_settled),
        *(made(_option_field, option) for option in options if option.is_house_rule),
    )
    topic: Topic = {"name": "setup", "card": card.id}
    embed = button(describe({**topic, "name": "setup-embed"}), icon("embed"), words("setup.embed"))
    foot = group(
        embed if is_settled else disabled(embed),  # only Python can write the code
        button(start(card), icon("play"), words("setup.start"), kind="primary"),
        kind="row foot",
    )
    return {
        **dialog("setup", words("setup"), content, made(_too_many, players), foot),
        "settled_by": topic,
    }


def _option_field(card: MenuCard, option: Option, settings: Settings) -> Element:
    # Until Python has settled the form, a changed rule is taken to be no preset's.
    also = [(setting(draft_name(card), "preset"), _OWN_RULES)]
    choices = option.choices_given(settings)
    labels = [
        Alternative(value, option.value_labels.get(value, str(value)), also)
        for value in choices.values
    ]
    path, name = chosen(card, option.name), f"option-{option.name}"
    return field(option.label, choice(path, labels, choices.usual, id=name))


def _too_many(card: MenuCard, option: Option, settings: Settings) -> Element:
    most, *too_many = _settling_to(
        card, option, settings, option.choices_given(settings).values[-1]
    )
    is_so = [equals(chosen(card, option.name), *too_many)]
    return paragraph(words("setup.too-many", most=most), kind="problem", role="alert", when=is_so)


def _preset_field(card: MenuCard, settings: Settings, is_settled: bool) -> Element:
    game = card.game
    rules = [option.name for option in game.options if option.is_house_rule]
    seating = {name: value for name, value in settings.items() if name not in rules}

    def differences(rules: Settings) -> Settings:
        return unusual(game.options, settle_form(game.options, {**rules, **seating}))

    fitting = (
        each.name for each in game.presets if differences(each.settings) == differences(settings)
    )
    in_force = next(fitting, _OWN_RULES)
    presets = [
        Alternative(name, label, [(chosen(card, rule), preset.get(rule)) for rule in rules])
        for name, label, preset in game.presets
    ]
    if in_force == _OWN_RULES or not is_settled:
        presets.append(Alternative(_OWN_RULES, words("setup.preset.own")))
    path = setting(draft_name(card), "preset")
    control = choice(path, presets, in_force, is_settled, id="option-preset")
    return field(words("setup.preset"), control)
