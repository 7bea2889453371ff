"""Our bots against each other and against the baselines, in the library's arena."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median
from typing import Any, NamedTuple

import chickenyard
from chickenyard.library.matches import Mapper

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


def measure(pairing: Pairing, first_seed: int, mapper: Mapper = map) -> chickenyard.Standing:
    names = [pairing.player, *[pairing.rival] * (pairing.players - 1)]
    bots = [chickenyard.Entrant(name, partial(make_bot, pairing.game, name)) for name in names]
    options = dict(pairing.options)
    return chickenyard.arena(pairing.game, bots, pairing.matches, first_seed, mapper, **options)


def report(pairing: Pairing, standing: chickenyard.Standing) -> str:
    low, high = standing.intervals[0]
    line = f"{pairing}: {standing.shares[0]:.1%} ({low:.1%} to {high:.1%}) of {standing.matches}"
    outcomes = standing.outcomes
    if pairing.game == "chacha":
        flips = [outcome.moves for outcome in outcomes]
        return f"{line}; flips: median {median(flips):.0f}, most {max(flips)}"
    seconds = sum(outcome.seconds[0] for outcome in outcomes)
    rival_seconds = sum(fmean(outcome.seconds[1:]) for outcome in outcomes)
    longest = max(outcome.longest[0] for outcome in outcomes)
    return (
        f"{line}; margin {standing.margins[0]:+.0f}; "
        f"{1000 * standing.seconds[0]:.2f} ms a choice (longest {1000 * longest:.0f}), "
        f"{seconds / rival_seconds:.2f} of a rival's time"
    )


def run(only: str, scale: float, first_seed: int, processes: int | None) -> None:
    """Seeds below 1,000,000 are for tuning, and the rest for reporting."""
    with ProcessPoolExecutor(processes) as pool:
        for pairing in PAIRINGS:
            if only in str(pairing):
                scaled = pairing._replace(matches=max(1, round(pairing.matches * scale)))
                print(report(scaled, measure(scaled, first_seed, pool.map)), flush=True)
