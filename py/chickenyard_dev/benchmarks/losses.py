"""Whether reviews are honest: the losses that they find, beside the points really lost."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

import chickenyard
from chickenyard.core.shuffle import derived_seed

from .arena import make_bot

LEVELS = ("hard", "medium", "easy", "random")  # the first is the rival, and the yardstick
MATCHES = 40


class Reviewed(NamedTuple):
    """One seat's match."""

    margin: int
    loss: float
    choices: int
    faults: int  # choices with a loss
    seconds_a_round: float


def review_match(level: str, first_seed: int, number: int) -> Reviewed:
    deal, player = divmod(number, 2)
    seed = first_seed + deal
    game = chickenyard.new("chickenfoot", players=2, seed=seed)
    # Bots are seeded by seat, so `hard` plays the same match from both, and its margins cancel.
    bots = [
        make_bot(game.name, level if seat == player else LEVELS[0], derived_seed(seed, seat))
        for seat in range(2)
    ]
    while (seat := game.to_move) is not None:
        game.play(bots[seat].choose(game.view(seat)))

    start = process_time()
    losses = [remark.loss for remark in chickenyard.review(game, player)]
    seconds = process_time() - start
    view = game.view(None)
    return Reviewed(
        margin=view.totals[1 - player] - view.totals[player],
        loss=sum(losses),
        choices=len(losses),
        faults=sum(loss > 0 for loss in losses),
        seconds_a_round=seconds / len(view.scores),
    )


def _with_interval(values: Sequence[float]) -> str:
    return f"{fmean(values):.0f} ±{1.96 * stdev(values) / sqrt(len(values)):.0f}"


def report(level: str, matches: Sequence[Reviewed], yardstick: Sequence[Reviewed]) -> str:
    par = fmean(match.margin for match in yardstick)
    lost = [par - match.margin for match in matches]
    found = [match.loss for match in matches]
    ratio = f" ({fmean(found) / fmean(lost):.2f} times)" if fmean(lost) > 0 else ""
    faults = sum(match.faults for match in matches) / sum(match.choices for match in matches)
    seconds = [match.seconds_a_round for match in matches]
    return (
        f"{level} v {LEVELS[0]}, {len(matches)} matches: really lost {_with_interval(lost)}, "
        f"found {_with_interval(found)}{ratio}; {faults:.0%} of choices have a loss; "
        f"{fmean(seconds):.2f} s a round (slowest match {max(seconds):.2f})"
    )


def run(scale: float, first_seed: int, processes: int | None) -> None:
    """Seeds below 1,000,000 are for tuning, and the rest for reporting."""
    numbers = range(2 * max(1, round(MATCHES * scale / 2)))
    reviewed: dict[str, list[Reviewed]] = {}
    with ProcessPoolExecutor(processes) as pool:
        for level in LEVELS:
            reviewed[level] = list(pool.map(partial(review_match, level, first_seed), numbers))
            print(report(level, reviewed[level], reviewed[LEVELS[0]]), flush=True)
