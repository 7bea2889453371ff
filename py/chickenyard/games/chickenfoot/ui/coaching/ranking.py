"""All of a turn's choices in order, for a puzzle."""

from collections.abc import Sequence

from .....core.messages import Text
from ....definition import Ranked
from ...ai.appraisal import Appraisal
from ...ai.choices import Choice, choices_by_move
from ...ai.knowledge import Knowledge
from ...ai.reasons import explain
from ...rules.view import ChickenFootView
from .moments import move_name


def rank(view: ChickenFootView, names: Sequence[Text]) -> list[Ranked]:
    known, choices = Knowledge(view), choices_by_move(view)
    appraisal = Appraisal(known)
    best, losses = appraisal.best, appraisal.losses

    def ranked(choice: Choice) -> Ranked:
        moves = tuple(move for move in choices if choices[move] == choice)
        reason = explain(known, appraisal, choice, names)
        return Ranked(moves, move_name(view, moves[0]), losses[choice], reason)

    return [ranked(each) for each in sorted(losses, key=lambda each: (each != best, losses[each]))]
