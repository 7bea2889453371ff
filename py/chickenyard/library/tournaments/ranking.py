"""What a tournament finds, as figures, as text and as CSV files."""

import csv
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from ...core.messages import Text
from ...core.seats import HUMAN, MAX_NAME_LENGTH, Seat, printable
from ...presentation.plain import columns, lines
from ...storage import links
from ...storage.saves import GameRecord
from ..linking import check_site
from ..standing import wilson_interval
from .pairings import side_in
from .tally import Forfeit, Pair, Tally
from .words import words

Row = Sequence[Text | float]


class Ranking:
    """The results of a tournament. Each tuple is in the order of `names`, the best first."""

    def __init__(self, names: Sequence[str], tally: Tally) -> None:
        self._tally = tally
        self.seed, self.matches = tally.terms.seed, tally.terms.matches
        self.unfinished = tally.unfinished
        played = self.matches * (len(names) - 1)
        share = {one: sum(tally.wins[one, other] for other in names) / played for one in names}
        self.names = tuple(sorted(names, key=lambda name: -share[name]))
        self.shares = tuple(share[name] for name in self.names)
        self.intervals = tuple(wilson_interval(each, played) for each in self.shares)
        self.wins = {
            one: {other: tally.wins[one, other] for other in self.names if other != one}
            for one in self.names
        }
        self.forfeits = tuple(sorted(tally.forfeits))

    def links(self, site: str) -> dict[Pair, str]:
        """Give the address of each pair's closest match. A pair with only forfeits has none."""
        check_site(site)
        found = {}
        for pair, played in sorted(self._tally.closest.items()):
            names = (pair[side_in(seat, played.number)] for seat in (0, 1))
            seats = tuple(Seat(HUMAN, printable(name)[:MAX_NAME_LENGTH]) for name in names)
            found[pair] = site + links.write(GameRecord(self._tally.game_of(played), seats))
        return found

    def write(self, folder: str | PathLike[str], site: str | None = None) -> list[Path]:
        """Write the tables as CSV files, and list them. Given a site, they include the links."""
        tables: dict[str, list[Row]] = {
            "ranking": self._ranking_table(),
            "cross-table": [["", *self.names], *([one, *self._wins_of(one)] for one in self.names)],
            "forfeits": [Forfeit._fields, *self.forfeits],
        }
        if site is not None:
            closest = ([*pair, link] for pair, link in self.links(site).items())
            tables["closest-matches"] = [("bot", "opponent", "link"), *closest]
        else:
            Path(folder, "closest-matches.csv").unlink(missing_ok=True)  # It is an earlier run's.
        Path(folder).mkdir(parents=True, exist_ok=True)
        return [_write_csv(Path(folder, f"{name}.csv"), rows) for name, rows in tables.items()]

    def __repr__(self) -> str:
        """The ranking comes last, because that is what stays on a terminal's screen."""
        unfinished = words("unfinished", count=self.unfinished) if self.unfinished else ""
        parts = [
            *filter(None, map(self._forfeit_text, self.names)),
            self._cross_text(),
            lines(self._ranking_text(), unfinished),
        ]
        return "\n\n".join(parts)

    def _place(self, share: float) -> int:
        """Bots that have won as much share a place."""
        return self.shares.index(share) + 1

    def _wins_of(self, name: str) -> list[float | str]:
        return [self.wins[name].get(other, "") for other in self.names]

    def _forfeits_of(self, name: str) -> list[Forfeit]:
        return [forfeit for forfeit in self.forfeits if forfeit.bot == name]

    def _ranking_table(self) -> list[Row]:
        rows: list[Row] = [("place", "bot", "won", "low", "high", "forfeits")]
        for name, share, interval in zip(self.names, self.shares, self.intervals, strict=True):
            figures = (round(each, 4) for each in (share, *interval))
            rows.append([self._place(share), name, *figures, len(self._forfeits_of(name))])
        return rows

    def _ranking_text(self) -> str:
        rows: list[Sequence[object]] = [
            [words("ranking"), words("won"), words("interval"), words("forfeits")]
        ]
        for name, share, (low, high) in zip(self.names, self.shares, self.intervals, strict=True):
            label = f"{self._place(share):>2} {printable(name)}"
            interval = words("range", low=low, high=high)
            rows.append([label, f"{share:.1%}", interval, len(self._forfeits_of(name))])
        return lines(columns(rows), words("seed", seed=self.seed))

    def _cross_text(self) -> str:
        rows: list[Sequence[object]] = [["", *range(1, len(self.names) + 1)]]
        for number, name in enumerate(self.names, 1):
            cells = ("-" if wins == "" else f"{wins:g}" for wins in self._wins_of(name))
            rows.append([f"{number:>2} {printable(name)}", *cells])
        return lines(words("cross", matches=self.matches), columns(rows))

    def _forfeit_text(self, name: str) -> str:
        if not (forfeits := self._forfeits_of(name)):
            return ""
        first = forfeits[0]
        said = words(
            "forfeited",
            bot=name,
            count=len(forfeits),
            opponent=first.opponent,
            cause=first.cause,
        )
        position = "" if name in self._tally.unloaded else words("position", save=first.save)
        return lines(printable(str(said)), position)


def _write_csv(path: Path, rows: Iterable[Row]) -> Path:
    # The mark at the start tells Excel that the file is UTF-8.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        csv.writer(file).writerows(map(_cell, row) for row in rows)
    return path


def _cell(value: Text | float) -> Text | float:
    """A spreadsheet would take `=ann` for a formula, and `007` for a number."""
    is_safe = not isinstance(value, str) or value[:1] in ("", "{") or value[0].isalpha()
    return value if is_safe else f"'{value}"
