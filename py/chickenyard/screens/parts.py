"""Pieces that several screens share."""

from typing import Unpack

from ..core.messages import Words
from ..presentation.actions import describe
from ..presentation.screen import (
    Child,
    Dialog,
    Element,
    Traits,
    block,
    button,
    first,
    group,
    nodes,
    tool,
)
from ..presentation.slots import equals, fact
from .words import words

CARD_SIZE = (300, 180)


def dialog(name: str, title: Words, *children: Child) -> Dialog:
    head = group(
        block("heading", title), tool({"do": "close"}, "close", words("close")), kind="head"
    )
    return {"id": name, "title": title, "children": nodes([head, *children])}


def body(*children: Child, scrolls: bool = False) -> Element:
    """A dialog's. One that holds no control must say that it scrolls."""
    return group(*children, kind="body", scrolls=scrolls)


def save_button(*children: Child, **traits: Unpack[Traits]) -> Element:
    """A sandbox drops downloads without a word, so there it gives a link."""
    sandboxed = [equals(fact("is_sandboxed"), True)]
    return first(
        button(describe({"name": "link"}), *children, words("save-file"), when=sandboxed),
        button({"do": "download"}, *children, words("save-file")),
        **traits,
    )
