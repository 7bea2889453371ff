"""Going over one seat's choices in the round that was last scored, a few at a time."""

from typing import Any

from ..core.errors import IllegalMove
from ..games.definition import Coach
from ..presentation.elements import Dialog
from ..screens.table import review as screen
from ..screens.table.review import Moment
from .modes.play import Play
from .viewer import Viewer
from .words import words

PIECE = 3  # choices for one request, so that none takes long enough to look like a dead worker


class Review:
    def __init__(self, viewer: Viewer, coach: Coach[Any], seat: int, span: range) -> None:
        self._players, self._coach, self._seat = viewer.players, coach, seat
        self._moves = viewer.match.game.moves
        self._choices: list[tuple[int, Any]] = []  # a move's index, and the seat's view before it
        game = viewer.match.game.rewound(span.start)
        for index in span:
            if game.to_move == seat and coach.is_real_choice(view := game.view(seat)):
                self._choices.append((index, view))
            game.play(self._moves[index])
        self._points = coach.round_points(game.view(None))
        self._moments: list[Moment] = []

    def advanced(self, game_id: str | None) -> Dialog:
        """Do one more piece of the work, and show how far it has come.

        Without the id of the stored game, no position can be tried again or passed on.
        """
        names, done = [player.name for player in self._players], len(self._moments)
        for index, view in self._choices[done : done + PIECE]:
            verdict = self._coach.judge(view, self._moves[index], names)
            self._moments.append(Moment(index, view, verdict))
        if len(self._moments) < len(self._choices):
            return screen.under_way(len(self._moments), len(self._choices))
        round_ = screen.Reviewed(
            self._coach, self._players, self._seat, self._moments, self._points
        )
        return screen.finished(round_, game_id)


Reviews = dict[tuple[int, range], Review]  # by seat and round. One that is left is taken up again


def review(mode: Play, seat: int | None, reviews: Reviews) -> Review:
    """With no seat, it is the review of the viewer's first."""
    viewer, coach, ends = mode.viewer, mode.match.definition.coach, mode.match.round_ends
    if not (coach and mode.can_review):
        raise IllegalMove(words("refused.review"))
    last_round = range(ends[-2] + 1 if len(ends) > 1 else 0, ends[-1])
    key = (seat if seat is not None and seat in viewer.seats else viewer.seats[0], last_round)
    if key not in reviews:
        reviews[key] = Review(viewer, coach, *key)
    return reviews[key]
