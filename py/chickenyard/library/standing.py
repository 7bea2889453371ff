"""What an arena finds."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from ..presentation.plain import columns, lines
from .words import words

MOST_MOVES = 10_000  # Two bots that never find a picture would otherwise play for ever.


class Outcome(NamedTuple):
    """The outcome of one match. Each tuple is in the order of the bots, not of the seats."""

    shares: tuple[float, ...]
    margins: tuple[float, ...]
    seconds: tuple[float, ...]  # This is each bot's total processor time.
    choices: tuple[int, ...]  # This counts each bot's moves that were not forced.
    longest: tuple[float, ...]  # This is the most seconds that each bot took over one choice.
    moves: int
    is_finished: bool


class Standing:
    """The results of an arena. Each tuple is in the order of the bots."""

    def __init__(self, names: Sequence[str], outcomes: Sequence[Outcome]) -> None:
        self.names, self.outcomes = tuple(names), tuple(outcomes)
        self.matches = len(outcomes)
        self.unfinished = sum(not outcome.is_finished for outcome in outcomes)
        self.shares = tuple(total / self.matches for total in self._totals("shares"))
        self.intervals = tuple(wilson_interval(share, self.matches) for share in self.shares)
        self.margins = tuple(total / self.matches for total in self._totals("margins"))
        thinking = zip(self._totals("seconds"), self._totals("choices"), strict=True)
        self.seconds = tuple(seconds / max(choices, 1) for seconds, choices in thinking)

    def _totals(self, field: str) -> list[float]:
        return [sum(each) for each in zip(*(getattr(o, field) for o in self.outcomes), strict=True)]

    def __repr__(self) -> str:
        heads = [
            words("standing", count=self.matches),
            words("standing.won"),
            words("standing.interval"),
            words("standing.margin"),
            words("standing.time"),
        ]
        rows = (
            [
                name,
                f"{self.shares[index]:.1%}",
                words(
                    "standing.range", low=self.intervals[index][0], high=self.intervals[index][1]
                ),
                f"{self.margins[index]:+.1f}",
                f"{1000 * self.seconds[index]:.2f}",
            ]
            for index, name in enumerate(self.names)
        )
        unfinished = words("standing.unfinished", count=self.unfinished, most=MOST_MOVES)
        return lines(columns([heads, *rows]), unfinished if self.unfinished else "")


def wilson_interval(share: float, count: int) -> tuple[float, float]:
    """Return the 95% Wilson confidence interval of a share of `count` trials."""
    z = 1.96
    middle = share + z * z / (2 * count)
    spread = z * sqrt(max(share * (1 - share), 0) / count + z * z / (4 * count * count))
    scale = 1 + z * z / count
    return max((middle - spread) / scale, 0), min((middle + spread) / scale, 1)
