"""Whether Chicken Foot's `matched` is good company: how often it wins, and how rounds end."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

import chickenyard
from chickenyard.core.shuffle import derived_seed
from chickenyard.storage.ratings import after_a_match

from .arena import make_bot

MEETINGS = 4  # After so many matches it has met a player, and the later ones are counted.
LATER = 6


class Series(NamedTuple):
    """One bot is `matched`, and all the others are the rival, who stands for the people."""

    rival: str
    matches: int
    options: dict[str, int | str] = {}
    has_met: bool = False


SERIES = [
    *(Series(rival, 200) for rival in ("easy", "medium", "random")),
    Series("hard", 40),
    Series("easy", 1000, {"rounds": 1}),
    *(
        Series(rival, 180, {"preset": preset}, has_met=True)
        for preset in ("quick", "little-ones", "traditional")
        for rival in ("easy", "medium")
    ),
    *(Series(rival, 96, {"players": n}) for n in (3, 4) for rival in ("easy", "medium")),
]


class Played(NamedTuple):
    won: float
    blocked: float  # This is the share of its rounds.


def _play(series: Series, first_seed: int, number: int) -> list[Played]:
    """Play one match, or if it has met the player, a run of them in which ratings are kept."""
    options, played = {"players": 2, **series.options}, []
    players = int(options["players"])
    own = number % players
    ratings = {seat: 0 for seat in range(players) if seat != own}
    for match in range(MEETINGS + LATER if series.has_met else 1):
        seed = first_seed + number * (MEETINGS + LATER) + match
        game = chickenyard.new("chickenfoot", seed=seed, **options)
        bots = {
            seat: make_bot(game.name, series.rival, derived_seed(seed, seat)) for seat in ratings
        }
        bots[own] = chickenyard.bot(game.name, "matched", derived_seed(seed, own), ratings)
        while not game.result:
            seat = game.to_move or 0
            game.play(bots[seat].choose(game.view(seat)))
        view, winners = game.view(None), game.result.winners
        blocked = fmean(all(each.hands) for each in view.finished_rounds)
        played.append(Played((own in winners) / len(winners), blocked))
        for seat, rating in ratings.items():
            ratings[seat] = after_a_match(rating, view.totals[seat], view.totals[own])
    return played[MEETINGS:] if series.has_met else played


def _with_interval(shares: list[float]) -> str:
    return f"{fmean(shares):.0%} ±{196 * stdev(shares) / sqrt(len(shares)):.0f}"


def run(only: str, scale: float, first_seed: int, processes: int | None) -> None:
    with ProcessPoolExecutor(processes) as pool:
        for series in SERIES:
            name = f"matched v {series.rival} {series.options or 'by default'}"
            if only not in name:
                continue
            runs = max(2, round(series.matches * scale / (LATER if series.has_met else 1)))
            results = pool.map(partial(_play, series, first_seed), range(runs))
            played = [match for each in results for match in each]
            won, blocked = (_with_interval(list(shares)) for shares in zip(*played, strict=True))
            print(f"{name}: won {won} of {len(played)}; rounds blocked {blocked}", flush=True)
