"""What the shim stores for each game. See docs/saves.md."""

from typing import TypedDict

FINISHED_GAMES_KEPT = 12


class Summary(TypedDict):
    """Python writes it beside each save, so that the menu and Saved need no Python."""

    card: str
    moves: int
    over: bool
    undoable: int | None  # the move that Undo would take back


class Stored(Summary):
    id: str
    save: str
    stamp: str  # changes with each write, so that a tab can tell if another wrote
    time: int
    address: str  # the parameters or link that it began from, if any
    guest: bool  # it came from a link or a file, and is not the player's own
    problem: bool  # it could not be opened, and is kept for export
