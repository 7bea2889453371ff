"""The tables that a network learns at, and for how long."""

from collections import deque
from functools import cache
from random import Random

import numpy as np

import chickenyard
from chickenyard.games.chickenfoot.rules.options import HAND_SIZES

from . import selfplay
from .learner import Learner
from .practice import ROUND, SEATS

SETS = {9: 0.82, 6: 0.07, 12: 0.07, 15: 0.04}  # each one's share of the lessons
STYLES = (0.62, 0.2, 0.18)  # of the rivals: the learner itself, heaviest-first, and the sampler
ROUNDS = 512  # in a lesson
SAMPLER_DEALS = 12
DARING = 0.08  # how far a lay's worth is blurred, in average tiles, so that others get tried
PATIENCE = 0.5  # the λ of temporal differences
RATE = 0.003  # at first; it falls evenly to nothing
RECENT, REVISED = 32, 3  # after each lesson, some of the recent ones are studied
STEP = 384  # lays studied at once


@cache
def _rules(**options):
    return chickenyard.new("chickenfoot", seed=0, **options).view(None).rules


def some_rules(rng, domino_set, is_duel):
    """Mostly the usual rules at the usual tables, but every house rule turns up."""
    players = 2
    if not is_duel:
        players = rng.choice([3, 4, 4, 4, rng.randint(3, len(HAND_SIZES[domino_set]) + 1)])
        if domino_set > 9:
            players = rng.randint(3, len(HAND_SIZES[domino_set]) + 1)
    options = {"domino_set": domino_set, "players": players}
    if rng.random() < 0.3:
        usual = _rules(**options).hand_size
        options.update(
            trains=rng.randint(2, 5 if domino_set == 6 else 8),
            hand_size=rng.choice([usual, rng.randint(2, usual)]),
            double_blank=rng.choice([0, 25, 50]),
            draw=rng.choice(["one", "one", "until-playable"]),
            keep_last=rng.random() < 0.5,
        )
    return _rules(**options)


def dealt(house_rules, rng):
    """A round under each of these rules, with learners in every seat."""
    games = np.zeros(len(house_rules), ROUND)
    games["top"] = [rules.domino_set for rules in house_rules]
    games["players"] = [rules.players for rules in house_rules]
    games["kept"] = [rules.kept_tiles for rules in house_rules]
    games["keeps_drawing"] = [rules.draw_until_playable for rules in house_rules]
    games["double_blank"] = [rules.double_blank for rules in house_rules]
    games["owed"] = [rules.trains for rules in house_rules]
    games["foot"] = rng.integers(games["top"] + 1)
    games["seat"] = rng.integers(games["players"])
    games["threats"] = 1
    hand_sizes = np.array([rules.hand_size for rules in house_rules])
    selfplay.deal_all(games, hand_sizes, rng.integers(2**31))
    return games


def lesson(rng, is_duel):
    domino_set, chooser = int(rng.choice(list(SETS), p=list(SETS.values()))), Random(rng.random())
    games = dealt([some_rules(chooser, domino_set, is_duel) for _ in range(ROUNDS)], rng)
    # Late in a match, some rivals' points matter far more than others'.
    games["threats"] = np.exp(rng.standard_normal((ROUNDS, SEATS)) * 1.5 * rng.random((ROUNDS, 1)))
    games["deals"] = SAMPLER_DEALS
    styles = rng.choice(len(STYLES), (ROUNDS, SEATS), p=STYLES)
    are_alike = rng.random((ROUNDS, 1)) < 0.7
    games["styles"][:, 1:] = np.where(are_alike, styles[:, :1], styles)[:, 1:]
    return games


def train(is_duel, lessons, report=lambda _done, _learner: None):
    rng = np.random.default_rng(1)
    learner, recent = Learner(rng), deque(maxlen=RECENT)
    for done in range(lessons):
        recent.append(selfplay.play(lesson(rng, is_duel), learner, DARING, PATIENCE))
        steps = [
            (suits, tables, worths, rows)
            for suits, tables, worths in (recent[i] for i in rng.permutation(len(recent))[:REVISED])
            for rows in np.array_split(rng.permutation(len(worths)), len(worths) // STEP)
        ]
        for index in rng.permutation(len(steps)):
            *figures, rows = steps[index]
            learner.learn(*(each[rows] for each in figures), RATE * (1 - done / lessons))
        report(done + 1, learner)
    return learner
