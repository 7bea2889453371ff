"""How the last move is shown: where its tile travels from, and how it sounds."""

from itertools import takewhile

from ....presentation.scene import PILE, Cue, Place, art, seat_id
from ..rules.view import ChickenFootView, Event
from . import faces

_FACE_DOWN = [art("domino-back", Place(turn=90, scale=0.8))]
_SEARCH = 1100  # The search for the double takes this many milliseconds, however many players draw.
_MOST_DRAWS = 12  # At most this many of its draws are shown.
_BETWEEN_DRAWS = 60  # The yard is drawn down at a tile in so many milliseconds.


def cues(view: ChickenFootView) -> list[Cue]:
    event = view.history[-1]
    seat, is_ours = seat_id(event.seat), event.seat == view.seat
    if event.action == "find":
        return _finding(view, event)
    if event.lay:
        tile = event.lay.tile
        return [
            {
                "motion": "arrive",
                "piece": faces.table_id(tile),
                "source": faces.hand_id(tile) if is_ours else seat,
                "sound": "hit" if tile.is_double else "tap",
            }
        ]
    if view.is_bound_to_block:
        return _drawing_down(view) if view.round_is_over else []
    if event.action == "draw":
        return [
            {**_from_the_yard(faces.hand_id(view.hand[-1]) if is_ours else seat), "sound": "swoop"}
        ]
    return [{"motion": "pulse", "piece": seat}]


def _finding(view: ChickenFootView, find: Event) -> list[Cue]:
    """Animate the search for the double: tiles leave the yard, and the finder lays it."""
    seats = list(find.drawn_by[-_MOST_DRAWS:])
    # A search is shown in short: once round the table, and on to the finder.
    if view.rules.opening == "search":
        seats = [*range(view.rules.players), *range(find.seat + 1)]
    turns: list[Cue] = [
        {**_from_the_yard(seat_id(seat)), "delay": _SEARCH * turn // len(seats)}
        for turn, seat in enumerate(seats)
    ]
    centre = faces.table_id(view.board.centre)
    found: Cue = {
        "motion": "arrive",
        "piece": centre,
        "source": seat_id(find.seat),
        "delay": (_SEARCH if seats else 0) + 200,
    }
    return [*turns, found]


def _drawing_down(view: ChickenFootView) -> list[Cue]:
    """Animate, all at once, the draws with which a blocked round has ended."""
    in_vain = takewhile(lambda event: event.action in ("draw", "pass"), reversed(view.history))
    seats = [event.seat for event in in_vain if event.action == "draw"][:_MOST_DRAWS]
    return [
        {**_from_the_yard(seat_id(seat)), "delay": _BETWEEN_DRAWS * turn}
        for turn, seat in enumerate(reversed(seats))
    ]


def _from_the_yard(to: str) -> Cue:
    return {"motion": "carry", "piece": to, "source": PILE, "face": _FACE_DOWN}
