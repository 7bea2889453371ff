"""Learn the weights of `hard`'s instinct from self-play, and write them into the package.

At each choice of many rounds, every lay is played out on a few guessed deals. The weights are
fitted, by least squares, to how much better each lay did than the others.
"""

from concurrent.futures import ProcessPoolExecutor
from operator import mul
from pathlib import Path
from random import Random
from statistics import fmean

import chickenyard
from chickenyard.chickenfoot.bots import instinct, levels
from chickenyard.chickenfoot.bots.knowledge import Knowledge
from chickenyard.chickenfoot.bots.playout import play_out

MATCHES = 1200
DEALS = 4
RATES = (0.003, 0.001, 0.0003)  # one pass of gradient descent at each


def examples(players):
    """For each choice, the features and the mean margin of every lay."""
    rng = Random(players)
    for seed in range(MATCHES):
        game = chickenyard.new("chickenfoot", players=players, seed=500_000 + seed)
        while game.result is None:
            moves = game.legal_moves()
            if len(moves) == 1:
                game.play(moves[0])
                continue
            known = Knowledge(game.view(game.to_move))
            if len(known.choices()) > 1:
                yield judged(known, rng)
            style = levels.easy if rng.random() < 0.3 else levels.medium
            game.play(str(style(known, rng)))


def judged(known, rng):
    players = known.view.rules.players
    worth = [-1 if seat == known.seat else 1 / (players - 1) for seat in range(players)]
    deals = [known.guess_deal(rng) for _ in range(DEALS)]
    rows = []
    for lay in known.choices():
        tile = known.masks.index[lay.tile]
        outcomes = (play_out(known, deal, tile, lay.end.number) for deal in deals)
        margin = fmean(sum(map(mul, worth, loads)) for loads in outcomes)
        rows.append((instinct.features(known, lay), margin))
    return rows


def fit(players):
    choices = list(examples(players))
    weights = [0.0] * instinct.FEATURES
    for rate in RATES:
        for rows in choices:
            errors = [
                margin - sum(weights[feature] * amount for feature, amount in features)
                for features, margin in rows
            ]
            shared = fmean(errors)  # the worth of the position, which no lay changes
            for (features, _), error in zip(rows, errors, strict=True):
                for feature, amount in features:
                    weights[feature] += rate * (error - shared) * amount
    return weights


def as_source(name, weights):
    numbers = [f"{weight:.2f}," for weight in weights]
    lines = ("    " + " ".join(numbers[start : start + 12]) for start in range(0, len(numbers), 12))
    return f"{name} = (\n" + "\n".join(lines) + "\n)\n"


def run():
    with ProcessPoolExecutor() as pool:
        two, many = pool.map(fit, (2, 4))
    target = Path(instinct.__file__).with_name("weights.py")
    target.write_text(
        '"""Written by `python3 build.py bench learn`. `instinct` says what each weight is."""\n'
        f"\n# fmt: off\n{as_source('TWO_PLAYERS', two)}\n{as_source('MANY_PLAYERS', many)}"
    )
    print(f"Wrote {target.name}")
