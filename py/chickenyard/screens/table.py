"""The frame around a table. Its regions are filled by the board, and by `panels.py`."""

from ..presentation.actions import change, describe, show
from ..presentation.elements import Element, Tagged
from ..presentation.scene import COUNTS, PILE, coat
from ..presentation.screen import (
    FORM,
    disabled,
    first,
    group,
    listing,
    panel,
    paragraph,
    phrase,
    region,
    screen,
    title,
    tool,
)
from ..presentation.slots import Slot, equals, fact, setting, shown
from .parents import bedtime, padlock
from .parts import IS_UNLOCKED, save_button
from .words import words

CONFETTI = 30


def frame() -> Element:
    name: Slot = {"path": shown("title")}
    is_unsaved = [equals(fact("is_unsaved"), True)]
    return screen(
        title(name, kind="unseen"),
        _bar(),
        group(
            group(
                group(
                    paragraph(words("table.unsaved")), save_button(), id="unsaved", when=is_unsaved
                ),
                group(panel("keeping"), id="keeping"),
                id="kept",
                role="status",
            ),
            listing(panel("counted"), id="counts", when=[equals(setting(COUNTS), True)]),
            id="above",
        ),
        region("seats", is_list=True, label=words("table.players")),
        group(panel("curtain-button"), id="curtain"),
        region("running-scores", role="group", label=words("table.scores"), scrolls=True),
        group(
            region(PILE, is_decoration=True),
            region("lens", role="group", label=words("table.board")),
            group(*(phrase(kind=coat(flake % 6)) for flake in range(CONFETTI)), id="confetti"),
            region("callout", is_decoration=True),
            tool({"do": "fit", "shows_all": True}, "fit", words("table.fit"), id="fit"),
            tool({"do": "fit", "shows_all": False}, "follow", words("table.follow"), id="follow"),
            id="stage",
        ),
        group(
            region("spotlight", is_decoration=True),
            group(region("words"), region("toast", role="status"), id="speech"),
            group(panel("offer-buttons"), id="actions"),
            group(panel("ending-buttons"), id="ending"),
            id="say",
        ),
        group(
            region("strip", role="group", label=words("table.strip")),
            group(panel("drop-curtain")),
            _at_rest(tool({"do": "undo"}, "undo", words("table.undo"), id="undo"), "can_undo"),
            _at_rest(tool({"do": "hint"}, "hint", words("table.hint"), id="hint"), "can_hint"),
            tool({"do": "sort"}, "sort", words("table.sort"), id="sort"),
            id="tools",
        ),
        group(
            region("hand", role="group", label=words("table.hand")),
            region("sheet", role="group", label=words("table.sheet"), scrolls=True),
            id="tray",
        ),
        group(panel(FORM), id="form", when=[equals(shown("flags", "form"), True)]),
        bedtime(),
        id="table",
        kind="screen",
    )


def _bar() -> Element:
    muted = setting("muted")
    is_muted = [equals(muted, True)]
    mute = first(
        tool(change((muted, False)), "muted", words("table.mute"), is_pressed=True, when=is_muted),
        tool(change((muted, True)), "sound", words("table.mute"), is_pressed=False),
    )
    tools = group(
        mute,
        tool(describe({"name": "lessons"}), "help", words("lessons")),
        tool(show("more"), "more", words("table.more")),
        kind="bar-tools",
        when=[IS_UNLOCKED],
    )
    return group(
        tool(
            {"do": "menu"},
            "home",
            words("menu"),
            when=[IS_UNLOCKED, equals(shown("flags", "puzzle"), False, None)],
        ),
        region("facts", is_list=True),
        first(tools, padlock()),
        id="bar",
    )


def _at_rest(control: Tagged, allowed: str) -> Element:
    when = [equals(fact("state"), "your-move", "over"), equals(shown(allowed), True)]
    return first(first(control, when=when), disabled(control))
