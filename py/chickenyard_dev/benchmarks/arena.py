"""Bots against bots. Each deal is played from every seat, on all cores."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, median
from time import process_time
from typing import Any, NamedTuple

import chickenyard
from chickenyard.core.shuffle import derived_seed

from . import baselines

BASELINES: dict[str, Callable[[int], chickenyard.Bot[Any]]] = {
    "random": baselines.RandomPlayer,
    "heaviest-first": baselines.HeaviestFirst,
    "plain-monte-carlo": baselines.PlainMonteCarlo,
    "perfect": baselines.PerfectMemory,
    **{f"recall-{n}": partial(baselines.FixedRecall, n / 100) for n in (0, 15, 30, 40, 60, 80)},
    **{f"explorer-{n}": partial(baselines.Explorer, n / 100) for n in (40, 60, 80)},
}


class Pairing(NamedTuple):
    game: str
    player: str
    rival: str
    matches: int
    players: int = 2
    options: tuple[tuple[str, int | str], ...] = ()

    def __str__(self) -> str:
        options = "".join(f" {name}={value}" for name, value in self.options)
        return f"{self.game}: {self.player} v {self.players - 1} {self.rival}{options}"


class Outcome(NamedTuple):
    share: float
    margin: float
    moves: int
    seconds: float
    rival_seconds: float
    choices: int
    longest_choice: float


SET_15 = (("domino_set", 15), ("rounds", 2))
LITTLE = (("pictures", 6),)
HOUSE_RULES: list[tuple[str, int | str]] = [
    ("preset", "traditional"),
    ("opening", "draw"),
    ("opening", "highest"),
    ("first_move", "next"),
    ("laying", "may-keep"),
    ("laying", "wait"),
    ("laying", "free"),
    ("blank", 25),
    ("double_blank", 100),
    ("out_on_double", 50),
    ("play_to", 200),
]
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
    *(Pairing("chickenfoot", "hard", "medium", 40, options=(rule,)) for rule in HOUSE_RULES),
    *(Pairing("chickenfoot", "medium", "easy", 200, options=(rule,)) for rule in HOUSE_RULES),
    *(Pairing("chickenfoot", "matched", rival, 200) for rival in ("easy", "medium")),
    *(Pairing("chickenfoot", "matched", rival, 60) for rival in ("random", "hard")),
    *(Pairing("chickenfoot", "matched", rival, 80, players=4) for rival in ("easy", "medium")),
    *(
        Pairing("chickenfoot", "matched", rival, 100, options=(("preset", preset),))
        for preset in ("quick", "traditional")
        for rival in ("easy", "medium")
    ),
    Pairing("chacha", "easy", "recall-0", 200),
    Pairing("chacha", "medium", "easy", 400),
    Pairing("chacha", "hard", "medium", 400),
    Pairing("chacha", "hard", "perfect", 400),
    *(Pairing("chacha", "matched", f"recall-{n}", 1000) for n in (40, 60, 80)),
    *(Pairing("chacha", "matched", f"explorer-{n}", 1000) for n in (40, 60, 80)),
    *(Pairing("chacha", "matched", f"recall-{n}", 1000, options=LITTLE) for n in (0, 15, 30)),
    *(Pairing("chacha", "matched", "recall-0", 120, n, LITTLE) for n in (3, 4)),
    *(Pairing("chacha", "matched", "matched", 120, n, LITTLE) for n in (2, 3, 4)),
    *(Pairing("chacha", "matched", "matched", 120, n) for n in (2, 4)),
]


def make_bot(game: str, name: str, seed: int) -> chickenyard.Bot[Any]:
    return BASELINES[name](seed) if name in BASELINES else chickenyard.bot(game, name, seed=seed)


def play_match(pairing: Pairing, first_seed: int, number: int) -> Outcome:
    deal, player = divmod(number, pairing.players)
    seed = first_seed + deal
    seats = range(pairing.players)
    game = chickenyard.new(pairing.game, players=len(seats), seed=seed, **dict(pairing.options))
    names = [pairing.player if seat == player else pairing.rival for seat in seats]
    bots = [make_bot(pairing.game, names[seat], derived_seed(seed, player, seat)) for seat in seats]
    times: list[list[float]] = [[] for _ in seats]
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        start = process_time()
        move = bots[seat].choose(view)
        if len(view.legal_moves) > 1:
            times[seat].append(process_time() - start)
        game.play(move)

    assert game.result
    winners = game.result.winners
    totals = getattr(game.view(None), "totals", [0] * len(seats))
    rivals = [seat for seat in seats if seat != player]
    return Outcome(
        share=(player in winners) / len(winners),
        margin=fmean(totals[seat] for seat in rivals) - totals[player],
        moves=len(game.moves),
        seconds=sum(times[player]),
        rival_seconds=fmean(sum(times[seat]) for seat in rivals),
        choices=len(times[player]),
        longest_choice=max(times[player], default=0),
    )


def wilson_interval(share: float, count: int) -> tuple[float, float]:
    z = 1.96
    middle = share + z * z / (2 * count)
    spread = z * sqrt(share * (1 - share) / count + z * z / (4 * count * count))
    scale = 1 + z * z / count
    return (middle - spread) / scale, (middle + spread) / scale


def report(pairing: Pairing, outcomes: Sequence[Outcome]) -> str:
    share = fmean(outcome.share for outcome in outcomes)
    low, high = wilson_interval(share, len(outcomes))
    line = f"{pairing}: {share:.1%} ({low:.1%} to {high:.1%}) of {len(outcomes)}"
    if pairing.game == "chacha":
        flips = [outcome.moves for outcome in outcomes]
        seats = (outcomes[seat :: pairing.players] for seat in range(pairing.players))
        by_seat = ", ".join(f"{fmean(each.share for each in seat):.0%}" for seat in seats)
        return f"{line}; by seat {by_seat}; flips: median {median(flips):.0f}, most {max(flips)}"
    margin = fmean(outcome.margin for outcome in outcomes)
    seconds = sum(outcome.seconds for outcome in outcomes)
    rival_seconds = sum(outcome.rival_seconds for outcome in outcomes)
    choices = sum(outcome.choices for outcome in outcomes)
    longest = max(outcome.longest_choice for outcome in outcomes)
    return (
        f"{line}; margin {margin:+.0f}; "
        f"{1000 * seconds / choices:.2f} ms a choice (longest {1000 * longest:.0f}), "
        f"{seconds / rival_seconds:.2f} of a rival's time"
    )


def run(only: str, scale: float, first_seed: int, processes: int | None) -> None:
    """Seeds below 1,000,000 are for tuning, and the rest for reporting."""
    with ProcessPoolExecutor(processes) as pool:
        for pairing in PAIRINGS:
            if only in str(pairing):
                deals = max(1, round(pairing.matches * scale / pairing.players))
                play = partial(play_match, pairing, first_seed)
                outcomes = list(pool.map(play, range(deals * pairing.players), chunksize=2))
                print(report(pairing, outcomes), flush=True)
