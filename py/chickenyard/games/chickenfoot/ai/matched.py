"""The `matched` bot is good company: it keeps rounds from blocking, and keeps level with people.

It picks a lay at random, by a softmax of two things. One is the risk that a foot will block the
round. The other is the lay's worth, which counts by the bot's *effort*. Below 0, it gives points
away.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from math import exp, fsum
from random import Random

from ..rules.board import TOES, Lay
from ..rules.options import HouseRules
from ..rules.tiles import Tile
from ..rules.view import ChickenFootView, FinishedRound
from .evaluation import evaluate
from .knowledge import Knowledge
from .recollection import recall_lays
from .search import best_lay

# A player's *waste* is what their choices lose, as a share of what blind choices would.
# These pairs of a waste and an effort are fitted against `hard`, `medium`, `easy` and random play.
EFFORTS = ((0.45, 5.0), (0.68, 3.0), (0.78, 0.3), (0.83, -0.3), (1.05, -0.56), (1.3, -2.0))
FIRST_WASTE = 0.98  # This is assumed before anything is known, so that a match begins gently.
PRIOR_TILES = 2  # That guess weighs as much as choices in which so many average tiles are at stake.
RATING_STEP = 0.05  # Each point of a person's rating takes this much off their waste.

# These are the risks of a block: by a foot that cannot be finished, by a double that is not laid
# yet and lacks toes, and by one that has just enough.
DEAD_FOOT, DEAD_DOUBLE, LAST_TOES = 100, 30, 20
# One lay may give away at most this many average tiles. In the last round more would look meant.
WORST_SLIP, WORST_LAST_SLIP = 4, 2
NEAR_LIMIT = 6  # Within this many average tiles of `play_to`, a round may well be the last.
# This is for a whole match. Studying a lay costs about the set's top number plus the seats.
STUDY_BUDGET = 1800


def matched_lay(people: Mapping[int, int] | None, known: Knowledge, rng: Random) -> Lay:
    view, lays = known.view, known.choices()
    if len(lays) == 1:
        return lays[0]
    waste = waste_of(view, people)
    if waste < EFFORTS[0][0]:
        # Like all of this bot's choices, this one must not depend on who is ahead.
        return best_lay(Knowledge(view._replace(totals=(0,) * view.rules.players)), rng)
    losses, risks = _losses(known), {lay: _risk_of_a_block(known, lay) for lay in lays}
    slip = WORST_LAST_SLIP if _may_be_last_round(view) else WORST_SLIP
    most = losses[min(lays, key=risks.__getitem__)] + slip * view.rules.domino_set
    effort = _effort(waste) * 9 / view.rules.domino_set  # It was fitted with double-nine.
    costs = {lay: risks[lay] + effort * losses[lay] for lay in lays if losses[lay] <= most}
    least = min(costs.values())
    return rng.choices(list(costs), [exp(least - cost) for cost in costs.values()])[0]


def _risk_of_a_block(known: Knowledge, lay: Lay) -> float:
    """Each tile that is laid uses up a toe of its two numbers, whose doubles may be yet to come."""
    masks = known.masks
    off_the_table = (known.unseen | known.hand) ^ masks.of([lay.tile])
    risk = 0.0
    for number, suit in enumerate(masks.suits):
        double = masks.of([Tile(number, number)])
        spare_toes = (off_the_table & suit & ~double).bit_count() - TOES
        if lay.tile == Tile(number, number):
            risk += DEAD_FOOT if spare_toes < 0 else 0
        elif off_the_table & double:
            risk += DEAD_DOUBLE if spare_toes < 0 else LAST_TOES / (spare_toes + 1)
    return risk


def _effort(waste: float) -> float:
    for (low, above), (high, below) in pairwise(EFFORTS):
        if waste <= high:
            return above + (below - above) * (waste - low) / (high - low)
    return EFFORTS[-1][1]


def waste_of(view: ChickenFootView, people: Mapping[int, int] | None) -> float:
    """Estimate the people's waste, from this match's finished rounds and from their ratings."""
    rules, ratings = view.rules, people or {}
    others = [seat for seat in range(rules.players) if seat != view.seat]
    seats = [seat for seat in others if seat in ratings] or others
    cost = (rules.domino_set + rules.players - 2) * rules.rounds * len(seats)
    most_lays = max(STUDY_BUDGET // cost, 1)

    at_stake = float(PRIOR_TILES * rules.domino_set)
    lost = FIRST_WASTE * at_stake
    for index, finished in enumerate(view.finished_rounds):
        for seat in seats:
            found = _study(rules, view.centres[: index + 1], finished, seat, most_lays)
            lost, at_stake = lost + found[0], at_stake + found[1]
    rating = sum(ratings.get(seat, 0) for seat in seats) / len(seats)
    return lost / at_stake - RATING_STEP * rating


@lru_cache(maxsize=400)  # The longest match has 31 rounds, and the largest 12 rivals.
def _study(
    rules: HouseRules, centres: tuple[Tile, ...], finished: FinishedRound, seat: int, most_lays: int
) -> tuple[float, float]:
    """Work out what a seat's choices in a round have lost, and what blind choices would have."""
    lays = [
        each for each in recall_lays(rules, centres, finished, seat) if _had_a_choice(each.view)
    ]
    count = min(most_lays, len(lays))
    lost = at_stake = 0.0
    for place in range(count):
        # The lays that are studied are spread evenly over the round.
        view, played, _ = lays[(2 * place + 1) * len(lays) // (2 * count)]
        losses = _losses(Knowledge(view))
        lost += next(loss for lay, loss in losses.items() if _is_like(lay, played))
        at_stake += fsum(losses.values()) / len(losses)
    return lost, at_stake


def _had_a_choice(view: ChickenFootView) -> bool:
    effects = {(lay.tile, lay.end.number) for lay in view.board.lays(view.hand)}
    return len(view.hand) > 1 and len(effects) > 1


def _is_like(lay: Lay, other: Lay) -> bool:
    return lay.tile == other.tile and lay.end.number == other.end.number


def _losses(known: Knowledge) -> dict[Lay, float]:
    """Judge each lay's loss by the network. Every rival counts alike, whoever is ahead."""
    players = known.view.rules.players
    stakes = [-1 if seat == known.seat else 1 / (players - 1) for seat in range(players)]
    values = evaluate(known, known.choices(), stakes)
    best = max(values.values())
    return {lay: best - value for lay, value in values.items()}


def _may_be_last_round(view: ChickenFootView) -> bool:
    rules = view.rules
    is_near_limit = 0 < rules.play_to <= max(view.totals) + NEAR_LIMIT * rules.domino_set
    return view.round == rules.rounds - 1 or is_near_limit
