"""Entering one player's score: on the keypad, or by tapping the tiles that they have left."""

from collections.abc import Sequence
from functools import lru_cache

from .....core.messages import Text
from .....core.seats import Player
from .....presentation.actions import change
from .....presentation.elements import Element
from .....presentation.screen import (
    Child,
    button,
    disabled,
    first,
    group,
    icon,
    panel,
    paragraph,
    phrase,
    picture,
    player_name,
    strong,
    tool,
)
from .....presentation.slots import Slot, equals, note
from ...rules.options import HouseRules
from ...rules.pad.sheet import START, Sheet
from ...rules.tiles import Tile, full_set
from .. import faces
from .notes import COUNT, ENTER, KEYPAD, PERSON, PLACES, POINTS, ROW, SHEET, TAB, TILES, submit
from .words import words

TILES_PANEL = "pad-tiles"
IS_NEXT_CELL = equals(note(ROW), None)  # and not one that is being corrected


def row_name(row: int) -> Text:
    return words("row.start") if row == START else words("row", round=row)


def keypad(sheet: Sheet, players: Sequence[Player]) -> list[Element]:
    typed: list[Slot] = [{"path": note(place)} for place in PLACES]
    erasers = (
        button(change((note(place), None)), icon("erase"), label=words("erase"), key="Backspace")
        | {"when": [equals(note(place), *"0123456789")]}
        for place in reversed(PLACES)
    )
    nothing_to_erase = disabled(button(change(), icon("erase"), label=words("erase")))
    enter = first(
        _greyed_enter() | {"when": [equals(note(PLACES[0]), None)]},
        _enter(ENTER, KEYPAD, words("enter"), is_primary=True),
    )
    keys = [*map(_key, "123456789"), first(*erasers, nothing_to_erase), _key("0"), enter]
    return [
        _whose(sheet, players, *typed),
        *_questions(sheet),
        group(*keys, id="keys", data={"quick": ""}),
    ]


def counting(sheet: Sheet, players: Sequence[Player]) -> list[Element]:
    rules = sheet.rules(1)
    tiles = [note(str(tile)) for tile in full_set(rules.domino_set)]
    total: Slot = {"path": tiles[0], "plus": tiles[1:]}
    is_empty = [equals(tile, None) for tile in tiles]
    ends = [_enter(f"{POINTS} 0", TILES, words("tiles.none"))]
    if points := rules.out_on_double:
        ends.append(_enter(f"{POINTS} {points}", TILES, words("tiles.double", points=points)))
    return [
        _whose(sheet, players, total),
        *_questions(sheet),
        group(
            panel(TILES_PANEL), id="tiles", role="group", label=words("tiles"), data={"quick": ""}
        ),
        first(
            group(*ends, kind="row wide", when=is_empty),
            group(_enter(COUNT, TILES, words("enter"), is_primary=True), kind="row wide"),
        ),
    ]


@lru_cache(maxsize=1)
def tile_buttons(rules: HouseRules) -> list[Element]:
    """A tapped tile's note is its points. The heaviest come first, by their higher half."""

    def toggle(tile: Tile) -> Element:
        path, face = note(str(tile)), _lying(tile)
        take, drop = change((path, rules.points(tile))), change((path, None))
        return first(
            button(take, face, label=tile.spoken, is_pressed=False, when=[equals(path, None)]),
            button(drop, face, label=tile.spoken, is_pressed=True),
        )

    tiles = full_set(rules.domino_set)[::-1]
    return [
        group(*(toggle(tile) for tile in tiles if tile.high == high))
        for high in range(rules.domino_set, -1, -1)
    ]


def _lying(tile: Tile) -> Element:
    return picture(faces.lying(*tile), (2 * faces.HALF + 6, faces.HALF + 8))


def _key(digit: str) -> Element:
    """It fills the first place that is empty."""
    keys = (
        button(change((note(place), digit)), digit, key=digit, when=[equals(note(place), None)])
        for place in PLACES
    )
    return first(*keys, button(change(), digit, key=digit))


def _greyed_enter() -> Element:
    return disabled(button(change(), words("enter"), kind="primary", takes_focus=True))


def _enter(action: str, tab: str, label: Text, is_primary: bool = False) -> Element:
    """After a correction, it goes back to the sheet."""
    kind = "primary" if is_primary else ""
    return first(
        submit(action, tab, label, kind=kind, takes_focus=is_primary, when=[IS_NEXT_CELL]),
        submit(action, SHEET, label, kind=kind, takes_focus=is_primary),
    )


def _whose(sheet: Sheet, players: Sequence[Player], *points: Child) -> Element:
    row, person = sheet.next_cell or (1, 0)
    names = {str(index): player.name for index, player in enumerate(players)}
    rows = {str(each): row_name(each) for each in range(sheet.rounds + 1)}
    name: Slot = {"path": note(PERSON), "labels": names, "fallback": players[person].name}
    when: Slot = {"path": note(ROW), "labels": rows, "fallback": row_name(row)}
    give_up = change(*((note(each), None) for each in (ROW, PERSON, *PLACES)), (note(TAB), SHEET))
    is_correction = [equals(note(ROW), *range(sheet.rounds + 1))]
    return group(
        tool(give_up, "close", words("cancel"), when=is_correction),
        paragraph(player_name(name), " ", phrase(when, kind="small")),
        strong(*points, id="points"),
        id="whose",
        role="status",
    )


def _questions(sheet: Sheet) -> list[Element]:
    """About the next cell: whether a score is right, where to start, or which double opened."""
    cell = sheet.next_cell
    asked: list[Element] = []
    if cell and cell == sheet.doubted:
        points = sheet.people[cell.person].scores[cell.row]
        asked = [
            paragraph(words("doubt", points=points), kind="problem", role="alert"),
            submit("confirm", KEYPAD, words("doubt.keep", points=points)),
        ]
    elif cell and cell.row == START:
        totals = [person.total for person in sheet.people if person.scores and not person.has_left]
        highest, average = max(totals, default=0), round(sum(totals) / max(len(totals), 1))
        asked = [
            submit(f"{POINTS} {highest}", KEYPAD, words("start.highest", points=highest)),
            submit(f"{POINTS} {average}", KEYPAD, words("start.average", points=average)),
        ]
    elif cell and len(doubles := sheet.doubles_wanted(cell.row)) > 1:
        asked = _centres(cell.row, doubles, sheet.centres.get(cell.row))
    # It keeps its place when it is empty, so that the keys keep theirs.
    return [group(*asked, id="question", when=[IS_NEXT_CELL])]


def _centres(round_number: int, doubles: list[Tile], chosen: Tile | None) -> list[Element]:
    buttons = (
        submit(
            f"centre {round_number} {double.high}",
            KEYPAD,
            _lying(double),
            label=double.spoken,
            is_pressed=double == chosen,
        )
        for double in doubles
    )
    caption = words("centre")
    return [paragraph(caption), group(*buttons, id="centres", role="group", label=caption)]
