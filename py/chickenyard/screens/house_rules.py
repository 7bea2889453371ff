"""The house rules in the set-up form: the presets and the family's sets, and each question."""

from ..core.options import Choices, GameOptions, Option
from ..core.seats import MAX_NAME_LENGTH
from ..core.words import words as common
from ..games.cards import MenuCard
from ..presentation.actions import Change, change, describe
from ..presentation.elements import Element, Tagged
from ..presentation.screen import (
    Alternative,
    button,
    choice,
    disabled,
    field,
    group,
    icon,
    number_field,
    paragraph,
    text_field,
    tool,
)
from .drafts import Remembered, choices_of, chosen, of_rules, rules_draft, setup_of
from .rule_sets import (
    BASED_ON,
    OWN,
    RuleSet,
    choosing,
    in_force,
    kept_sets,
    of_set,
    own_set,
    presets,
    storing,
)
from .words import words

MOST_TO_LIST = 20  # an option with more values, which are always the same, is typed


def is_typed(option: Option) -> bool:
    return not option.depends_on and len(option.choices().values) > MOST_TO_LIST


def question(card: MenuCard, option: Option, settings: GameOptions) -> Element:
    """`settings` has the options that this one depends on."""
    # Until Python has settled the form, a changed rule is taken to be no preset's.
    also: list[Change] = [(of_rules(card, "preset"), OWN)]
    choices = option.choices_given(settings)
    path, name = chosen(card, option.name), f"option-{option.name}"
    if is_typed(option):
        control = number_field(path, int(choices.usual), int(choices.values[-1]), also, id=name)
    else:
        labels = [
            Alternative(value, option.value_labels.get(value, str(value)), also)
            for value in (*option.shorthands, *choices.values)
        ]
        control = choice(path, labels, choices.usual, id=name)
    return field(option.label, control)


def explained(option: Option, asked: Element, is_wrong: bool) -> Element:
    line = paragraph(option.explanation, kind="small")
    if is_wrong:
        choices: Choices = option.choices()
        allowed = common("setup.range", least=choices.values[0], most=choices.values[-1])
        line = paragraph(words("setup.number", allowed=allowed), kind="problem", role="alert")
    return group(asked, line, kind="question")


def mistyped(card: MenuCard, remembered: Remembered) -> list[Option]:
    choices = choices_of(card, remembered)
    return [
        option
        for option in filter(is_typed, card.game.options)
        if choices.get(option.name) not in (None, "")
        and option.choices().find(choices[option.name]) is None
    ]


def rule_sets(card: MenuCard, remembered: Remembered, is_settled: bool) -> list[Element]:
    kept = kept_sets(card, remembered)
    current = in_force(card, setup_of(card, remembered).options, remembered)
    alternatives = [
        Alternative(each.key, each.name or words("sets.unnamed"), choosing(card, each, is_kept))
        for sets, is_kept in ((presets(card), False), (kept, True))
        for each in sets
    ]
    if not current or not is_settled:
        alternatives.append(Alternative(OWN, words("setup.preset.own")))
    usual = current.key if current else OWN
    control = choice(of_rules(card, "preset"), alternatives, usual, is_settled, id="option-preset")
    read = button(
        describe({"name": "setup-rules", "card": card.id}), icon("print"), words("our-rules")
    )
    if current and current in kept:
        rest = [_naming(card, current), group(read, _send(card), kind="row start")]
    else:
        buttons = [read, *_ways_to_keep(card, remembered, kept)]
        rest = [group(*(buttons if is_settled else map(disabled, buttons)), kind="row start")]
    return [field(words("setup.preset"), control), group(*rest, kind="stack")]


def _naming(card: MenuCard, rule_set: RuleSet) -> Element:
    name = text_field(
        of_set(card, rule_set.key, "name"), words("sets.unnamed"), MAX_NAME_LENGTH, id="set-name"
    )
    # The rules stay in the form, so Keep undoes it.
    forget = tool(change((of_set(card, rule_set.key), None)), "remove", words("sets.remove"))
    return group(field(words("sets.name"), name), forget, kind="set-name")


def _send(card: MenuCard) -> Element:
    return button(
        describe({"name": "rules-link", "card": card.id}), icon("link"), words("sets.send")
    )


def _ways_to_keep(card: MenuCard, remembered: Remembered, kept: list[RuleSet]) -> list[Tagged]:
    new = own_set(card, "", choices_of(card, remembered))
    new = next((each for each in kept if each.key == new.key), new)  # it keeps its name
    ways = [button(change(*storing(card, new)), icon("save"), words("sets.keep"))]
    for old in kept:
        if old.key == rules_draft(card, remembered).get(BASED_ON):
            update = change(
                (of_set(card, old.key), None), *storing(card, new._replace(name=old.name))
            )
            label = words("sets.update", name=old.name or words("sets.unnamed"))
            ways.append(button(update, label))
    return ways
