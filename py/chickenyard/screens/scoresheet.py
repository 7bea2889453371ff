"""A scoresheet: as a table, to print, and as text to paste."""

import re
from functools import lru_cache

from ..core.languages import Language
from ..core.messages import Composed, Text, say
from ..presentation.elements import Dialog, Element
from ..presentation.screen import group, panel, paragraph, table
from ..presentation.slots import Slot, shown
from .parts import body, copy_box, dialog, print_button
from .words import words

Row = tuple[Text, ...]

_ISOLATES = re.compile("[\u2068\u2069]")


def scores() -> Dialog:
    game: Slot = {"path": shown("title")}
    content = body(
        paragraph(game),
        panel("scoresheet"),
        group(panel("scoresheet-text"), kind="unprinted"),
        scrolls=True,
    )
    return dialog("scores", words("scores"), content, group(print_button(), kind="row foot"))


@lru_cache(maxsize=2)  # it is large, and changes once a round
def as_table(columns: Row, rows: tuple[Row, ...], caption: Text) -> Element:
    return table(columns, rows, caption)


@lru_cache(maxsize=2)
def as_text(columns: Row, rows: tuple[Row, ...]) -> Element:
    """With tabs between the cells, which a spreadsheet takes for columns."""

    def text(language: Language) -> str:
        heads, *lines = ([say(cell, language) for cell in row] for row in (columns, *rows))
        return "\n".join(map("\t".join, [map(kept_as_text, heads), *lines]))

    return copy_box("sheet-text", words("scores.text"), Composed(text))


def kept_as_text(name: str) -> str:
    """A spreadsheet would take `=1+1` for a formula, and `3-4` for a date."""
    text = _ISOLATES.sub("", name)
    return text if text[:1].isalpha() else f"'{text}"
