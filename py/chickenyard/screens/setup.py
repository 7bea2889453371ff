"""The set-up form, made from a game's declared options."""

from collections.abc import Callable, Sequence

from ..core.messages import Words
from ..core.options import Option, Settings, Value, settle_form, unusual
from ..core.seats import HUMAN, MAX_NAME_LENGTH, colour
from ..games.cards import MenuCard
from ..presentation.actions import Topic, describe
from ..presentation.elements import Dialog, Element
from ..presentation.scene import chicken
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
    picture,
    subheading,
    text_field,
)
from ..presentation.slots import Path, Slot, equals, setting
from .drafts import draft_name, fresh_draft, setup_of
from .menu import start
from .parts import body, dialog
from .words import words

_OWN_RULES = "own"

Maker = Callable[[MenuCard, Option, Settings], Element]  # given the options that it depends on


def settled_form(card: MenuCard, draft: object) -> Dialog:
    settings = setup_of(card, draft)["options"]
    return _form(card, lambda make, option: make(card, option, settings), settings, is_settled=True)


def unsettled_form(card: MenuCard) -> Dialog:
    """For the time before Python is up: it holds each field as it would be after any choice."""
    options = {option.name: option for option in card.game.options}

    def after_any_choice(make: Maker, option: Option, settings: Settings) -> Element:
        earlier = next((options[name] for name in option.depends_on if name not in settings), None)
        if earlier is None:
            return make(card, option, settings)
        choices, path = earlier.choices_given(settings), _chosen(card, earlier.name)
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

    usual = setup_of(card, fresh_draft(card))["options"]
    return _form(
        card,
        lambda make, option: after_any_choice(make, option, {}),
        usual,
        is_settled=False,
    )


def _most_players(card: MenuCard) -> int:
    """Under any rules."""
    options = {option.name: option for option in card.game.options}

    def most(earlier: Sequence[str], settings: Settings) -> int:
        if not earlier:
            return int(options["players"].choices_given(settings).values[-1])
        name, *others = earlier
        values = options[name].choices_given(settings).values
        return max(most(others, {**settings, name: value}) for value in values)

    return most(options["players"].depends_on, {})


def _settling_to(card: MenuCard, option: Option, settings: Settings, value: Value) -> list[Value]:
    """The choices that `settle_form` turns into this value, other than by way of the usual."""
    if option.name != "players" or value != option.choices_given(settings).values[-1]:
        return [value]
    return list(range(int(value), _most_players(card) + 1))


def _form(
    card: MenuCard,
    made: Callable[[Maker, Option], Element],
    settings: Settings,
    is_settled: bool,
) -> Dialog:
    options = card.game.options
    players = next(option for option in options if option.name == "players")
    content = body(
        made(_option_field, players),
        made(_seat_rows, players),
        *(made(_option_field, option) for option in options if option.names_a_seat),
        subheading(words("setup.rules")),
        _preset_field(card, settings, is_settled),
        *(made(_option_field, option) for option in options if option.is_house_rule),
    )
    topic: Topic = {"name": "setup", "card": card.id, "draft": draft_name(card)}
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


def _chosen(card: MenuCard, name: str) -> Path:
    return setting(draft_name(card), "chosen", name)


def _of_seat(card: MenuCard, index: int, name: str) -> Path:
    return setting(draft_name(card), "seats", index, name)


def _option_field(card: MenuCard, option: Option, settings: Settings) -> Element:
    def label(value: Value) -> Words | Slot:
        if option.names_a_seat:
            return {"path": _of_seat(card, int(value), "name"), "fallback": colour(int(value))}
        return option.value_labels.get(value, str(value))

    # Until Python has settled the form, a changed rule is taken to be no preset's.
    also = [(setting(draft_name(card), "preset"), _OWN_RULES)] if option.is_house_rule else []
    choices = option.choices_given(settings)
    labels = [Alternative(value, label(value), also) for value in choices.values]
    path, name = _chosen(card, option.name), f"option-{option.name}"
    usual = field(option.label, choice(path, labels, choices.usual, id=name))
    most, *too_many = _settling_to(card, option, settings, choices.values[-1])
    if option.name != "players":
        return usual
    full = field(option.label, choice(path, labels, most, id=name))
    return first(first(full, when=[equals(path, *too_many)]), usual)


def _too_many(card: MenuCard, option: Option, settings: Settings) -> Element:
    most, *too_many = _settling_to(
        card, option, settings, option.choices_given(settings).values[-1]
    )
    is_so = [equals(_chosen(card, option.name), *too_many)]
    return paragraph(words("setup.too-many", most=most), kind="problem", role="alert", when=is_so)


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
    if in_force == _OWN_RULES or not is_settled:
        presets.append(Alternative(_OWN_RULES, words("setup.preset.own")))
    path = setting(draft_name(card), "preset")
    control = choice(path, presets, in_force, is_settled, id="option-preset")
    return field(words("setup.preset"), control)


def _seat_rows(card: MenuCard, players: Option, settings: Settings) -> Element:
    choices, most = players.choices_given(settings), _most_players(card)
    rows = [_seat_row(card, index) for index in range(int(choices.values[-1]))]
    for index in range(int(choices.usual), len(rows)):
        rows[index]["when"] = [equals(_chosen(card, players.name), *range(index + 1, most + 1))]
    return group(*rows, kind="seat-rows")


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
