"""The set-up form: who plays on its first page, and the house rules on its second."""

from typing import get_args

from ...core.options import Group, most_players
from ...presentation.actions import go
from ...presentation.commands import HouseRulesTopic, SetupTopic, show
from ...presentation.elements import Dialog, Element
from ...presentation.screen import (
    Child,
    button,
    disabled,
    icon,
    paragraph,
    phrase,
    strong,
    subheading,
)
from ...storage.drafts import Draft
from ..parts import body, dialog, foot
from ..words import words
from . import house_rules
from .nests import nests


def players_page(draft: Draft, topic: SetupTopic) -> Dialog:
    to_rules = button(
        show({"name": "house-rules", "card": draft.card.id}),
        phrase(words("setup.rules.named"), " ", strong(house_rules.name_in_form(draft))),
        icon("next"),
        id="to-rules",
    )
    content = body(*nests(draft, topic), to_rules)
    start = _unless_mistyped(_start(draft), draft)
    return dialog("setup", draft.card.card.title, content, *_problems(draft), foot(start))


def rules_page(draft: Draft, topic: HouseRulesTopic) -> Dialog:
    content = body(*house_rules.rule_sets(draft, topic), *_questions(draft))
    if topic.get("is_for_pad"):
        use = go({"op": "change-rules", "to": "form"})
        way_on = button(use, words("setup.use"), kind="primary", is_guarded=True)
        buttons = foot(_unless_mistyped(way_on, draft))
        return dialog("house-rules", words("setup.rules"), content, *_problems(draft), buttons)
    back = show({"name": "setup", "card": draft.card.id})
    buttons = foot(
        button(back, icon("back"), words("table.players"), kind="back"),
        _unless_mistyped(_start(draft), draft),
    )
    return dialog(
        "house-rules", words("setup.rules"), content, *_problems(draft), buttons, back=back
    )


def _start(draft: Draft) -> Element:
    return button(
        {"op": "new", "card": draft.card.id},
        icon("play"),
        words("setup.start"),
        kind="primary",
        is_guarded=True,
    )


def _unless_mistyped(way_on: Element, draft: Draft) -> Element:
    return disabled(way_on) if house_rules.mistyped(draft) else way_on


def _problems(draft: Draft) -> list[Child]:
    wanted, room = draft.choices["players"], most_players(draft.card.game.options, draft.choices)
    too_many = paragraph(words("setup.too-many", most=room), kind="problem", role="alert")
    # The field that is wrong may be out of sight, so it is named beside Start.
    wrong = (
        paragraph(words("setup.correct", question=each.label), kind="problem")
        for each in house_rules.mistyped(draft)
    )
    return [isinstance(wanted, int) and wanted > room and too_many, *wrong]


def _questions(draft: Draft) -> list[Element]:
    options = [each for each in draft.rules_card.game.options if each.is_house_rule]
    shown: list[Element] = []
    for name in get_args(Group):
        if asked := house_rules.questions(draft, [each for each in options if each.group == name]):
            shown += [subheading(words(f"setup.group.{name}"), kind="topic"), *asked]
    return shown
