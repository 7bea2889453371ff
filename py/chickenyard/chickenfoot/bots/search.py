"""`hard`: race the choices against each other over many guesses at the hidden tiles."""

from math import exp, sqrt
from operator import mul
from random import Random

from ..board import Lay
from ..view import ChickenFootView
from .instinct import opinion
from .knowledge import Knowledge
from .playout import play_out
from .weights import MANY_PLAYERS, TWO_PLAYERS

WORK = 15_000  # about the number of turns played out for one move
MOST_DEALS = 240
BATCH = 8  # deals between two cuts of the field
FIELD = 6  # the most lays that start the race, not counting doubles
INSTINCT_DEALS = 40  # instinct weighs as much as this many playouts
PATIENCE = 26  # a lay is dropped when it trails by this many points over the root of the deals


def stakes(view: ChickenFootView) -> list[float]:
    """What a point is worth in each seat's hand. Rivals who may win the match count most."""
    swing = 22 * sqrt(view.rules.rounds - view.round)
    rivals = [total for seat, total in enumerate(view.totals) if seat != view.seat]
    threats = [exp(min(min(rivals) - total, 0) / swing) for total in view.totals]
    threats[view.seat or 0] = 0
    whole = sum(threats)
    return [-1 if seat == view.seat else threat / whole for seat, threat in enumerate(threats)]


def best_lay(known: Knowledge, rng: Random) -> Lay:
    view, choices = known.view, known.choices()
    if len(choices) == 1:
        return choices[0]
    weights = TWO_PLAYERS if view.rules.players == 2 else MANY_PLAYERS
    merit = {lay: INSTINCT_DEALS * opinion(known, lay, weights) for lay in choices}
    ranked = sorted(choices, key=merit.__getitem__, reverse=True)
    field = [lay for rank, lay in enumerate(ranked) if rank < FIELD or lay.tile.is_double]

    worth = stakes(view)
    # Guessing a deal and playing it out each take about a step for every tile left.
    steps: float = known.unseen.bit_count() + len(view.hand) + view.rules.players + 4
    steps *= 1 + max(view.rules.domino_set - 9, 0) / 20  # wider masks are slower
    work, deals = 0.0, 0
    while len(field) > 1 and work < WORK and deals < MOST_DEALS:
        batch = [known.guess_deal(rng) for _ in range(BATCH)]
        for lay in field:
            tile, number = known.masks.index[lay.tile], lay.end.number
            outcomes = [play_out(known, deal, tile, number) for deal in batch]
            merit[lay] += sum(map(mul, worth, map(sum, zip(*outcomes, strict=True))))
        deals += BATCH
        work += BATCH * steps * (len(field) + 0.7)
        cut = max(map(merit.__getitem__, field)) - PATIENCE * sqrt(deals + INSTINCT_DEALS)
        field = [lay for lay in field if merit[lay] >= cut]
    return max(field, key=merit.__getitem__)
