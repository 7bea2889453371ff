"""The set-up form, made from a game's declared options."""

from typing import get_args

from ...core.options import Group, settle_form
from ...core.seats import CHICKENS
from ...presentation.commands import SetupTopic, show
from ...presentation.elements import Dialog, Element
from ...presentation.screen import button, disabled, icon, paragraph, subheading
from ...storage.drafts import Draft
from ..parts import body, dialog, foot
from ..words import words
from . import house_rules
from .nests import nests


def form(draft: Draft, topic: SetupTopic) -> Dialog:
    card = draft.card
    room = int(settle_form(card.game.options, {**draft.choices, "players": CHICKENS})["players"])
    content = body(
        nests(draft, room, topic.get("picking")),
        subheading(words("setup.rules")),
        *house_rules.rule_sets(draft, topic.get("is_naming", False)),
        *_questions(draft),
    )
    wanted = draft.choices["players"]
    too_many = paragraph(words("setup.too-many", most=room), kind="problem", role="alert")
    embed = button(
        show({"name": "setup-embed", "card": card.id}), icon("embed"), words("setup.embed")
    )
    start = button(
        {"op": "new", "card": card.id}, icon("play"), words("setup.start"), kind="primary"
    )
    wrong = house_rules.mistyped(draft)
    return dialog(
        "setup",
        words("setup"),
        content,
        isinstance(wanted, int) and wanted > room and too_many,
        # The field that is wrong may be out of sight, so it is named beside Start.
        *(paragraph(words("setup.correct", question=each.label), kind="problem") for each in wrong),
        foot(not card.game.pad and embed, disabled(start) if wrong else start),
    )


def _questions(draft: Draft) -> list[Element]:
    options = draft.rules_card.game.options
    questions = []
    for name in get_args(Group):
        if asked := [each for each in options if each.is_house_rule and each.group == name]:
            questions.append(subheading(words(f"setup.group.{name}"), kind="topic"))
            questions += house_rules.questions(draft, asked)
    return questions
