"""A good move for a person, with one reason that is true of it."""

from collections.abc import Iterator, Sequence
from random import Random

from ....core.words import counted
from ...definition import Hint
from ..rules.board import TOES, Lay
from ..rules.notation import DRAW, PASS
from ..rules.tiles import NUMBER_NAMES, Tile, plural, with_article
from ..rules.view import ChickenFootView
from .knowledge import Knowledge
from .search import best_lay

_FORCED = {
    DRAW: "Draw: nothing in your hand fits.",
    PASS: "Pass: nothing fits, and you may not draw.",
}


def hint(view: ChickenFootView, names: Sequence[str]) -> Hint:
    first = view.legal_moves[0]
    if first in _FORCED:
        return Hint(first, _FORCED[first])
    known = Knowledge(view)
    lay = best_lay(known, Random(len(view.history)))
    reason = next(_reasons(known, lay, names))
    return Hint(str(lay), f"Lay the {lay.tile} on {with_article(lay.end.number)}. {reason}")


def _reasons(known: Knowledge, lay: Lay, names: Sequence[str]) -> Iterator[str]:
    """True things about the lay, the most telling first."""
    view, number = known.view, lay.exposed
    followers = [tile for tile in view.hand if number in tile and tile != lay.tile]
    unseen = (known.unseen & known.masks.suits[number]).bit_count()
    fitting = {choice.tile for choice in known.choices()}
    points = view.rules.points(lay.tile)

    if len(view.hand) == 1:
        yield "It is your last tile."
    if len(known.choices()) == 1:
        yield "It is the only tile that fits."
    if lay.tile.is_double and len(followers) + unseen < TOES:
        yield f"Too few {plural(number)} are left to finish this foot, so it blocks the round."
    if not unseen and followers:
        yield f"You hold all the {plural(number)} that are left."
    for event in reversed(view.history):
        lacked = not event.lay and number in event.open_numbers
        if lacked and event.seat != view.seat and known.lacks(event.seat, number):
            did = "drew" if event.action == "draw" else "passed"
            yield f"{names[event.seat]} {did} on {plural(number)}, so may have none."
    if lay.tile.is_double:
        yield "A double fits only one number, so it is hard to lay later."
    if Tile(number, number) in followers:
        yield f"It opens the way for your double {NUMBER_NAMES[number]}."
    if points == max(map(view.rules.points, fitting)):
        yield f"No tile that fits sheds more than its {counted(points, 'point')}."
    if followers:
        yield f"It leaves {with_article(number)} open, and you hold {len(followers)} more."
    yield f"It sheds {counted(points, 'point')}."
