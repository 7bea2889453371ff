"""Pieces that several screens share."""

from collections.abc import Sequence

from ..core.messages import Words
from ..presentation.actions import describe
from ..presentation.elements import Dialog, Element
from ..presentation.screen import (
    Child,
    button,
    first,
    group,
    heading,
    nodes,
    tool,
)
from ..presentation.slots import Condition, equals, fact, setting
from .words import words

CARD_SIZE = (300, 180)
IS_UNLOCKED = equals(setting("locked"), False)


def dialog(name: str, caption: Words, *children: Child) -> Dialog:
    head = group(heading(caption), tool({"do": "close"}, "close", words("close")), kind="head")
    return {"id": name, "title": caption, "children": nodes([head, *children])}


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
