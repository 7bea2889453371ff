"""The frame around a table. Its regions are filled by the board, and by `panels.py`."""

from ..presentation.actions import describe, show
from ..presentation.screen import (
    Button,
    Element,
    block,
    first,
    group,
    icon,
    paragraph,
    region,
    tool,
)
from ..presentation.slots import Slot, equals, fact, setting, shown
from .parts import save_button
from .words import words


def frame() -> Element:
    title: Slot = {"path": shown("title")}
    is_unsaved = [equals(fact("is_unsaved"), True)]
    return block(
        "screen",
        block("title", title, kind="unseen"),
        _bar(),
        paragraph(
            words("table.unsaved"),
            " ",
            save_button(),
            id="unsaved",
            kind="small",
            role="status",
            when=is_unsaved,
        ),
        region("seats", "list", label=words("table.players")),
        region("running-scores", role="group", label=words("table.scores"), scrolls=True),
        group(
            region("lens", role="group", label=words("table.board")),
            tool({"do": "fit"}, "fit", words("table.fit"), id="fit"),
            region("toast", role="status"),
            id="stage",
        ),
        group(
            region("spotlight", is_decoration=True),
            region("words"),
            region("actions"),
            region("ending"),
            id="say",
        ),
        group(
            region("strip", role="group", label=words("table.strip")),
            _at_rest(tool({"do": "undo"}, "undo", words("table.undo"), id="undo"), "can_undo"),
            _at_rest(tool({"do": "hint"}, "hint", words("table.hint"), id="hint"), "can_hint"),
            tool({"do": "sort"}, "sort", words("table.sort"), id="sort"),
            id="tools",
        ),
        group(
            region("hand", role="group", label=words("table.hand")),
            region("curtain"),
            region("sheet", role="group", label=words("table.sheet"), scrolls=True),
            id="tray",
        ),
        id="table",
        kind="screen",
    )


def _bar() -> Element:
    is_muted = [equals(setting("muted"), True)]
    mute = tool({"do": "toggle", "path": setting("muted")}, "sound", words("table.mute"))
    mute["children"] = [first(icon("muted", when=is_muted), icon("sound"))]
    mute["pressed_when"] = is_muted
    return group(
        tool({"do": "menu"}, "home", words("menu")),
        region("facts", "list"),
        mute,
        tool(describe({"name": "lessons"}), "help", words("lessons")),
        tool(show("more"), "more", words("table.more")),
        id="bar",
    )


def _at_rest(control: Button, allowed: str) -> Button:
    is_at_rest = equals(fact("state"), "your-move", "over")
    return {**control, "enabled_when": [is_at_rest, equals(shown(allowed), True)]}
