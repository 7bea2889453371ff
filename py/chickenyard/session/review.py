"""Going over one seat's choices in the round that was last scored, a few at a time."""

from typing import Any

from ..core.errors import IllegalMove
from ..games.definition import Coach
from ..presentation.elements import Dialog
from ..screens import review as screen
from ..screens.review import Moment
from ..storage import saves
from .table import Table
from .words import words

PIECE = 3  # choices for one request, so that none takes long enough to look like a dead worker


class Review:
    def __init__(self, table: Table, coach: Coach[Any], seat: int, span: range) -> None:
        self._table, self._coach, self._seat = table, coach, seat
        self._choices: list[tuple[int, Any]] = []  # a move's index, and the seat's view before it
        game, moves = table.game.rewound(span.start), table.game.moves
        for index in span:
            if game.to_move == seat and coach.is_real_choice(view := game.view(seat)):
                self._choices.append((index, view))
            game.play(moves[index])
        self._points = coach.round_points(game.view(None))
        self._moments: list[Moment] = []

    def advanced(self) -> Dialog:
        """It does one more piece of the work."""
        table, coach, done = self._table, self._coach, len(self._moments)
        for index, view in self._choices[done : done + PIECE]:
            verdict = coach.judge(view, table.game.moves[index], table.names)
            self._moments.append(Moment(index, view, verdict))
        if len(self._moments) < len(self._choices):
            return screen.under_way(self._seat, len(self._moments), len(self._choices))
        round_ = screen.Reviewed(coach, table.players, self._seat, self._moments, self._points)
        return screen.finished(round_, saves.write(table.saved), self._save_before)

    def _save_before(self, index: int) -> str:
        return saves.write(saves.GameRecord(self._table.game.rewound(index), self._table.seats))


Reviews = dict[tuple[int, range], Review]  # by seat and round. One that is left is taken up again


def review(table: Table, seat: int | None, reviews: Reviews) -> Dialog:
    """With no seat, it is the first person's."""
    if not (table.definition.coach and table.can_review):
        raise IllegalMove(words("refused.review"))
    key = (
        seat if seat is not None and seat in table.people else table.people[0],
        _last_round(table),
    )
    if key not in reviews:
        reviews[key] = Review(table, table.definition.coach, *key)
    return reviews[key].advanced()


def _last_round(table: Table) -> range:
    """The moves of the latest round whose hands have been shown."""
    ends = table.round_ends
    return range(ends[-2] + 1 if len(ends) > 1 else 0, ends[-1])
