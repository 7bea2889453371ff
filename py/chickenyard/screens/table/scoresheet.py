"""A scoresheet: as a table, to print, and as text to paste."""

import re
from functools import lru_cache

from ...core.languages import Language
from ...core.messages import Composed, Text, say
from ...presentation.elements import Dialog, Element
from ...presentation.scene import Scoresheet
from ...presentation.screen import group, paragraph, table
from ...storage.facts import Facts
from ..parts import body, copy_box, dialog, foot, print_button
from ..words import words

Row = tuple[Text, ...]

_ISOLATES = re.compile("[\u2068\u2069]")


def scores(facts: Facts, game: Text, sheet: Scoresheet, undos: int) -> Dialog:
    def text(language: Language) -> str:
        """Tabs stand between the cells, since a spreadsheet takes those for columns."""
        rows = (sheet["columns"], *sheet["rows"])
        heads, *lines = ([say(cell, language) for cell in row] for row in rows)
        return "\n".join(map("\t".join, [map(kept_as_text, heads), *lines]))

    as_text = copy_box("sheet-text", words("scores.text"), Composed(text))
    content = body(
        paragraph(game), as_table(sheet, undos), group(as_text, kind="unprinted"), scrolls=True
    )
    return dialog("scores", words("scores"), content, foot(print_button(facts)))


def as_table(sheet: Scoresheet, undos: int) -> Element:
    caption = words("table.undos", count=undos) if undos else sheet.get("caption", "")
    return _table(tuple(sheet["columns"]), tuple(map(tuple, sheet["rows"])), caption)


@lru_cache(maxsize=2)  # it is large, and changes once a round
def _table(columns: Row, rows: tuple[Row, ...], caption: Text) -> Element:
    return table(columns, rows, caption)


def kept_as_text(name: str) -> str:
    """A spreadsheet would take `=1+1` for a formula, and `3-4` for a date."""
    text = _ISOLATES.sub("", name)
    return text if text[:1].isalpha() else f"'{text}"
