"""The moves of a turn, with those that have the same effect taken as one."""

from typing import Literal

from ..rules.board import Lay
from ..rules.view import ChickenFootView

Choice = Lay | Literal["draw", "pass"]
_WITHOUT_A_LAY: tuple[Choice, ...] = ("draw", "pass")


def choices_by_move(view: ChickenFootView) -> dict[str, Choice]:
    """Map each legal move, other than a deal, to the first choice with the same effect."""
    firsts: dict[object, Lay] = {}
    choices: dict[str, Choice] = {}
    for lay in view.board.lays(view.hand):
        # The last tile ends the round, wherever it goes.
        effect = (lay.tile, lay.end.number) if len(view.hand) > 1 else lay.tile
        choices[str(lay)] = firsts.setdefault(effect, lay)
    choices |= {str(choice): choice for choice in _WITHOUT_A_LAY}
    return {move: choices[move] for move in view.legal_moves if move in choices}


def distinct_choices(view: ChickenFootView) -> list[Choice]:
    return list(dict.fromkeys(choices_by_move(view).values()))
