"""What everybody could count: how many of each number are left, and who has shown a lack."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from .....core.seats import Player
from .....core.words import all_of
from .....presentation.chickens import bird
from .....presentation.scene import Count, Layer, Place, art
from ...ai.rivals import proves_nothing_fits
from ...rules.view import ChickenFootView
from ...words import plural
from .words import words

MOST_BIRDS = 3  # At most this many chickens are drawn under a number. Its label names them all.


def counts(view: ChickenFootView, players: Sequence[Player]) -> list[Count]:
    board, top = view.board, view.rules.domino_set
    laid = Counter(n for tile in (board.centre, *(lay.tile for lay in board.laid)) for n in {*tile})
    lacks = shown_lacks(view)
    result: list[Count] = []
    for number in range(top + 1):
        left = top + 1 - laid[number]
        seats = (seat for seat in lacks if left and number in lacks[seat] and seat != view.seat)
        result.append(_count(number, left, tuple(players[seat] for seat in seats)))
    return result


def shown_lacks(view: ChickenFootView) -> dict[int, frozenset[int]]:
    """Find the numbers that each seat certainly lacks. A tile that is drawn may have any."""
    lacks: dict[int, frozenset[int]] = {}
    before_drawing: frozenset[int] = frozenset()
    for before, event in pairwise(view.history):
        known = lacks.get(event.seat, frozenset())
        nothing_fitted = proves_nothing_fits(view.rules, before, event)
        if nothing_fitted:
            known |= event.open_numbers
        if event.action == "draw":
            before_drawing, known = (known if nothing_fitted else frozenset()), frozenset()
        elif event.action == "lay" and before.action == "draw":
            known = before_drawing  # Nothing else fitted, so this is the tile that was drawn.
        lacks[event.seat] = known
    return lacks


@lru_cache(maxsize=64)
def _count(number: int, left: int, lacking: tuple[Player, ...]) -> Count:
    shown = lacking[:MOST_BIRDS]
    picture: list[Layer] = [
        art("end", Place(0, -26), f"disc number-{number}"),
        {"text": str(number), "at": Place(0, -26, scale=0.9), "kind": f"number-{number}"},
        {"text": str(left), "at": Place(0, 14, scale=0.8), "kind": "left"},
        *(
            bird(player.chicken, Place(15 * (2 * index + 1 - len(shown)) / 2, 42, scale=0.3))
            for index, player in enumerate(shown)
        ),
    ]
    label = words("count", numbers=plural(number), left=left)
    if lacking:
        names = all_of(player.name for player in lacking)
        label = words("count.lacks", numbers=plural(number), left=left, names=names)
    return {"picture": picture, "label": label}
