"""Pieces that several screens share."""

from typing import Literal

from ..core.messages import Text
from ..presentation.actions import Action, BackUp, Copy
from ..presentation.elements import Dialog, Element
from ..presentation.screen import (
    Child,
    button,
    field,
    group,
    heading,
    icon,
    nodes,
    region,
    text_box,
    tool,
)
from ..storage import backups
from ..storage.facts import Facts
from .words import words

CARD_SIZE = (300, 180)
POSTER_SIZE = (400, 300)  # of a position


def dialog(name: str, caption: Text, *children: Child, back: Action | None = None) -> Dialog:
    """`back` leads to the dialog that this one was opened from."""
    head = group(
        heading(caption), tool(back or {"do": "close"}, "close", words("close")), kind="head"
    )
    made: Dialog = {"id": name, "title": caption, "children": nodes([head, *children])}
    return {**made, "back": back} if back else made


def body(*children: Child, scrolls: bool = False) -> Element:
    """The main part of a dialog. One that holds no control must say that it scrolls."""
    return group(*children, kind="body", scrolls=scrolls)


def foot(*children: Child) -> Element:
    return group(*children, kind="row foot")


def print_button(facts: Facts) -> Child:
    """A sandbox forbids printing, so there is none there."""
    control = button({"do": "print"}, icon("print"), words("print"), kind="primary")
    return not facts["is_sandboxed"] and control


def backup_button() -> Element:
    action: BackUp = {
        "do": "back-up",
        "header": {"format": backups.FORMAT, "version": backups.VERSION},
    }
    return button(action, icon("save"), words("backup"))


def copy_box(
    name: str, label: Text, text: Child, share_as: Literal["url", "text"] | None = None
) -> Element:
    """A text with a button to copy it. With `share_as`, another sends it to the share sheet."""
    copy: Copy = {
        "do": "copy",
        "field": name,
        "copied": words("copy.copied"),
        "selected": words("copy.selected"),
    }
    buttons = group(
        share_as
        and button(
            {**copy, "share_as": share_as}, icon("share"), words("link.share"), kind="primary"
        ),
        button(copy, icon("copy"), words("copy")),
        region(f"{name}-status", role="status"),
        kind="row start",
    )
    box = field(label, text_box(name, rows=3, fixed_text=text), kind="stack")
    return group(box, buttons, kind="stack")
