"""Judging a move that was played, by what its seat could know."""

from collections.abc import Sequence
from typing import NamedTuple

from ....core.messages import Text
from ..rules.board import Lay
from ..rules.view import ChickenFootView
from .appraisal import Appraisal
from .choices import choices_by_move, distinct_choices
from .knowledge import Knowledge
from .reasons import explain
from .threats import threat


class Judgement(NamedTuple):
    """The verdict on one move, in points of the round's margin. Mere noise counts as 0."""

    played: str
    best: str  # This is the move that was played, unless that had a loss.
    loss: float
    gain: float  # This is the played move's lead over the average of the other choices.
    margin: float  # This margin was to be expected before the choice. Above 0 is good for the seat.
    reason: Text  # The reason speaks for `best`, and calls that move "it".
    ranking: Sequence[tuple[str, float]]  # This has each choice with its loss, the best first.
    threat: int | None  # This is the number of the unseen double that the reason warns of.


def is_real_choice(view: ChickenFootView) -> bool:
    """Whether the seat is to move, and has moves that differ in effect."""
    return len(view.legal_moves) > 1 and len(distinct_choices(view)) > 1


def judge(view: ChickenFootView, played: str, names: Sequence[Text]) -> Judgement:
    """Judge a move, given the seat's view just before it. The seat must have had a real choice."""
    known, choice = Knowledge(view), choices_by_move(view)[played]
    appraisal = Appraisal(known)
    loss = appraisal.losses[choice]
    best = str(appraisal.best) if loss else played
    reason = explain(known, appraisal, choice, names)
    ranking = [
        (played if each == choice else str(each), lost) for each, lost in appraisal.losses.items()
    ]
    found = None
    if reason.id.startswith("reason.shuts") and loss:
        assert isinstance(appraisal.best, Lay)
        assert isinstance(choice, Lay)
        found = threat(known, appraisal.best, choice)
    gain, number = appraisal.gain(choice), found.number if found else None
    return Judgement(played, best, loss, gain, appraisal.margin, reason, ranking, number)
