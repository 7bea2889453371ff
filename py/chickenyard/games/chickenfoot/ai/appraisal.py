"""What each choice is worth, and which differences are more than noise."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import dist, fsum, sqrt
from operator import mul, sub
from random import Random
from typing import NamedTuple

from ....core.shuffle import derived_seed
from ..rules.board import Lay
from .choices import Choice, distinct_choices
from .determinization import determinize
from .endgame import OutOfWork, Solver, every_deal
from .evaluation import evaluate
from .fast_round import NO_TILE, Policy, Round, play
from .knowledge import Knowledge
from .search import BATCH, CROWD, DUEL, MOST_DEALS, network_weight, stakes, steps_of_a_playout

BUDGET = 64_000  # One appraisal plays out about this many turns.
USUAL_HAND = 21
SOLVED_TILES = 12  # An exact search is begun only when at most this many tiles are left to lay.
SOLVED_POSITIONS = 5_000
LEAST_DIFFERENCE = 0.5  # A difference of fewer points than this is ignored.
NOISE = 1.0  # So many standard errors are taken off each difference.

# This takes a deal, a tile and the number to lay it against, and gives each seat's final points.
Finish = Callable[[Round, int, int], Sequence[int]]


class Estimate(NamedTuple):
    margin: float  # This is the margin to be expected of the round.
    # This is the margin on each deal. Every choice is tried on the same deals.
    outcomes: Sequence[float]
    evidence: float  # This counts as a number of playouts, and is infinite if nothing was sampled.

    def lead_over(self, other: "Estimate") -> float:
        """Return this estimate's lead in points, less what noise is likely to have added to it.

        The best of several noisy estimates is too high, by about its own error. A lead that is
        within the noise is 0.
        """
        differences = list(map(sub, self.outcomes, other.outcomes))
        count = len(differences)
        spread = dist(differences, [_mean(differences)] * count) / sqrt(count)
        error = spread / sqrt(min(self.evidence, other.evidence))
        lead = self.margin - other.margin
        is_clear = lead > max(NOISE * error, LEAST_DIFFERENCE)
        return max(lead - NOISE * error, LEAST_DIFFERENCE) if is_clear else 0.0


class Appraisal:
    """What each of a seat's choices is worth, judged from its view alone."""

    def __init__(self, known: Knowledge) -> None:
        choices = distinct_choices(known.view)
        self.estimates = _solved(known, choices) or _sampled(known, choices)
        ranked = sorted(choices, key=lambda choice: -self.estimates[choice].margin)
        best_lay = next(choice for choice in ranked if isinstance(choice, Lay))
        # A draw or a pass is known less well than a lay, so it must lead by more than noise.
        is_clear = self.estimates[ranked[0]].lead_over(self.estimates[best_lay])
        self.best = ranked[0] if is_clear else best_lay
        self.margin = self.estimates[self.best].margin
        losses = {
            each: self.estimates[self.best].lead_over(self.estimates[each]) for each in ranked
        }
        order = sorted(ranked, key=lambda choice: (choice != self.best, losses[choice]))
        self.losses = {choice: losses[choice] for choice in order}  # The best choice comes first.

    def gain(self, choice: Choice) -> float:
        """Return a choice's lead over the average of the other choices."""
        others = [estimate for other, estimate in self.estimates.items() if other != choice]
        average = Estimate(
            _mean([other.margin for other in others]),
            [_mean(deal) for deal in zip(*(other.outcomes for other in others), strict=True)],
            min(other.evidence for other in others),
        )
        return self.estimates[choice].lead_over(average)

    def worse_than(self, choice: Choice) -> list[Choice]:
        """List the choices that this one clearly beats, the best first."""
        estimate = self.estimates[choice]
        return [other for other in self.losses if estimate.lead_over(self.estimates[other])]


def _solved(known: Knowledge, choices: Sequence[Choice]) -> dict[Choice, Estimate]:
    """Work out each choice's exact worth. Return nothing if the round's end is too far off."""
    view = known.view
    if known.tiles_left - min(view.yard_size, view.rules.kept_tiles) > SOLVED_TILES:
        return {}
    deals = every_deal(known, MOST_DEALS)
    if not deals:
        return {}
    finish = Solver(known, SOLVED_POSITIONS).hand_points
    trials = [(deal, finish) for deal in deals]
    try:
        outcomes = {choice: _outcomes(known, choice, trials) for choice in choices}
    except OutOfWork:
        return {}
    return {choice: Estimate(_mean(each), each, float("inf")) for choice, each in outcomes.items()}


def _sampled(known: Knowledge, choices: Sequence[Choice]) -> dict[Choice, Estimate]:
    """Estimate each choice from the network and from playouts, weighed as `hard` weighs them."""
    view = known.view
    lays = [choice for choice in choices if isinstance(choice, Lay)]
    trials = _sampled_trials(known, len(choices) + ("draw" in choices))
    values, weight = evaluate(known, lays, stakes(view)), _trust_in_network(known)
    evidence = weight + len(trials)
    estimates: dict[Choice, Estimate] = {}
    for lay in lays:
        outcomes = _outcomes(known, lay, trials)
        margin = (weight * values[lay] + sum(outcomes)) / evidence
        estimates[lay] = Estimate(margin, outcomes, evidence)
    return estimates | _without_a_lay(known, choices, trials, estimates)


def _sampled_trials(known: Knowledge, playouts_each: int) -> list[tuple[Round, Finish]]:
    view = known.view
    # A larger hand has more choices in a round, and they share the same work.
    budget = BUDGET * min(USUAL_HAND / view.rules.hand_size, 1)
    affordable = budget / steps_of_a_playout(known) / (playouts_each + 0.7)
    batches = max(int(min(affordable, MOST_DEALS) / BATCH), 1)
    rng = Random(derived_seed(view.round, len(view.history)))
    # Each batch guesses anew at the rivals' habits.
    trials = [trial for _ in range(batches) for trial in determinize(known, BATCH, rng)]
    # If there are few deals, each is played equally often. A rival's habit makes them unequal.
    if known.habit < 0.5 and (deals := every_deal(known, len(trials))):
        policies = (policy for _, policy in trials)
        trials = list(zip(deals * (len(trials) // len(deals)), policies, strict=False))
    return [(deal, partial(_play_out, known, policy)) for deal, policy in trials]


def _trust_in_network(known: Knowledge) -> float:
    view = known.view
    may_end_on_double = len(view.hand) <= 3 and any(tile.is_double for tile in view.hand)
    if len(view.hand) == 1 or (may_end_on_double and view.rules.out_on_double):
        return 0  # The network was trained neither on an empty hand nor with that penalty.
    return network_weight(known, DUEL if view.rules.players == 2 else CROWD)


def _without_a_lay(
    known: Knowledge,
    choices: Sequence[Choice],
    trials: Sequence[tuple[Round, Finish]],
    of_lays: Mapping[Choice, Estimate],
) -> dict[Choice, Estimate]:
    """Estimate a draw and a pass.

    The network knows only lays, so playouts measure these against the best lay.
    """
    best = max(of_lays.values(), key=lambda estimate: estimate.margin)
    offset = best.margin - _mean(best.outcomes)
    outcomes = {each: _outcomes(known, each, trials) for each in choices if each not in of_lays}
    return {
        choice: Estimate(_mean(each) + offset, each, len(each)) for choice, each in outcomes.items()
    }


def _outcomes(
    known: Knowledge, choice: Choice, trials: Sequence[tuple[Round, Finish]]
) -> list[float]:
    """Return the seat's margin on each deal, if it makes this choice."""
    seat_stakes = stakes(known.view)

    def margins(start: Callable[[Round], Round], tile: int = NO_TILE, end: int = 0) -> list[float]:
        endings = (finish(start(deal), tile, end) for deal, finish in trials)
        return [sum(map(mul, seat_stakes, points)) for points in endings]

    if isinstance(choice, Lay):
        return margins(lambda deal: deal, known.masks.index[choice.tile], choice.end.number)
    if choice == "pass":
        return margins(_after_passing)
    then_lay = margins(lambda deal: _after_drawing(known, deal))
    then_pass = margins(lambda deal: _after_passing(_after_drawing(known, deal)))
    return max(then_lay, then_pass, key=sum)


def _play_out(known: Knowledge, policy: Policy, deal: Round, tile: int, number: int) -> list[int]:
    rules, lookups = known.view.rules, known.masks.lookups
    return play(rules, lookups, deal, tile, number, policy, pauses=False).hand_points


def _after_passing(deal: Round) -> Round:
    return deal._replace(seat=(deal.seat + 1) % len(deal.hands))


def _after_drawing(known: Knowledge, deal: Round) -> Round:
    tile = deal.yard[deal.yard_size - 1]
    hands, points = deal.hands.copy(), deal.hand_points.copy()
    hands[deal.seat] |= known.masks.bits[tile]
    points[deal.seat] += known.masks.points[tile]
    return deal._replace(hands=hands, hand_points=points, yard_size=deal.yard_size - 1)


def _mean(numbers: Sequence[float]) -> float:
    """Average numbers without `statistics`, which would add four modules to the download."""
    return fsum(numbers) / len(numbers)
