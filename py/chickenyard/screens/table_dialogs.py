"""The dialogs behind a table's buttons."""

from ..core.messages import Words
from ..presentation.actions import Action, again, describe, show
from ..presentation.elements import Dialog
from ..presentation.scene import Lesson
from ..presentation.screen import (
    button,
    disabled,
    group,
    icon,
    item,
    listing,
    panel,
    paragraph,
    picture,
)
from ..presentation.slots import equals, fact, shown
from .parts import body, dialog
from .words import words


def more(window_address: str | None = None) -> Dialog:
    """A window opens only during the tap, so its address has to be here before that."""
    action: Action = {
        "do": "open-window",
        "address": window_address or "",
        "otherwise": {"name": "link"},
    }
    is_framed = [equals(fact("is_framed"), True)]
    full_window = button(action, icon("fit"), words("more.full-window"), when=is_framed)
    if window_address is None:
        full_window = disabled(full_window)
    has_scores = [equals(shown("has_scores"), True)]
    is_over = [equals(shown("state"), "over")]
    is_free = [equals(fact("is_sandboxed"), False)]
    buttons = group(
        button(show("scores"), icon("score"), words("scores"), when=has_scores),
        button(
            describe({"name": "log"}),
            icon("log"),
            words("log"),
            when=[equals(shown("has_log"), True)],
        ),
        button(again("same"), icon("again"), words("more.same-deal"), when=is_over),
        full_window,
        button(describe({"name": "link"}), icon("link"), words("more.share")),
        button({"do": "download"}, icon("save"), words("save-file"), when=is_free),
        button(show("saved"), icon("open"), words("more.open")),
        button(describe({"name": "embed"}), icon("embed"), words("embed"), when=is_free),
        button(show("settings"), icon("settings"), words("settings")),
        button(show("parents"), icon("lock"), words("parents")),
        kind="body stack",
    )
    return {**dialog("extras", words("more"), buttons), "settled_by": {"name": "more"}}


def lessons(steps: list[Lesson]) -> Dialog:
    rows = (
        group(picture(step["picture"], (300, 120)), paragraph(step["text"]), kind="lesson")
        for step in steps
    )
    return dialog("lessons", words("lessons"), body(*rows, scrolls=True))


def log(moves: list[Words]) -> Dialog:
    latest_first = listing(*map(item, reversed(moves)), id="log-list")
    return dialog(
        "log",
        words("log"),
        body(paragraph(words("log.order"), kind="small"), latest_first, scrolls=True),
    )


def scores() -> Dialog:
    return dialog("scores", words("scores"), body(panel("scoresheet"), scrolls=True))
