"""Going over one seat's choices in a round that has been scored, a few at a time."""

from typing import Any

from ..core.errors import IllegalMove
from ..games.definition import Coach
from ..presentation.commands import ReviewTopic
from ..presentation.elements import Dialog
from ..screens.table import review as screen
from ..screens.table.review import Moment
from ..screens.table.review_steps import one_choice
from .modes.play import Play
from .viewer import Viewer
from .words import words

PIECE = 3  # choices for one request, so that none takes long enough to look like a dead worker


class Review:
    def __init__(self, viewer: Viewer, coach: Coach[Any], seat: int, number: int) -> None:
        """`number` is that of the round, from 0."""
        ends = viewer.match.round_ends
        span = range(ends[number - 1] + 1 if number else 0, ends[number])
        self._viewer, self._number = viewer, number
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

    def advanced(self, game_id: str | None, choice: int | None) -> Dialog:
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
            self._coach,
            self._players,
            self._viewer.seats,
            self._seat,
            self._moments,
            self._points,
            self._number,
            rounds=len(self._viewer.match.round_ends),
        )
        if choice is not None and 0 <= choice < len(self._moments):
            return one_choice(round_, choice, game_id)
        return screen.finished(round_, game_id)


Reviews = dict[tuple[int, int], Review]  # by seat and round. One that is left is taken up again


def review(mode: Play, topic: ReviewTopic, reviews: Reviews) -> Review:
    """With no seat, it is the review of the viewer's first."""
    viewer, coach = mode.viewer, mode.match.definition.coach
    if not (coach and mode.can_review):
        raise IllegalMove(words("refused.review"))
    seat, last = topic.get("seat", viewer.seats[0]), len(mode.match.round_ends) - 1
    number = max(0, min(topic.get("round", last), last))
    key = (seat if seat in viewer.seats else viewer.seats[0], number)
    if key not in reviews:
        reviews[key] = Review(viewer, coach, *key)
    return reviews[key]
