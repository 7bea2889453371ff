"""The house rules in the set-up form: the presets and the family's sets, and each question."""

from collections.abc import Iterable

from ...core.messages import Text
from ...core.options import GameOptions, Option, settle_form, spelled
from ...core.seats import MAX_NAME_LENGTH
from ...core.words import words as common
from ...presentation.commands import ChooseOption, HouseRulesTopic, NameRules, UseRules, show
from ...presentation.elements import Element
from ...presentation.screen import (
    button,
    choice,
    field,
    group,
    icon,
    number_field,
    paragraph,
    text_field,
    tool,
)
from ...storage.drafts import Draft
from ...storage.rule_sets import BASED_ON, OWN, RuleSet, RuleSets
from ..words import words

MOST_TO_LIST = 20  # an option with more values, which are always the same, is typed


def is_typed(option: Option) -> bool:
    return not option.depends_on and len(option.choices().values) > MOST_TO_LIST


def mistyped(draft: Draft) -> list[Option]:
    choices = draft.choices
    return [each for each in draft.card.game.options if _is_mistyped(each, choices[each.name])]


def _is_mistyped(option: Option, chosen: object) -> bool:
    return is_typed(option) and chosen not in (None, "") and option.choices().find(chosen) is None


def questions(draft: Draft, options: Iterable[Option]) -> list[Element]:
    """A question that has only one answer is not asked."""
    choices = draft.choices
    values = settle_form(draft.rules_card.game.options, choices)
    return [
        _question(draft.card.id, each, choices[each.name], values)
        for each in options
        if len(each.choices_given(values).values) > 1
    ]


def _question(card: str, option: Option, chosen: object, values: GameOptions) -> Element:
    command = ChooseOption(op="choose-option", card=card, option=option.name, value="")
    allowed, name = option.choices_given(values), f"option-{option.name}"
    line = paragraph(option.explanation, kind="small")
    if is_typed(option):
        # The usual number is only a placeholder, so that whatever is typed stands alone.
        typed = "" if chosen in (None, allowed.usual) else str(chosen)
        control = number_field(command, typed, str(allowed.usual), id=name)
        if _is_mistyped(option, chosen):
            span = common("setup.range", least=allowed.values[0], most=allowed.values[-1])
            line = paragraph(words("setup.number", allowed=span), kind="problem", role="alert")
    else:
        labels: dict[str, Text] = {}
        if "players" in option.depends_on:
            labels[""] = words("setup.by-players", number=allowed.usual)
        for value in (*option.shorthands, *allowed.values):
            labels[spelled(value)] = option.label_of(value)
        shown = "" if "" in labels else spelled(allowed.usual)
        if option.resolve(chosen, allowed) is not None:
            shown = str(chosen).lower()
        control = choice(command, labels, shown, id=name)
    return group(field(option.label, control), line, kind="question")


def name_in_form(draft: Draft) -> Text:
    current = RuleSets(draft).in_form
    return _name(current) if current else words("setup.preset.own")


def rule_sets(draft: Draft, topic: HouseRulesTopic) -> list[Element]:
    card, sets = draft.card.id, RuleSets(draft)
    current = sets.in_form
    labels = {each.key: _name(each) for each in (*sets.presets, *sets.kept)}
    if not current:
        labels[OWN] = words("setup.preset.own")
    choose = UseRules(op="choose-rules", card=card, value="")
    control = choice(choose, labels, current.key if current else OWN, id="option-preset")
    read = button(show({**topic, "name": "rules-to-print"}), icon("print"), words("our-rules"))
    if current and current in sets.kept:
        send = button(show({**topic, "name": "rules-link"}), icon("share"), words("link.share"))
        naming = _naming(card, current, topic.get("is_naming", False))
        rest = [naming, group(read, send, kind="row start")]
        if draft.device.facts["is_unsaved"]:
            rest.append(paragraph(words("unsaved"), kind="problem", role="alert"))
    else:
        rest = [group(read, *_ways_to_keep(draft, sets), kind="row start")]
    return [field(words("setup.preset"), control), group(*rest, kind="stack")]


def _name(rule_set: RuleSet) -> Text:
    return rule_set.name or words("sets.unnamed")


def _naming(card: str, rule_set: RuleSet, takes_focus: bool) -> Element:
    rename = NameRules(op="name-rules", card=card, key=rule_set.key, value="")
    name = text_field(
        rename,
        str(rule_set.name),
        words("sets.unnamed"),
        MAX_NAME_LENGTH,
        id="set-name",
        takes_focus=takes_focus,
    )
    # The rules stay in the form, so Keep undoes this.
    forget = UseRules(op="forget-rules", card=card, value=rule_set.key)
    return group(
        field(words("sets.name"), name, kind="stack"),
        tool(forget, "remove", words("sets.remove")),
        kind="set-name",
    )


def _ways_to_keep(draft: Draft, sets: RuleSets) -> list[Element]:
    keep = UseRules(op="keep-rules", card=draft.card.id, value="")
    ways = [button(keep, icon("save"), words("sets.keep"))]
    if old := sets.named(draft.rules_field(BASED_ON)):
        ways.append(button({**keep, "value": old.key}, words("sets.update", name=_name(old))))
    return ways
