"""`hard`: the network evaluates each lay, and close calls are played out on sampled deals."""

from math import exp, sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from ..rules.board import Lay
from ..rules.view import ChickenFootView
from .determinization import determinize
from .evaluation import evaluate
from .fast_round import play
from .knowledge import Knowledge

BATCH = 10  # The candidates are pruned after each batch of this many deals.
MOST_CANDIDATES = 4  # At most this many lays are played out.
MOST_DEALS = 300


class Tuning(NamedTuple):
    budget: int  # About this many turns are played out for one move.
    error_bound: float  # Playouts seldom disagree with the network by more points than this.
    prior_weight: float  # `network_weight` starts from this.


DUEL = Tuning(budget=17_000, error_bound=4, prior_weight=0.1)
CROWD = Tuning(budget=26_000, error_bound=2.5, prior_weight=0.27)


def stakes(view: ChickenFootView) -> list[float]:
    """Weigh a point in each seat's hand. Rivals who may win the match count most."""
    swing = 28 * sqrt(view.rules.rounds - view.round)
    leader = min(total for seat, total in enumerate(view.totals) if seat != view.seat)
    threats = [
        0 if seat == view.seat else exp((leader - total) / swing)
        for seat, total in enumerate(view.totals)
    ]
    whole = sum(threats)
    return [-1 if seat == view.seat else threat / whole for seat, threat in enumerate(threats)]


def network_weight(known: Knowledge, tuning: Tuning) -> float:
    """Return how many playouts the network's opinion is worth.

    It is worth fewer near the round's end, and against a rival with a habit, because playouts are
    truer then.
    """
    return tuning.prior_weight * known.tiles_left * known.tiles_left * (1 - 0.7 * known.habit)


def steps_of_a_playout(known: Knowledge) -> float:
    """Estimate a playout's cost. Dealing and playing each take a step for every tile left."""
    rules = known.view.rules
    steps = known.tiles_left + rules.players + 4
    # A larger set has wider masks, and gives the network more to do.
    return steps * (1 + max(rules.domino_set - 9, 0) / 3)


def best_lay(known: Knowledge, rng: Random) -> Lay:
    lays = known.choices()
    if len(lays) == 1:
        return lays[0]
    rules, lookups = known.view.rules, known.masks.lookups
    tuning = DUEL if rules.players == 2 else CROWD
    seat_stakes, weight = stakes(known.view), network_weight(known, tuning)
    scores = {lay: weight * margin for lay, margin in evaluate(known, lays, seat_stakes).items()}
    candidates = sorted(scores, key=scores.__getitem__, reverse=True)[:MOST_CANDIDATES]

    playouts_left = tuning.budget / steps_of_a_playout(known)
    for deals_left in range(MOST_DEALS, 0, -BATCH):
        # A lay is dropped once the deals that are left could hardly bring it to the front.
        reach = tuning.error_bound * min(deals_left, max(playouts_left, 0) / 3)
        cut = max(map(scores.__getitem__, candidates)) - reach
        candidates = [lay for lay in candidates if scores[lay] >= cut]
        if len(candidates) == 1 or not reach:
            break
        batch = list(determinize(known, BATCH, rng))
        for lay in candidates:
            tile, number = known.masks.index[lay.tile], lay.end.number
            outcomes = [
                play(rules, lookups, deal, tile, number, policy, pauses=False).hand_points
                for deal, policy in batch
            ]
            scores[lay] += sum(map(mul, seat_stakes, map(sum, zip(*outcomes, strict=True))))
        playouts_left -= BATCH * (len(candidates) + 0.7)
    return max(candidates, key=scores.__getitem__)
