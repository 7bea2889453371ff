"""The Saved games dialog: all that is stored here, and opening a file or a link."""

from ..games.cards import all_cards
from ..presentation.elements import Dialog, Element
from ..presentation.screen import (
    button,
    field,
    file_picker,
    first,
    icon,
    item,
    listing,
    paragraph,
    phrase,
    records,
    strong,
    text_box,
    tool,
)
from ..presentation.slots import Slot, equals, note, record
from .parts import body, dialog
from .words import words


def saved() -> Dialog:
    picker = file_picker("file", {"do": "import", "field": "file"})
    problem: Slot = {"path": note("problem")}
    content = body(
        field(words("saved.file"), picker, kind="stack"),
        field(words("saved.paste"), text_box("pasted", rows=2), kind="stack"),
        button({"do": "import", "field": "pasted"}, icon("link"), words("saved.open-link")),
        paragraph(problem, id="open-error", kind="problem", role="alert"),
        listing(records([], _row()), id="saved-list"),
    )
    return dialog("saved", words("saved"), content)


def _row() -> Element:
    titles = {card.id: card.card.title for card in all_cards()}
    name: Slot = {"path": record("card"), "labels": titles, "fallback": words("saved.unknown")}
    time: Slot = {"path": record("time"), "is_date": True}
    moves: Slot = {"path": record("moves")}
    details = first(
        phrase(words("saved.set-aside"), kind="small", when=[equals(record("problem"), True)]),
        phrase(
            words("saved.finished", time=time), kind="small", when=[equals(record("over"), True)]
        ),
        phrase(words("saved.unfinished", moves=moves, time=time), kind="small"),
    )
    return item(
        paragraph(strong(name), details),
        button({"do": "resume"}, icon("play"), words("saved.open")),
        tool({"do": "download"}, "save", words("save-file")),
    )
