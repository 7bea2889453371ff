"""The best move for a person, with one reason that is true of it."""

from collections.abc import Sequence

from ....core.messages import Message, Text
from ...definition import Hint
from ..rules.board import Lay
from ..rules.notation import DEAL, DRAW, PASS
from ..rules.view import ChickenFootView
from ..words import with_article, words
from .appraisal import Appraisal
from .choices import distinct_choices
from .knowledge import Knowledge
from .reasons import explain
from .review import is_real_choice


def hint(view: ChickenFootView, names: Sequence[Text]) -> Hint:
    if is_real_choice(view):
        known = Knowledge(view)
        appraisal = Appraisal(known)
        choice = appraisal.best
        reason = explain(known, appraisal, choice, names)
    elif view.legal_moves[0] in (DEAL, DRAW, PASS):
        return Hint(view.legal_moves[0], why_forced(view))
    else:
        choice, reason = distinct_choices(view)[0], why_forced(view)

    if isinstance(choice, Lay):
        tile, end = choice.tile.written, with_article(choice.end.number)
        return Hint(str(choice), words("hint.lay", tile=tile, a_number=end, reason=reason))
    return Hint(choice, words("hint.draw-first" if choice == DRAW else "hint.keep", reason=reason))


def why_forced(view: ChickenFootView) -> Message:
    """Say why the seat to move has no real choice."""
    if view.legal_moves == (DEAL,):
        return words("move.round-over")
    if view.legal_moves == (DRAW,):
        return words("hint.draw")
    if view.legal_moves == (PASS,):
        return words("hint.wait" if view.board.lays(view.hand) else "hint.pass")
    return words("reason.last" if len(view.hand) == 1 else "reason.only")
