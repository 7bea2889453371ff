"""The `matched` bot gives away about as many points as the people did in the earlier rounds.

It picks a lay at random, by a softmax of its looks and its worth. Its skill is the weight of the
worth, and is that at which it would have lost as much as the people, in their own positions.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import exp, inf, sqrt
from operator import add
from random import Random

from ..rules.board import Lay
from ..rules.options import HouseRules
from ..rules.tiles import Tile
from ..rules.view import ChickenFootView, FinishedRound
from .evaluation import evaluate
from .knowledge import Knowledge
from .recollection import recall_lays
from .search import best_lay

# A skill says how sharply each point of loss makes a lay less likely.
SKILLS = (0.0, 0.05, 0.1, 0.2, 0.35, 0.6, 1.0, 1.6)
FIRST_SKILL = 0.1  # This skill is assumed before anything is known.
PRIOR_POINTS = 12  # That guess weighs about as much as a beginner loses in four choices.
# A judged loss varies by these squared points: from the network, and from each guessed tile.
NETWORK_VARIANCE, GUESS_VARIANCE = 1.7, 6
# No skill is below 0, so errors in judging a beginner all run one way. These two are fitted to
# make up for that, against `easy` and `medium`.
STRETCH, HANDICAP = 1.7, 0.055
# One lay may lose at most this many average tiles. In the last round a blunder would look meant.
WORST_SLIP, WORST_LAST_SLIP = 4, 1.5
NEAR_LIMIT = 6  # Within this many average tiles of `play_to`, a round may well be the last.
# This is for a whole match. Studying a lay costs about the set's top number plus the seats.
STUDY_BUDGET = 1800


def matched_lay(people: Sequence[int] | None, known: Knowledge, rng: Random) -> Lay:
    lays = known.choices()
    if len(lays) == 1:
        return lays[0]
    skill = max(STRETCH * skill_of(known.view, people) - HANDICAP, 0)
    if skill == inf:
        # Like all of this bot's choices, this one must not depend on who is ahead.
        level = known.view._replace(totals=(0,) * known.view.rules.players)
        return best_lay(Knowledge(level), rng)
    worst = WORST_LAST_SLIP if _may_be_last_round(known.view) else WORST_SLIP
    chances = _chances(known.view, _losses(known), skill, worst)
    ticket = rng.random()
    for lay, chance in chances.items():
        ticket -= chance
        if ticket < 0:
            return lay
    # Rounding left the chances adding up to less than 1.
    return max(chances, key=chances.__getitem__)


def skill_of(view: ChickenFootView, people: Sequence[int] | None) -> float:
    """Estimate the people's skill, which is infinite if they play better than any of `SKILLS`."""
    rules = view.rules
    others = [seat for seat in range(rules.players) if seat != view.seat]
    seats = [seat for seat in others if seat in (people or ())] or others
    cost = (rules.domino_set + rules.players - 2) * rules.rounds * len(seats)
    most_lays = max(STUDY_BUDGET // cost, 1)

    excess = [PRIOR_POINTS * (_usual_loss(skill) - _usual_loss(FIRST_SKILL)) for skill in SKILLS]
    for index, finished in enumerate(view.finished_rounds):
        study = _study(rules, view.centres[: index + 1], finished)
        for seat in seats:
            excess = list(map(add, excess, study.excess_losses(seat, most_lays)))

    if excess[0] <= 0:
        return SKILLS[0]
    for (low, above), (high, below) in pairwise(zip(SKILLS, excess, strict=True)):
        if below <= 0:
            return low + (high - low) * above / (above - below)
    return inf


def _usual_loss(skill: float) -> float:
    """Estimate what a player of this skill loses, as a share of what is lost with no skill."""
    return 1 / (1 + 5 * skill)


class _Study:
    """How the seats played in one finished round."""

    def __init__(
        self, rules: HouseRules, centres: tuple[Tile, ...], finished: FinishedRound
    ) -> None:
        self._round = rules, centres, finished
        self._found: dict[tuple[int, int], list[float]] = {}

    def excess_losses(self, seat: int, most_lays: int) -> list[float]:
        """Work out how much more than this seat a player of each of `SKILLS` would have lost."""
        if (seat, most_lays) not in self._found:
            self._found[seat, most_lays] = self._compare(seat, most_lays)
        return self._found[seat, most_lays]

    def _compare(self, seat: int, most_lays: int) -> list[float]:
        lays = [each for each in recall_lays(*self._round, seat) if _had_a_choice(each.view)]
        count = min(most_lays, len(lays))
        excess = [0.0] * len(SKILLS)
        for place in range(count):
            # The lays that are studied are spread evenly over the round.
            view, played, guesses = lays[(2 * place + 1) * len(lays) // (2 * count)]
            losses = _losses(Knowledge(view))
            lost = next(loss for lay, loss in losses.items() if _is_like(lay, played))
            variance = NETWORK_VARIANCE + GUESS_VARIANCE * guesses
            for rung, skill in enumerate(SKILLS):
                # Judged with noise, any player seems less skilled than they are.
                apparent = skill / sqrt(1 + skill * skill * variance)
                chances = _chances(view, losses, apparent, WORST_SLIP)
                excess[rung] += sum(chance * losses[lay] for lay, chance in chances.items()) - lost
        return excess


_study = lru_cache(maxsize=32)(_Study)  # The longest match has 31 rounds.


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


def _chances(
    view: ChickenFootView, losses: dict[Lay, float], skill: float, worst: float
) -> dict[Lay, float]:
    weights = {
        lay: exp(_looks(view, lay) - skill * loss)
        for lay, loss in losses.items()
        if loss <= worst * view.rules.domino_set
    }
    whole = sum(weights.values())
    return {lay: weight / whole for lay, weight in weights.items()}


def _may_be_last_round(view: ChickenFootView) -> bool:
    rules = view.rules
    is_near_limit = 0 < rules.play_to <= max(view.totals) + NEAR_LIMIT * rules.domino_set
    return view.round == rules.rounds - 1 or is_near_limit


def _looks(view: ChickenFootView, lay: Lay) -> float:
    """Rate how a lay appeals to a person: it goes where the last tile went, or sheds a big one."""
    is_latest = lay.end.number == view.board.places[-1].number
    return is_latest + sum(lay.tile) / (2 * view.rules.domino_set)
