"""A good move for a person, with one reason that is true of it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from ....core.messages import Message, Words
from ...definition import Hint
from ..rules.board import TOES, Lay
from ..rules.notation import DRAW, PASS
from ..rules.tiles import Tile
from ..rules.view import ChickenFootView
from ..words import number_name, plural, with_article, words
from .knowledge import Knowledge
from .rivals import proves_nothing_fits
from .search import best_lay


def hint(view: ChickenFootView, names: Sequence[Words]) -> Hint:
    known = Knowledge(view)
    if view.legal_moves == (DRAW,):
        return Hint(DRAW, words("hint.draw"))
    if view.legal_moves == (PASS,):
        return Hint(PASS, words("hint.wait" if known.choices() else "hint.pass"))
    if known.should_draw_first():
        return Hint(DRAW, words("hint.draw-first", count=view.rules.out_on_double))
    lay = best_lay(known, Random(len(view.history)))
    reason = next(_reasons(known, lay, names))
    end = with_article(lay.end.number)
    return Hint(str(lay), words("hint.lay", tile=lay.tile.written, a_number=end, reason=reason))


def _reasons(known: Knowledge, lay: Lay, names: Sequence[Words]) -> Iterator[Message]:
    """True things about the lay, the most telling first."""
    view, number = known.view, lay.exposed
    followers = [tile for tile in view.hand if number in tile and tile != lay.tile]
    unseen = (known.unseen & known.masks.suits[number]).bit_count()
    fitting = {choice.tile for choice in known.choices()}
    points = view.rules.points(lay.tile)

    if len(view.hand) == 1:
        yield words("reason.last")
    if len(known.choices()) == 1:
        yield words("reason.only")
    if lay.tile.is_double and len(followers) + unseen < TOES:
        # Only toes can be laid from here on, so a hand can be emptied only if it is all toes.
        rivals = (size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
        may_go_out = len(followers) == len(view.hand) - 1 or min(rivals) <= unseen
        yield words("reason.ends" if may_go_out else "reason.blocks", numbers=plural(number))
    if not unseen and followers:
        yield words("reason.holds-all", numbers=plural(number))
    for event, before in pairwise(reversed(view.history)):
        lacked = proves_nothing_fits(view.rules, before, event) and number in event.open_numbers
        if lacked and event.seat != view.seat and known.lacks(event.seat, number):
            yield words(
                "reason.drew" if event.action == "draw" else "reason.passed",
                name=names[event.seat],
                numbers=plural(number),
            )
    if lay.tile.is_double:
        yield words("reason.double")
    if Tile(number, number) in followers:
        yield words("reason.opens", number=number_name(number))
    if points == max(map(view.rules.points, fitting)):
        yield words("reason.heaviest", count=points)
    if followers:
        yield words("reason.follows", a_number=with_article(number), count=len(followers))
    yield words("reason.sheds", count=points)
