"""What an unseen double would do to a round, if a lay left an end open for it."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from ....core.shuffle import derived_seed
from ..rules.board import Lay
from ..rules.tiles import Tile
from .determinization import determinize
from .fast_round import Round, play
from .knowledge import Knowledge

DEALS = 50
# To be worth telling, a block or a foot must come in so many more playouts of a hundred.
MORE_BLOCKS, MORE_FEET = 12, 20


class Threat(NamedTuple):
    number: int
    blocks: bool  # The shares count the rounds that its foot blocked, or else those that had it.
    often: int  # This is the share after the worse lay, in percent.
    seldom: int  # This is the share after the better one.


def threat(known: Knowledge, better: Lay, worse: Lay) -> Threat | None:
    """Find a double for which only the worse lay leaves an end, and which then does more harm."""
    for number in sorted(open_numbers(known, worse) - open_numbers(known, better)):
        if known.is_unseen(Tile(number, number)):
            for blocks, least in ((True, MORE_BLOCKS), (False, MORE_FEET)):
                often, seldom = (_share(known, lay, number, blocks) for lay in (worse, better))
                if often - seldom >= least:
                    return Threat(number, blocks, often, seldom)
    return None


def open_numbers(known: Knowledge, lay: Lay) -> set[int]:
    """A foot only puts off the other ends, so they count as open."""
    board = known.view.board.after(lay)
    return {end.number for end in board.ends} | board.numbers


def _share(known: Knowledge, lay: Lay, number: int, blocks: bool) -> int:
    endings = _endings(known, lay)
    if blocks:
        count = sum(end.foot == number and end.owed > 0 and all(end.hands) for end in endings)
    else:
        count = sum(not end.doubles_left >> number & 1 for end in endings)
    return 100 * count // DEALS


@lru_cache(maxsize=16)
def _endings(known: Knowledge, lay: Lay) -> list[Round]:
    """Play a lay out. Every lay of a position gets the same deals."""
    view, masks = known.view, known.masks
    deals = determinize(known, DEALS, Random(derived_seed(len(view.history), view.round)))
    tile, number = masks.index[lay.tile], lay.end.number
    return [
        play(view.rules, masks.lookups, deal, tile, number, policy, pauses=False)
        for deal, policy in deals
    ]
