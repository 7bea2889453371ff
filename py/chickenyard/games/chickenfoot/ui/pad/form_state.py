"""What has been tapped and typed on the pad but not yet entered, and how it becomes entries.

The form state has the open tab, the digits so far, the cell that is being corrected, each name
that is being typed, and a key for each tile that has been tapped.
"""

from .....core.seats import printable
from .....presentation.commands import EditForm
from ....definition import FormChange, FormState
from ...rules.pad.entries import DIGITS, after
from ...rules.pad.sheet import Cell, Sheet
from ...rules.tiles import full_set

KEYPAD, TILES, SHEET, PEOPLE = "keypad", "tiles", "sheet", "people"
# Controls. Those of the first line keep their value in the form state.
TAB, CELL, NEW_NAME = "tab", "cell", "new-name"
DIGIT, ERASE, TILE = "digit", "erase", "tile"
TYPED = "typed"  # the key of the digits so far

# Actions that are no entries as they stand.
ENTER, COUNT, POINTS = "enter", "count", "points"
ADD, ADD_TYPED, RENAME, DONE = "add", "add-typed", "rename", "done"


def edit(control: str, value: str = "") -> EditForm:
    return {"op": "edit", "control": control, "value": value}


def name_of(person: int) -> str:
    return f"name-{person}"


def cell_name(cell: Cell) -> str:
    return f"{cell.row} {cell.person}"


def corrected_cell(sheet: Sheet, state: FormState) -> Cell | None:
    """The cell that was tapped on the sheet, if any."""
    if not state.get(CELL):
        return None
    rows, people = range(sheet.rounds + 1), range(len(sheet.people))
    cells = (Cell(row, person) for row in rows for person in people)
    return next((cell for cell in cells if cell_name(cell) == state[CELL]), None)


def cell_in_hand(sheet: Sheet, state: FormState) -> Cell | None:
    """The cell that the next score goes into."""
    return corrected_cell(sheet, state) or sheet.next_cell


def tapped_points(sheet: Sheet, state: FormState) -> int:
    rules = sheet.rules(1)
    return sum(rules.points(tile) for tile in full_set(rules.domino_set) if str(tile) in state)


def after_edit(sheet: Sheet, state: FormState, control: str, value: str) -> FormChange:
    typed = str(state.get(TYPED, ""))
    if control == DIGIT:
        return FormChange({**state, TYPED: (typed + value)[:DIGITS]}, [])
    if control == ERASE:
        return FormChange({**state, TYPED: typed[:-1]}, [])
    if control == TILE:
        others = {key: each for key, each in state.items() if key != value}
        return FormChange(others if value in state else {**state, value: TILE}, [])
    if control == CELL:
        return FormChange(_cleared(state, KEYPAD if value else SHEET) | {CELL: value}, [])
    if control == TAB:
        unnamed = {key: each for key, each in state.items() if not key.startswith("name-")}
        return FormChange({**unnamed, TAB: value}, _renames(sheet, state))
    return FormChange({**state, control: value}, [])


def after_action(sheet: Sheet, state: FormState, action: str) -> FormChange:
    """Names that were typed go in with whatever is pressed next."""
    renames, new_name = _renames(sheet, state), printable(str(state.get(NEW_NAME, "")))
    if action == ADD or (action in (DONE, ADD_TYPED) and new_name):
        needs_score = action == DONE or sheet.last_scored_round  # as a latecomer does
        return FormChange({TAB: KEYPAD if needs_score else PEOPLE}, [*renames, f"join {new_name}"])
    if action in (DONE, RENAME, ADD_TYPED):
        return FormChange(_cleared(state, KEYPAD if action == DONE else PEOPLE), renames)
    points = _points(sheet, state, action)
    if points is None:
        tab = PEOPLE if action.startswith(("leave", "back")) else KEYPAD
        return FormChange(_cleared(state, tab), [*renames, action])
    cell = cell_in_hand(sheet, state)
    if not (cell and points):
        return FormChange(state, [])
    entry = f"score {cell.row} {cell.person} {points}"
    # A correction leads back to the sheet, unless the pad has a question about it.
    is_corrected = corrected_cell(sheet, state) and not after(sheet, entry).doubted
    tab = SHEET if is_corrected else state.get(TAB, KEYPAD)
    return FormChange(_cleared(state, tab), [*renames, entry])


def _cleared(state: FormState, tab: str) -> FormState:
    """Only a newcomer's name outlasts an entry, since it may not have been added yet."""
    return {TAB: tab, NEW_NAME: state.get(NEW_NAME, "")}


def _renames(sheet: Sheet, state: FormState) -> list[str]:
    names = (printable(str(state.get(name_of(index), ""))) for index in range(len(sheet.people)))
    return [f"name {index} {name}" for index, name in enumerate(names) if name]


def _points(sheet: Sheet, state: FormState, action: str) -> str | None:
    if action == ENTER:
        return state.get(TYPED, "")
    if action == COUNT:
        return str(tapped_points(sheet, state))
    verb, _, points = action.partition(" ")
    return points if verb == POINTS else None
