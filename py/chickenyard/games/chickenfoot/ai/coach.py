"""`advise` and `review`, as the public API has them: checked, and in English."""

from typing import Any, NamedTuple

from ....core.errors import InvalidSetup
from ....core.game import Game, View, moves_to_choose_from
from ....core.messages import Text
from ....core.words import quote
from ....core.words import words as common
from ..rules.match import ChickenFoot
from ..rules.view import ChickenFootView
from ..words import words
from .appraisal import Appraisal
from .choices import choices_by_move
from .hints import why_forced
from .knowledge import Knowledge
from .reasons import explain
from .review import is_real_choice, judge


class Advice(NamedTuple):
    move: str
    loss: float  # The move is expected to be this many points worse than the best.
    reason: str


class Remark(NamedTuple):
    # mypy objects that this hides `tuple.index`, which nobody wants of a remark.
    index: int  # type: ignore[assignment]
    played: str
    best: str
    loss: float
    reason: str


def advise(view: View) -> list[Advice]:
    """Give advice on every legal move of a Chicken Foot view, the best first."""
    if not isinstance(view, ChickenFootView):
        raise InvalidSetup(words("advice.no-view"))
    moves = moves_to_choose_from(view)
    if not is_real_choice(view):
        return [Advice(move, 0.0, str(why_forced(view))) for move in moves]

    known, names, choices = Knowledge(view), _names(view.rules.players), choices_by_move(view)
    appraisal, advice = Appraisal(known), []
    for choice, loss in appraisal.losses.items():
        reason = explain(known, appraisal, choice, names)
        if loss:
            reason = words("advice.better", move=str(appraisal.best), reason=reason)
        advice += [Advice(move, loss, str(reason)) for move in moves if choices[move] == choice]
    return advice


def review(game: Game[Any], seat: int) -> list[Remark]:
    """Judge each real choice of a seat in a game of Chicken Foot, by what it knew then."""
    if not isinstance(game, ChickenFoot):
        raise InvalidSetup(words("advice.no-game"))
    if type(seat) is not int or not 0 <= seat < game.players:
        raise InvalidSetup(common("view.no-seat", last=game.players - 1, given=quote(seat)))

    replay, names, remarks = game.rewound(), _names(game.players), []
    for index, move in enumerate(game.moves):
        if replay.to_move == seat and is_real_choice(view := replay.view(seat)):
            verdict = judge(view, move, names)
            best, loss, reason = verdict.best, verdict.loss, verdict.reason
            if loss:
                reason = words("advice.better", move=best, reason=reason)
            remarks.append(Remark(index, move, best, loss, str(reason)))
        replay.play(move)
    return remarks


def _names(players: int) -> list[Text]:
    return [words("advice.seat", seat=seat) for seat in range(players)]
