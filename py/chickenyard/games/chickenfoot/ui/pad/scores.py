"""The scores so far: the totals, the sheet to correct, and the sheet to print."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from .....core.messages import Text
from .....core.seats import Player
from .....core.words import all_of
from .....presentation.chickens import bird
from .....presentation.commands import act, show
from .....presentation.elements import Element
from .....presentation.names import short_name
from .....presentation.scene import Scoresheet, art, coat
from .....presentation.screen import (
    Child,
    button,
    group,
    icon,
    item,
    listing,
    paragraph,
    phrase,
    picture,
    strong,
    table,
)
from ...rules.pad.entries import may_stop
from ...rules.pad.sheet import START, Cell, Sheet
from ...words import words as game_words
from .form_state import CELL, cell_name, edit
from .scoring import row_name
from .words import words

T = TypeVar("T")


def totals(sheet: Sheet, players: Sequence[Player]) -> Element:
    leaders, cell = sheet.leaders, sheet.next_cell
    cup = phrase(picture([art("trophy")]), kind="cup", role="img", label=words("leads"))
    items = []
    for index, (person, player) in enumerate(zip(sheet.people, players, strict=True)):
        kinds = {"leader": index in leaders, "gone": person.has_left, coat(player.chicken): True}
        items.append(
            item(
                picture([bird(player.chicken)]),
                short_name(player.name, [each.name for each in players]),
                strong(str(person.total)),
                phrase(words("people.left") if person.has_left else "", kind="unseen"),
                *([cup] if index in leaders else []),
                kind=" ".join(kind for kind in kinds if kinds[kind]),
                is_current=bool(cell and cell.person == index),
            )
        )
    return listing(*items, id="pad-totals", label=words("totals"))


def to_correct(sheet: Sheet, players: Sequence[Player]) -> list[Element]:
    def correctable(cell: Cell, points: str) -> Child:
        label = words(
            "sheet.cell",
            name=players[cell.person].name,
            row=row_name(cell.row),
            points=points or words("sheet.empty"),
        )
        return button(edit(CELL, cell_name(cell)), points, label=label)

    has_missed = any(person.has_missed for person in sheet.people)
    last_row = sheet.last_scored_round + (sheet.is_between_rounds and not sheet.is_over)
    buttons: list[Element] = [button(show({"name": "scores"}), icon("print"), words("sheet.print"))]
    if sheet.is_stopped:
        buttons.append(button(act("resume"), words("sheet.resume"), is_guarded=True))
    elif may_stop(sheet) and not sheet.is_over:
        buttons.append(button(act("stop"), words("sheet.stop"), is_guarded=True))
    return [
        group(table(_columns(players), _rows(sheet, last_row, correctable)), id="pad-sheet"),
        paragraph(words("sheet.help"), kind="small"),
        paragraph(words("sheet.missed") if has_missed else "", kind="small"),
        group(*buttons, kind="row"),
    ]


def to_print(sheet: Sheet, players: Sequence[Player]) -> Scoresheet:
    rows = _rows(sheet, sheet.last_scored_round, lambda _cell, points: points)
    printed: Scoresheet = {"columns": _columns(players), "rows": rows}
    if leaders := [players[index].name for index in sheet.leaders]:
        names, count = all_of(leaders), len(leaders)
        won = game_words("victory", names=names, count=count)
        printed["caption"] = won if sheet.is_over else words("sheet.leader", names=names)
    return printed


def _columns(players: Sequence[Player]) -> list[Text]:
    return [game_words("sheet.round"), *(player.name for player in players)]


def _rows(sheet: Sheet, last_row: int, shown: Callable[[Cell, str], T]) -> list[list[T | Text]]:
    rows: list[list[T | Text]] = []
    for row in range(min(last_row, sheet.rounds) + 1):
        if any(person.has_cell(row) for person in sheet.people):
            cells = (
                shown(Cell(row, index), str(person.scores.get(row, "")))
                if person.may_score(row)
                else (words("people.left") if person.has_left and row > person.first_round else "")
                for index, person in enumerate(sheet.people)
            )
            rows.append([words("sheet.start") if row == START else str(row), *cells])
    return [*rows, [game_words("sheet.total"), *(str(person.total) for person in sheet.people)]]
