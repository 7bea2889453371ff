"""The rules and opponents that a network trains with, and the training loop."""

from collections import deque
from collections.abc import Callable
from functools import cache
from random import Random

import numpy as np

import chickenyard
from chickenyard.games.chickenfoot.rules.options import HAND_SIZES, HouseRules

from . import selfplay
from .compiling import array_lookups
from .episodes import NETWORK, Setup
from .model import Model

SETS = {9: 0.82, 6: 0.07, 12: 0.07, 15: 0.04}  # each one's share of the batches
AGENT_SHARES = (0.62, 0.2, 0.18)  # of the rivals: the network, heaviest-first, and Monte Carlo
ROUNDS = 512  # in a batch
TEMPERATURE = 0.08  # of the choice among lays, in average tiles, so that others get tried
TD_LAMBDA = 0.5
LEARNING_RATE = 0.003  # at first; it falls evenly to nothing
REPLAY_BUFFER, REPLAYED = 32, 3  # batches that are kept, and learned from after each new one
MINIBATCH = 384  # lays


@cache
def _rules(**options: int | str) -> HouseRules:
    return HouseRules.of(chickenyard.new("chickenfoot", seed=0, **options).options)


def random_rules(rng: Random, domino_set: int, is_duel: bool) -> HouseRules:
    """Mostly the usual rules at the usual tables, but some house rules turn up."""
    players = 2
    if not is_duel:
        players = rng.choice([3, 4, 4, 4, rng.randint(3, len(HAND_SIZES[domino_set]) + 1)])
        if domino_set > 9:
            players = rng.randint(3, len(HAND_SIZES[domino_set]) + 1)
    options: dict[str, int | str] = {"domino_set": domino_set, "players": players}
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


def random_setups(rng: np.random.Generator, is_duel: bool) -> list[Setup]:
    """For one batch. The network always has the first seat."""
    domino_set = int(rng.choice(list(SETS), p=list(SETS.values())))
    chooser, setups = Random(rng.random()), []
    for _ in range(ROUNDS):
        rules = random_rules(chooser, domino_set, is_duel)
        # Late in a match, some rivals' points matter far more than others'.
        threats = np.exp(rng.standard_normal(rules.players) * 1.5 * rng.random())
        agents = np.array(chooser.choices(range(len(AGENT_SHARES)), AGENT_SHARES, k=rules.players))
        if chooser.random() < 0.7:  # rivals are often all alike
            agents[1:] = agents[0]
        agents[0] = NETWORK
        setups.append(Setup(rules, array_lookups(rules), agents, threats))
    return setups


def train(is_duel: bool, batches: int, report: Callable[[int], None]) -> Model:
    """`report` is told how many batches are done."""
    rng = np.random.default_rng(1)
    model = Model(rng)
    buffer: deque[selfplay.Examples] = deque(maxlen=REPLAY_BUFFER)
    for done in range(batches):
        setups, seed = random_setups(rng, is_duel), int(rng.integers(2**31))
        buffer.append(selfplay.play(setups, model, seed, TEMPERATURE, TD_LAMBDA))
        minibatches = []
        for index in rng.permutation(len(buffer))[:REPLAYED]:
            examples = buffer[index]
            order = rng.permutation(len(examples.targets))
            for rows in np.array_split(order, len(order) // MINIBATCH):
                minibatches.append((examples, rows))
        rate = LEARNING_RATE * (1 - done / batches)
        for index in rng.permutation(len(minibatches)):
            (suits, tables, targets), rows = minibatches[index]
            model.learn(suits[rows], tables[rows], targets[rows], rate)
        report(done + 1)
    return model
