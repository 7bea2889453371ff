"""Pieces that several screens share."""

from collections.abc import Sequence

from ..core.messages import Text
from ..presentation.actions import Action, describe
from ..presentation.elements import Dialog, Element
from ..presentation.screen import (
    Child,
    button,
    field,
    first,
    group,
    heading,
    icon,
    nodes,
    phrase,
    text_box,
    tool,
)
from ..presentation.slots import Condition, Slot, equals, fact, note, setting
from .words import words

CARD_SIZE = (300, 180)
POSTER_SIZE = (400, 300)  # of a position
IS_UNLOCKED = equals(setting("locked"), False)


def dialog(name: str, caption: Text, *children: Child, back: Action | None = None) -> Dialog:
    """`back` leads to the dialog that this one was opened from."""
    head = group(
        heading(caption), tool(back or {"do": "close"}, "close", words("close")), kind="head"
    )
    made: Dialog = {"id": name, "title": caption, "children": nodes([head, *children])}
    return {**made, "back": back} if back else made


def body(*children: Child, scrolls: bool = False) -> Element:
    """A dialog's. One that holds no control must say that it scrolls."""
    return group(*children, kind="body", scrolls=scrolls)


def save_button(*children: Child, when: Sequence[Condition] = ()) -> Element:
    """A sandbox drops downloads without a word, so there it gives a link."""
    sandboxed = [equals(fact("is_sandboxed"), True)]
    return first(
        button(describe({"name": "link"}), *children, words("save-file"), when=sandboxed),
        button({"do": "download"}, *children, words("save-file")),
        when=[*when, IS_UNLOCKED],
    )


def print_button() -> Element:
    is_free = [equals(fact("is_sandboxed"), False)]
    return button({"do": "print"}, icon("print"), words("print"), kind="primary", when=is_free)


def copy_box(name: str, label: Text, text: Text, *beside: Element) -> Element:
    outcomes: dict[str, Text] = {
        "copied": words("copy.copied"),
        "selected": words("copy.selected"),
    }
    outcome: Slot = {"path": note(name), "labels": outcomes}
    copy = button({"do": "copy", "field": name, "outcome": note(name)}, icon("copy"), words("copy"))
    row = group(*beside, copy, phrase(outcome, role="status"), kind="row start")
    return group(
        field(label, text_box(name, rows=3, fixed_text=text), kind="stack"), row, kind="stack"
    )
