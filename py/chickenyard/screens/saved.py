"""The Saved games dialog: all that is stored here, and opening a file or a link."""

from ..games.cards import all_cards
from ..presentation.screen import (
    Dialog,
    Element,
    FilePicker,
    TextBox,
    block,
    button,
    field,
    first,
    icon,
    paragraph,
    phrase,
    records,
    tool,
)
from ..presentation.slots import Slot, equals, note, record
from .parts import body, dialog
from .words import words


def saved() -> Dialog:
    picker: FilePicker = {
        "type": "file-picker",
        "id": "file",
        "action": {"do": "import", "field": "file"},
    }
    pasted: TextBox = {"type": "text-box", "id": "pasted", "rows": 2}
    problem: Slot = {"path": note("problem")}
    content = body(
        field(words("saved.file"), picker, kind="stack"),
        field(words("saved.paste"), pasted, kind="stack"),
        button({"do": "import", "field": "pasted"}, icon("link"), words("saved.open-link")),
        paragraph(problem, id="open-error", kind="problem", role="alert"),
        block("list", records([], _row()), id="saved-list"),
    )
    return dialog("saved", words("saved"), content)


def _row() -> Element:
    titles = {card.id: card.card.title for card in all_cards()}
    title: Slot = {"path": record("card"), "labels": titles, "fallback": words("saved.unknown")}
    time: Slot = {"path": record("time"), "is_date": True}
    moves: Slot = {"path": record("moves")}
    details = first(
        phrase(words("saved.set-aside"), kind="small", when=[equals(record("problem"), True)]),
        phrase(
            words("saved.finished", time=time), kind="small", when=[equals(record("over"), True)]
        ),
        phrase(words("saved.unfinished", moves=moves, time=time), kind="small"),
    )
    return block(
        "item",
        paragraph(block("strong", title), details),
        button({"do": "resume"}, icon("play"), words("saved.open")),
        tool({"do": "download"}, "save", words("save-file")),
    )
