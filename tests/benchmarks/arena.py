"""Bots against bots. Each deal is played from every seat, on all cores."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

import chickenyard
from chickenyard.core.shuffle import derived_seed

from . import baselines

BASELINES = {
    "random": baselines.RandomPlayer,
    "heaviest-first": baselines.HeaviestFirst,
    "plain-monte-carlo": baselines.PlainMonteCarlo,
    "perfect": baselines.PerfectMemory,
    **{f"recall-{n}": partial(baselines.Recaller, n / 100) for n in (0, 40, 60, 80)},
}


class Pairing(NamedTuple):
    game: str
    hero: str
    rival: str
    matches: int
    players: int = 2
    options: tuple = ()

    def __str__(self):
        options = "".join(f" {name}={value}" for name, value in self.options)
        return f"{self.game}: {self.hero} v {self.players - 1} {self.rival}{options}"


class Outcome(NamedTuple):
    share: float
    margin: float
    moves: int
    hero_seconds: float
    rival_seconds: float
    hero_choices: int
    longest_thought: float


SET_15 = (("domino_set", 15), ("rounds", 2))
LITTLE = (("pictures", 6),)
PAIRINGS = [
    Pairing("chickenfoot", "hard", "heaviest-first", 400),
    Pairing("chickenfoot", "hard", "heaviest-first", 800, players=4),
    Pairing("chickenfoot", "hard", "plain-monte-carlo", 300),
    Pairing("chickenfoot", "hard", "plain-monte-carlo", 600, players=4),
    Pairing("chickenfoot", "hard", "medium", 100),
    Pairing("chickenfoot", "medium", "easy", 400),
    Pairing("chickenfoot", "easy", "random", 200),
    Pairing("chickenfoot", "hard", "medium", 520, players=13, options=SET_15),
    Pairing("chickenfoot", "hard", "medium", 100, options=SET_15),
    Pairing("chacha", "easy", "recall-0", 200),
    Pairing("chacha", "medium", "easy", 400),
    Pairing("chacha", "hard", "medium", 400),
    Pairing("chacha", "hard", "perfect", 400),
    *(Pairing("chacha", "matched", f"recall-{n}", 1000) for n in (40, 60, 80)),
    *(Pairing("chacha", f"recall-{n}", f"recall-{n}", 1000) for n in (40, 60, 80)),
    *(Pairing("chacha", "matched", f"recall-{n}", 1000, options=LITTLE) for n in (0, 40)),
]


def make_bot(game, name, seed):
    return BASELINES[name](seed) if name in BASELINES else chickenyard.bot(game, name, seed=seed)


def play_match(pairing, first_seed, number):
    deal, hero = divmod(number, pairing.players)
    seed = first_seed + deal
    seats = range(pairing.players)
    game = chickenyard.new(pairing.game, players=len(seats), seed=seed, **dict(pairing.options))
    names = [pairing.hero if seat == hero else pairing.rival for seat in seats]
    bots = [make_bot(pairing.game, names[seat], derived_seed(seed, hero, seat)) for seat in seats]
    thoughts = [[] for _ in seats]
    while game.result is None:
        seat = game.to_move
        view = game.view(seat)
        start = process_time()
        move = bots[seat].choose(view)
        if len(view.legal_moves) > 1:
            thoughts[seat].append(process_time() - start)
        game.play(move)

    winners = game.result.winners
    totals = getattr(game.view(None), "totals", [0] * len(seats))
    rivals = [seat for seat in seats if seat != hero]
    return Outcome(
        share=(hero in winners) / len(winners),
        margin=fmean(totals[seat] for seat in rivals) - totals[hero],
        moves=len(game.moves),
        hero_seconds=sum(thoughts[hero]),
        rival_seconds=fmean(sum(thoughts[seat]) for seat in rivals),
        hero_choices=len(thoughts[hero]),
        longest_thought=max(thoughts[hero], default=0),
    )


def wilson_interval(share, count):
    z = 1.96
    middle = share + z * z / (2 * count)
    spread = z * sqrt(share * (1 - share) / count + z * z / (4 * count * count))
    return tuple((middle + sign * spread) / (1 + z * z / count) for sign in (-1, 1))


def report(pairing, outcomes):
    columns = Outcome(*zip(*outcomes, strict=True))
    share = fmean(columns.share)
    low, high = wilson_interval(share, len(outcomes))
    line = f"{pairing}: {share:.1%} ({low:.1%} to {high:.1%}) of {len(outcomes)}"
    if pairing.game == "chacha":
        return f"{line}; flips: median {median(columns.moves):.0f}, mean {fmean(columns.moves):.0f}"
    seconds = sum(columns.hero_seconds)
    return (
        f"{line}; margin {fmean(columns.margin):+.0f}; "
        f"{1000 * seconds / sum(columns.hero_choices):.2f} ms a choice "
        f"(longest {1000 * max(columns.longest_thought):.0f}), "
        f"{seconds / sum(columns.rival_seconds):.2f} of a rival's time"
    )


def run(only="", scale=1.0, first_seed=1_000_000):
    """Seeds below 1,000,000 are for tuning, and the rest for reporting."""
    with ProcessPoolExecutor() as pool:
        for pairing in PAIRINGS:
            if only in str(pairing):
                deals = max(1, round(pairing.matches * scale / pairing.players))
                play = partial(play_match, pairing, first_seed)
                outcomes = list(pool.map(play, range(deals * pairing.players), chunksize=2))
                print(report(pairing, outcomes), flush=True)
