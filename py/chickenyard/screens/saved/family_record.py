"""The family's record: matches and wins by name, and the days played."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from ...core.languages import Language
from ...core.messages import Composed, Text, say
from ...core.seats import CHICKENS, colour
from ...core.words import date, recognised
from ...games import GAMES, PADS
from ...games.cards import card_named
from ...games.definition import GameDefinition
from ...presentation.actions import DownloadText
from ...presentation.commands import show
from ...presentation.elements import Dialog, Element
from ...presentation.screen import Child, button, icon, paragraph, subheading, table
from ...storage.device import Device
from ...storage.results import GameResult, first_tries, in_order, person_key
from ..parts import body, dialog, foot
from ..table.scoresheet import kept_as_text
from ..words import words

LATEST_DAYS = 14  # of the day's deals that are shown. The export has them all

Rows = Sequence[Sequence[Text]]


def family_record(device: Device, is_clearing: bool) -> Dialog:
    results = in_order(device.results.entries.values())
    matches = [result for result in results if result["is_over"]]
    content: list[Element] = [paragraph(words("record.empty"))]
    if results:
        days = {result["date"] for result in results} | set(map(_last_date, results))
        content = [paragraph(words("record.days", count=len(days)))]
    for game in GAMES.values():
        if rows := _by_person([match for match in matches if game_of(match) is game]):
            columns = [words("record.name"), words("record.matches"), words("record.wins")]
            content += [subheading(game.title), table(columns, rows)]
    if deals := _days(results)[:LATEST_DAYS]:
        content += [subheading(words("daily.card")), table(_day_columns(), deals)]
    where = paragraph(words("record.where"), kind="small")
    if device.facts["is_unsaved"]:
        where = paragraph(words("unsaved"), kind="problem")
    buttons = _asking() if is_clearing else _buttons(results)
    return dialog(
        "record",
        words("record"),
        body(*content, where, scrolls=True),
        bool(results) and buttons,
    )


def game_of(result: GameResult) -> GameDefinition[Any] | None:
    """An evening on the score pad counts as a match of the game that it has scored."""
    if (scored := PADS.get(result["game"])) and scored.pad:
        return card_named(scored.pad.rules_card).game
    return GAMES.get(result["game"])


def _last_date(result: GameResult) -> str:
    return result.get("last_date", result["date"])


def _by_person(matches: list[GameResult]) -> list[list[Child]]:
    """A person is named as they were first typed."""
    names: dict[str, str] = {}
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for match in matches:
        for name in match["people"]:
            names.setdefault(person_key(name), name)
        played.update(dict.fromkeys(map(person_key, match["people"]), 1))
        won.update(set(map(person_key, match["winners"])))
    return [[_way_to(names[key]), str(count), str(won[key])] for key, count in played.most_common()]


def _way_to(name: str) -> Element:
    return button(show({"name": "person", "person": name}), shown_name(name), icon("next"))


def shown_name(stored: str) -> Text:
    return recognised(stored, map(colour, range(CHICKENS)))


def _day_columns() -> list[Text]:
    return [words(f"record.column.{name}") for name in ("day", "points", "par", "hints", "undos")]


def _days(results: list[GameResult]) -> Rows:
    """A row for each day's deal, the latest first."""
    return [
        [date(day), *map(_cell, (each["points"], each["par"], each["hints"], each["undos"]))]
        for day, each in sorted(first_tries(results).items(), reverse=True)
    ]


def _cell(number: int | None) -> str:
    return "" if number is None else str(number)


def _asking() -> Element:
    return foot(
        paragraph(words("record.sure"), role="alert"),
        button({"op": "clear-record"}, icon("remove"), words("record.clear.yes"), is_guarded=True),
        button(show({"name": "record"}), words("record.clear.no"), kind="primary"),
    )


def _buttons(results: list[GameResult]) -> Element:
    text = Composed(partial(_exported, results))
    export = DownloadText(do="download-text", text=text, file_name="chicken-yard-record.csv")
    return foot(
        button(export, icon("save"), words("record.export")),
        button(
            show({"name": "record", "is_clearing": True}), icon("remove"), words("record.clear")
        ),
    )


def _exported(results: list[GameResult], language: Language) -> str:
    """CSV, with a row for each person in each game. Its mark tells a spreadsheet it is UTF-8."""
    heads = [words(f"record.column.{name}") for name in ("date", "game", "player", "won")]
    rows: list[Sequence[Text]] = [[*heads, *_day_columns()]]
    names: dict[str, str] = {}
    for result in results:
        deal = (_days([result]) or [[""] * len(_day_columns())])[0]
        game = (GAMES | PADS).get(result["game"])
        title = game.title if game else result["game"]
        for typed in result["people"]:
            name = say(shown_name(names.setdefault(person_key(typed), typed)), language)
            won = int(typed in result["winners"])
            rows.append([date(result["date"]), title, kept_as_text(name), str(won), *deal])
    text = io.StringIO()
    csv.writer(text).writerows([say(cell, language) for cell in row] for row in rows)
    return "\ufeff" + text.getvalue()
