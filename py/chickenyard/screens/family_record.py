"""The family's record: matches and wins by name, and the days played."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from functools import partial

from ..core.languages import Language
from ..core.messages import Composed, Text, say
from ..core.seats import CHICKENS, colour
from ..core.words import date, recognised
from ..games import GAMES
from ..presentation.actions import SaveFile, change, show
from ..presentation.elements import Dialog, Element
from ..presentation.screen import button, first, group, icon, paragraph, subheading, table
from ..presentation.slots import equals, note, setting
from ..storage import results
from ..storage.results import Line
from .drafts import Remembered
from .parts import body, dialog
from .scoresheet import kept_as_text
from .words import words

LATEST_DAYS = 14  # of the day's deals that are shown. The export has them all

Rows = Sequence[Sequence[Text]]


def family_record(remembered: Remembered) -> Dialog:
    lines = results.lines_in(remembered)
    matches = [line for line in lines if line["is_over"]]
    content: list[Element] = [paragraph(words("record.empty"))]
    if lines:
        days = len({line["date"] for line in lines})
        content = [paragraph(words("record.days", count=days))]
    for game in GAMES.values():
        if rows := _by_name([line for line in matches if line["game"] == game.name]):
            columns = [words("record.name"), words("record.matches"), words("record.wins")]
            content += [subheading(game.title), table(columns, rows)]
    if rows := _days(lines)[:LATEST_DAYS]:
        content += [subheading(words("daily.card")), table(_day_columns(), rows)]
    foot = [_buttons(lines)] if lines else []
    where = paragraph(words("record.where"), kind="small")
    shown = dialog(
        "record", words("record"), body(*content, where, scrolls=True), *foot, back=show("saved")
    )
    return {**shown, "settled_by": {"name": "record"}}


def _by_name(matches: list[Line]) -> Rows:
    played = Counter(name for line in matches for name in line["people"])
    return [
        [_name(name), str(count), str(sum(name in line["winners"] for line in matches))]
        for name, count in played.most_common()
    ]


def _name(stored: str) -> Text:
    return recognised(stored, map(colour, range(CHICKENS)))


def _day_columns() -> list[Text]:
    return [words(f"record.column.{name}") for name in ("day", "points", "par", "hints", "undos")]


def _days(lines: list[Line]) -> Rows:
    """The latest first."""
    tries = results.first_tries(lines)
    return [
        [date(day), *map(_cell, (each["points"], each["par"], each["hints"], each["undos"]))]
        for day, each in sorted(tries.items(), reverse=True)
    ]


def _cell(number: int | None) -> str:
    return "" if number is None else str(number)


def _buttons(lines: list[Line]) -> Element:
    export: SaveFile = {
        "do": "download",
        "file": {
            "save": Composed(partial(_exported, lines)),
            "file_name": "chicken-yard-record.csv",
        },
    }
    is_asking = note("clearing")
    clear = change((setting(results.SETTING), None), (is_asking, None))
    return first(
        group(
            paragraph(words("record.sure"), role="alert"),
            button(clear, icon("remove"), words("record.clear.yes")),
            button(change((is_asking, None)), words("record.clear.no"), kind="primary"),
            kind="row foot",
            when=[equals(is_asking, True)],
        ),
        group(
            button(export, icon("save"), words("record.export")),
            button(change((is_asking, True)), icon("remove"), words("record.clear")),
            kind="row foot",
        ),
    )


def _exported(lines: list[Line], language: Language) -> str:
    """CSV, with a row for each person in each game. Its mark tells a spreadsheet it is UTF-8."""
    heads = [words(f"record.column.{name}") for name in ("date", "game", "player", "won")]
    rows: list[Sequence[Text]] = [[*heads, *_day_columns()]]
    for line in lines:
        deal = (_days([line]) or [[""] * len(_day_columns())])[0]
        title = GAMES[line["game"]].title if line["game"] in GAMES else line["game"]
        for name in line["people"]:
            player, won = kept_as_text(say(_name(name), language)), int(name in line["winners"])
            rows.append([date(line["date"]), title, player, str(won), *deal])
    text = io.StringIO()
    csv.writer(text).writerows([say(cell, language) for cell in row] for row in rows)
    return "\ufeff" + text.getvalue()
