"""The dialogs behind a table's buttons."""

from ..core.messages import Text
from ..presentation.actions import Action, again, describe, show
from ..presentation.elements import Dialog
from ..presentation.screen import (
    button,
    disabled,
    group,
    icon,
    item,
    listing,
    paragraph,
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
    is_game = [equals(shown("flags", "form"), False)]
    buttons = group(
        button(show("scores"), icon("score"), words("scores"), when=has_scores),
        button(
            describe({"name": "log"}),
            icon("log"),
            words("log"),
            when=[equals(shown("has_log"), True)],
        ),
        button(
            describe({"name": "review"}),
            icon("hint"),
            words("review.last"),
            when=[equals(shown("can_review"), True)],
        ),
        button(describe({"name": "rules"}), icon("print"), words("our-rules")),
        button(again("same"), icon("again"), words("more.same-deal"), when=is_over + is_game),
        full_window,
        button(describe({"name": "link"}), icon("link"), words("more.share")),
        button({"do": "download"}, icon("save"), words("save-file"), when=is_free),
        button(show("saved"), icon("open"), words("more.open")),
        button(describe({"name": "embed"}), icon("embed"), words("embed"), when=is_free + is_game),
        button(show("settings"), icon("settings"), words("settings")),
        button(show("parents"), icon("lock"), words("parents"), when=is_game),
        kind="body stack",
    )
    return {**dialog("extras", words("more"), buttons), "settled_by": {"name": "more"}}


def log(moves: list[Text]) -> Dialog:
    latest_first = listing(*map(item, reversed(moves)), id="log-list")
    return dialog(
        "log",
        words("log"),
        body(paragraph(words("log.order"), kind="small"), latest_first, scrolls=True),
    )
