"""What has been tapped and typed but not yet entered. The shim holds it, so keys answer at once.

A button's action comes with all of it, and `entries` says what the two mean together.
"""

from collections.abc import Mapping
from typing import Unpack

from .....core.options import Value
from .....core.seats import printable
from .....presentation.actions import Act
from .....presentation.elements import Element, Traits
from .....presentation.screen import Child, button, disabled, first
from .....presentation.slots import equals, fact
from ...rules.pad.entries import DIGITS
from ...rules.pad.sheet import Cell, Sheet
from ...rules.tiles import full_set

TAB, ROW, PERSON, NEW_NAME = "tab", "row", "person", "new-name"
KEYPAD, TILES, SHEET, PEOPLE = "keypad", "tiles", "sheet", "people"
PLACES = [f"digit-{place}" for place in range(DIGITS)]

# Actions that are no entries as they stand.
ENTER, COUNT, POINTS, ADD, DONE = "enter", "count", "points", "add", "done"


def name_of(person: int) -> str:
    return f"name-{person}"


def submit(action: str, tab: str, *children: Child, **traits: Unpack[Traits]) -> Element:
    """A button, after which `tab` shows. It is greyed while the last entry is on its way."""
    act: Act = {"do": "act", "action": action, "notes": {TAB: tab}}
    when = traits.pop("when", [])
    control = button(act, *children, **traits)
    is_ready = equals(fact("state"), "your-move", "over")
    return first({**control, "when": [is_ready]}, disabled(control), when=when)


def entries(sheet: Sheet, action: str, notes: Mapping[str, Value | None]) -> list[str]:
    """Names that were typed go in with whatever is pressed next."""
    names = (printable(str(notes.get(name_of(index)) or "")) for index in range(len(sheet.people)))
    renames = [f"name {index} {name}" for index, name in enumerate(names) if name]
    new_name = printable(str(notes.get(NEW_NAME) or ""))
    if action == ADD or (action == DONE and new_name):
        return [*renames, f"join {new_name}"]
    if action == DONE:
        return renames
    points = _points(sheet, action, notes)
    if points is None:
        return [*renames, action]
    chosen = Cell(int(notes[ROW] or 0), int(notes[PERSON] or 0)) if _has_cell(notes) else None
    cell = chosen or sheet.next_cell
    return [*renames, f"score {cell.row} {cell.person} {points}"] if cell else renames


def _has_cell(notes: Mapping[str, Value | None]) -> bool:
    return notes.get(ROW) is not None and notes.get(PERSON) is not None


def _points(sheet: Sheet, action: str, notes: Mapping[str, Value | None]) -> str | None:
    if action == ENTER:
        return "".join(str(notes.get(place) or "") for place in PLACES)
    if action == COUNT:
        rules = sheet.rules(1)
        held = (tile for tile in full_set(rules.domino_set) if notes.get(str(tile)) is not None)
        return str(sum(map(rules.points, held)))
    verb, _, points = action.partition(" ")
    return points if verb == POINTS else None
