"""The set-up form, made from a game's declared options."""

from collections.abc import Iterator, Sequence

from ..core.messages import Words
from ..core.options import Option, Settings, Value, settle_form, unusual
from ..core.seats import HUMAN, MAX_NAME_LENGTH, colour
from ..games.cards import MenuCard
from ..presentation.actions import Topic, describe, show
from ..presentation.elements import Dialog, Element
from ..presentation.scene import chicken
from ..presentation.screen import (
    Alternative,
    button,
    choice,
    field,
    first,
    group,
    icon,
    picture,
    subheading,
    text_field,
)
from ..presentation.slots import Path, Slot, equals, setting
from .drafts import draft_name, fresh_draft, setup_of
from .menu import confirm_name, if_unfinished, start
from .parts import body, dialog
from .words import words

_OWN_RULES = "own"


def settled_form(card: MenuCard, draft: object) -> Dialog:
    settings = setup_of(card, draft)["options"]
    fields = [_option_field(card, option, settings) for option in card.game.options]
    seats = [_seat_row(card, index) for index in range(int(settings["players"]))]
    return _form(card, fields, seats, _preset_field(card, settings, is_settled=True))


def unsettled_form(card: MenuCard) -> Dialog:
    """For the time before Python is up: it holds each field as it would be after any choice."""
    options = {option.name: option for option in card.game.options}

    def depending_on(earlier: Sequence[str], option: Option, settings: Settings) -> Element:
        if not earlier:
            return _option_field(card, option, settings)
        name, *others = earlier
        choices = options[name].choices_given(settings)
        variants = [
            first(
                depending_on(others, option, {**settings, name: value}),
                when=[equals(_chosen(card, name), value)],
            )
            for value in choices.values
            if value != choices.usual
        ]
        return first(*variants, depending_on(others, option, {**settings, name: choices.usual}))

    fields = [depending_on(option.depends_on, option, {}) for option in card.game.options]
    usual = setup_of(card, fresh_draft(card))["options"]
    most = max(map(int, _all_values(options["players"], options, {})))
    seats = [_seat_row(card, index) for index in range(most)]
    for index in range(int(usual["players"]), most):
        seats[index]["when"] = [equals(_chosen(card, "players"), *range(index + 1, most + 1))]
    return _form(card, fields, seats, _preset_field(card, usual, is_settled=False))


def _all_values(option: Option, options: dict[str, Option], settings: Settings) -> Iterator[Value]:
    """Those that it may take after any earlier choices."""
    name = next((each for each in option.depends_on if each not in settings), None)
    if name is None:
        yield from option.choices_given(settings).values
        return
    for value in options[name].choices_given(settings).values:
        yield from _all_values(option, options, {**settings, name: value})


def _form(card: MenuCard, fields: list[Element], seats: list[Element], preset: Element) -> Dialog:
    pairs = list(zip(card.game.options, fields, strict=True))
    content = body(
        *(each for option, each in pairs if option.name == "players"),
        group(*seats, kind="seat-rows"),
        *(each for option, each in pairs if option.names_a_seat),
        subheading(words("setup.rules")),
        preset,
        *(each for option, each in pairs if option.is_house_rule),
    )
    topic: Topic = {"name": "setup", "card": card.id, "draft": draft_name(card)}
    over_another, afresh = (
        button(action, icon("play"), words("setup.start"), kind="primary")
        for action in (show(confirm_name(card)), start(card))
    )
    foot = group(
        button(describe({**topic, "name": "setup-embed"}), icon("embed"), words("setup.embed")),
        if_unfinished(card, over_another, afresh),
        kind="row foot",
    )
    return {**dialog("setup", words("setup"), content, foot), "settled_by": topic}


def _chosen(card: MenuCard, name: str) -> Path:
    return setting(draft_name(card), "chosen", name)


def _of_seat(card: MenuCard, index: int, name: str) -> Path:
    return setting(draft_name(card), "seats", index, name)


def _option_field(card: MenuCard, option: Option, settings: Settings) -> Element:
    def label(value: Value) -> Words | Slot:
        if option.names_a_seat:
            return {"path": _of_seat(card, int(value), "name"), "fallback": colour(int(value))}
        return option.value_labels.get(value, str(value))

    choices = option.choices_given(settings)
    labels = [Alternative(value, label(value)) for value in choices.values]
    control = choice(_chosen(card, option.name), labels, choices.usual, id=f"option-{option.name}")
    return field(option.label, control)


def _preset_field(card: MenuCard, settings: Settings, is_settled: bool) -> Element:
    game = card.game
    rules = [option.name for option in game.options if option.is_house_rule]
    seating = {name: value for name, value in settings.items() if name not in rules}

    def differences(chosen: Settings) -> Settings:
        return unusual(game.options, settle_form(game.options, {**chosen, **seating}))

    fitting = (
        each.name for each in game.presets if differences(each.settings) == differences(settings)
    )
    in_force = next(fitting, _OWN_RULES)
    presets = [
        Alternative(name, label, [(_chosen(card, rule), chosen.get(rule)) for rule in rules])
        for name, label, chosen in game.presets
    ]
    if in_force == _OWN_RULES:
        presets.append(Alternative(_OWN_RULES, words("setup.preset.own")))
    path = setting(draft_name(card), "preset")
    control = choice(path, presets, in_force, is_settled, id="option-preset")
    return field(words("setup.preset"), control)


def _seat_row(card: MenuCard, index: int) -> Element:
    game = card.game
    label = words("setup.name", colour=colour(index))
    name = text_field(_of_seat(card, index, "name"), colour(index), MAX_NAME_LENGTH, label=label)
    bots = [
        Alternative(level, words("setup.bot", level=game.level_label(level))) for level in game.bots
    ]
    player = choice(
        _of_seat(card, index, "player"),
        [Alternative(HUMAN, words("setup.person")), *bots],
        game.usual_player(index),
        label=words("setup.player", colour=colour(index)),
    )
    return group(picture([chicken(index)]), name, player, kind="seat-row")
