"""Entering one player's score: on the keypad, or by tapping the tiles that they have left."""

from collections.abc import Sequence
from functools import cache

from .....core.messages import Text
from .....core.seats import Player
from .....presentation.commands import act
from .....presentation.elements import Element
from .....presentation.screen import (
    button,
    group,
    icon,
    paragraph,
    phrase,
    picture,
    player_name,
    strong,
    tool,
)
from ....definition import FormState
from ...rules.pad.sheet import START, Cell, Sheet
from ...rules.tiles import Tile, full_set
from .. import faces
from .form_state import (
    CELL,
    COUNT,
    DIGIT,
    ENTER,
    ERASE,
    POINTS,
    TILE,
    TYPED,
    cell_in_hand,
    corrected_cell,
    edit,
    tapped_points,
)
from .words import words


def row_name(row: int) -> Text:
    return words("row.start") if row == START else words("row", round=row)


def keypad(sheet: Sheet, players: Sequence[Player], state: FormState) -> list[Element]:
    typed = str(state.get(TYPED, ""))
    erase = button(edit(ERASE), icon("erase"), label=words("erase"), key="Backspace")
    # Enter is never disabled, since a quick finger is there before the digit has been drawn.
    enter = button(act(ENTER), words("enter"), kind="primary" if typed else "", takes_focus=True)
    return [
        _whose(sheet, players, state, typed),
        _questions(sheet, state),
        group(*map(_key, "123456789"), erase, _key("0"), enter, id="keys"),
    ]


def counting(sheet: Sheet, players: Sequence[Player], state: FormState) -> list[Element]:
    rules = sheet.rules(1)
    tiles = full_set(rules.domino_set)[::-1]
    rows = (
        group(*(_tile_button(tile, str(tile) in state) for tile in tiles if tile.high == high))
        for high in range(rules.domino_set, -1, -1)
    )
    ends = [button(act(COUNT), words("enter"), kind="primary", takes_focus=True)]
    if not any(str(tile) in state for tile in tiles):
        ends = [button(act(COUNT), words("tiles.none"), is_guarded=True)]
        if points := rules.out_on_double:
            label = words("tiles.double", points=points)
            ends.append(button(act(f"{POINTS} {points}"), label, is_guarded=True))
    return [
        _whose(sheet, players, state, str(tapped_points(sheet, state))),
        _questions(sheet, state),
        group(*rows, id="tiles", role="group", label=words("tiles")),
        group(*ends, kind="row wide"),
    ]


@cache
def _tile_button(tile: Tile, is_tapped: bool) -> Element:
    return button(edit(TILE, str(tile)), _lying(tile), label=tile.spoken, is_pressed=is_tapped)


def _lying(tile: Tile) -> Element:
    return picture(faces.lying(*tile), (2 * faces.HALF + 6, faces.HALF + 8))


def _key(digit: str) -> Element:
    return button(edit(DIGIT, digit), digit, key=digit)


def _whose(sheet: Sheet, players: Sequence[Player], state: FormState, points: str) -> Element:
    row, person = cell_in_hand(sheet, state) or Cell(1, 0)
    return group(
        corrected_cell(sheet, state) and tool(edit(CELL), "close", words("cancel")),
        paragraph(player_name(players[person].name), " ", phrase(row_name(row), kind="small")),
        strong(points, id="points"),
        id="whose",
        role="status",
    )


def _questions(sheet: Sheet, state: FormState) -> Element:
    """Ask whether a score is right, where a latecomer starts, or which double opened."""
    cell = None if corrected_cell(sheet, state) else sheet.next_cell
    asked: list[Element] = []
    if cell and cell == sheet.doubted:
        asked = doubt(sheet)
    elif cell and cell.row == START:
        totals = [person.total for person in sheet.people if person.scores and not person.has_left]
        highest, average = max(totals, default=0), round(sum(totals) / max(len(totals), 1))
        asked = [
            button(act(f"{POINTS} {highest}"), words("start.highest", points=highest)),
            button(act(f"{POINTS} {average}"), words("start.average", points=average)),
        ]
    elif cell and len(doubles := sheet.doubles_wanted(cell.row)) > 1:
        asked = _centres(cell.row, doubles, sheet.centres.get(cell.row))
    return group(*asked, id="question")


def doubt(sheet: Sheet) -> list[Element]:
    """The question about a score that no hand could have, if there is one."""
    if not (cell := sheet.doubted):
        return []
    points = sheet.people[cell.person].scores[cell.row]
    return [
        paragraph(words("doubt", points=points), kind="problem", role="alert"),
        button(act("confirm"), words("doubt.keep", points=points), is_guarded=True),
    ]


def _centres(round_number: int, doubles: list[Tile], chosen: Tile | None) -> list[Element]:
    buttons = (
        button(
            act(f"centre {round_number} {double.high}"),
            _lying(double),
            label=double.spoken,
            is_pressed=double == chosen,
        )
        for double in doubles
    )
    caption = words("centre")
    return [paragraph(caption), group(*buttons, id="centres", role="group", label=caption)]
