"""`hard`: the network judges each lay, and close calls are played out on guessed deals."""

from math import exp, sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from ..rules.board import Lay
from ..rules.view import ChickenFootView
from .guesses import guess_deals
from .judgement import judge
from .knowledge import Knowledge
from .playout import play_out

BATCH = 10  # deals between two cuts of the field
FIELD = 4  # the most lays that are played out
MOST_DEALS = 300


class Effort(NamedTuple):
    work: int  # about the number of turns played out for one move
    doubt: float  # the most points by which playouts are likely to disagree with the network
    trust: float  # see `trust_in_network`


DUEL = Effort(work=17_000, doubt=4, trust=0.1)
CROWD = Effort(work=26_000, doubt=2.5, trust=0.27)


def stakes(view: ChickenFootView) -> list[float]:
    """What a point is worth in each seat's hand. Rivals who may win the match count most."""
    swing = 28 * sqrt(view.rules.rounds - view.round)
    leader = min(total for seat, total in enumerate(view.totals) if seat != view.seat)
    threats = [
        0 if seat == view.seat else exp((leader - total) / swing)
        for seat, total in enumerate(view.totals)
    ]
    whole = sum(threats)
    return [-1 if seat == view.seat else threat / whole for seat, threat in enumerate(threats)]


def trust_in_network(known: Knowledge, effort: Effort) -> float:
    """As a number of playouts. Those are truer near the end, and against a rival with a habit."""
    return effort.trust * known.tiles_left * known.tiles_left * (1 - 0.7 * known.habit)


def best_lay(known: Knowledge, rng: Random) -> Lay:
    view, lays = known.view, known.choices()
    if len(lays) == 1:
        return lays[0]
    effort = DUEL if view.rules.players == 2 else CROWD
    worth, trust = stakes(view), trust_in_network(known, effort)
    merit = {lay: trust * margin for lay, margin in judge(known, lays, worth).items()}
    field = sorted(merit, key=merit.__getitem__, reverse=True)[:FIELD]

    # Guessing a deal and playing it out each take about a step for every tile left.
    steps: float = known.tiles_left + view.rules.players + 4
    steps *= 1 + max(view.rules.domino_set - 9, 0) / 3  # wider masks, and more for the network
    playouts_left = effort.work / steps
    for deals_left in range(MOST_DEALS, 0, -BATCH):
        # A lay is dropped once the deals that are left could hardly bring it to the front.
        reach = effort.doubt * min(deals_left, max(playouts_left, 0) / 3)
        cut = max(map(merit.__getitem__, field)) - reach
        field = [lay for lay in field if merit[lay] >= cut]
        if len(field) == 1 or not reach:
            break
        batch = list(guess_deals(known, BATCH, rng))
        for lay in field:
            tile, number = known.masks.index[lay.tile], lay.end.number
            outcomes = [play_out(known, deal, tile, number) for deal in batch]
            merit[lay] += sum(map(mul, worth, map(sum, zip(*outcomes, strict=True))))
        playouts_left -= BATCH * (len(field) + 0.7)
    return max(field, key=merit.__getitem__)
