"""`hard`: the network judges each lay, and close calls are played out on guessed deals."""

from math import exp, sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from ..board import Lay
from ..view import ChickenFootView
from .guesses import guess_deals
from .judgement import judge
from .knowledge import Knowledge
from .playout import play_out

BATCH = 10  # deals between two cuts of the field
FIELD = 4  # the most lays that start the race


class Effort(NamedTuple):
    work: int  # about the number of turns played out for one move
    most_deals: int
    patience: int  # a lay is dropped when it trails by this many points over the root of the deals
    trust: int  # the network weighs as much as this many playouts


DUEL = Effort(work=14_000, most_deals=300, patience=48, trust=200)
CROWD = Effort(work=14_000, most_deals=300, patience=23, trust=200)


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


def best_lay(known: Knowledge, rng: Random) -> Lay:
    view = known.view
    effort = DUEL if view.rules.players == 2 else CROWD
    worth = stakes(view)
    merit = {lay: effort.trust * margin for lay, margin in judge(known, worth).items()}
    field = sorted(merit, key=merit.__getitem__, reverse=True)[:FIELD]

    # Guessing a deal and playing it out each take about a step for every tile left.
    steps: float = known.unseen.bit_count() + len(view.hand) + view.rules.players + 4
    steps *= 1 + max(view.rules.domino_set - 9, 0) / 10  # wider masks are slower
    work, deals = 0.0, 0
    while len(field) > 1 and work < effort.work and deals < effort.most_deals:
        batch = list(guess_deals(known, BATCH, rng))
        for lay in field:
            tile, number = known.masks.index[lay.tile], lay.end.number
            outcomes = [play_out(known, deal, tile, number) for deal in batch]
            merit[lay] += sum(map(mul, worth, map(sum, zip(*outcomes, strict=True))))
        deals += BATCH
        work += BATCH * steps * (len(field) + 0.7)
        cut = max(map(merit.__getitem__, field)) - effort.patience * sqrt(deals + BATCH)
        field = [lay for lay in field if merit[lay] >= cut]
    return max(field, key=merit.__getitem__)
