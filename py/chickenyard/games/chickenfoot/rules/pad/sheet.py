"""What is written on a pad, and all that follows from it."""

from collections.abc import Mapping
from typing import NamedTuple

from .....core.options import GameOptions
from .....core.seats import CHICKENS
from ..options import HouseRules
from ..tiles import Tile
from .hands import could_score
from .options import for_players

START = 0  # This row holds the score at which somebody joins late. Rounds count from 1.


class Person(NamedTuple):
    seat: int | None  # This is their seat in the set-up, or None if they joined later.
    name: str = ""  # This is empty unless they were named on the pad.
    first_round: int = 1
    last_round: int | None = None  # This is None unless they have left.
    scores: Mapping[int, int] = {}  # Scores are filed by row.
    sat_out: frozenset[int] = frozenset()  # These rounds passed before they came back.

    @property
    def total(self) -> int:
        return sum(self.scores.values())

    @property
    def points_played(self) -> int:
        return self.total - self.scores.get(START, 0)

    @property
    def rounds_played(self) -> int:
        return len(self.scores.keys() - {START})

    @property
    def has_left(self) -> bool:
        return self.last_round is not None

    @property
    def has_missed(self) -> bool:
        """Whether they sat out a round, and nobody has given them a score for it."""
        return not self.sat_out <= self.scores.keys()

    def has_cell(self, row: int) -> bool:
        """Whether the pad asks for their score in a row."""
        return self.may_score(row) and row not in self.sat_out

    def may_score(self, row: int) -> bool:
        if row == START:
            return self.first_round > 1
        return self.first_round <= row and (self.last_round is None or row <= self.last_round)


class Cell(NamedTuple):
    row: int
    person: int


class Sheet(NamedTuple):
    options: GameOptions
    people: tuple[Person, ...]
    # These are filed by round, and only where the players had to say which double opened.
    centres: Mapping[int, Tile] = {}
    is_stopped: bool = False  # The players have ended the match early.
    latest: Cell | None = None  # This is the last entry's cell, if that entry was a score.
    # A pad has no secrets and no turns, but it is a view like any other.
    seat: None = None
    legal_moves: tuple[str, ...] = ()
    history: tuple[object, ...] = ()

    @property
    def rounds(self) -> int:
        return int(self.options["rounds"])

    def _empty_cell(self, first_row: int) -> Cell | None:
        for row in range(first_row, self.rounds + 1):
            for index, person in enumerate(self.people):
                if row not in person.scores and person.has_cell(row):
                    return Cell(row, index)
        return None

    @property
    def round(self) -> int:
        """The first round that lacks a score, or one past the last round if none does."""
        cell = self._empty_cell(1)
        return cell.row if cell else self.rounds + 1

    @property
    def last_scored_round(self) -> int:
        return max((row for person in self.people for row in person.scores), default=0)

    @property
    def is_between_rounds(self) -> bool:
        return self.last_scored_round < self.round

    @property
    def is_over(self) -> bool:
        if not self.is_between_rounds:
            return False
        played, limit = self.round - 1, int(self.options["play_to"])
        totals = [person.total for person in self.people if played and played in person.scores]
        has_ended = self.is_stopped or played == self.rounds or 0 < limit <= max(totals, default=0)
        return has_ended and not self.doubted

    @property
    def doubted(self) -> Cell | None:
        """The cell of the last entry, if no hand could score that and nobody has confirmed it."""
        if not self.latest or self.latest.row == START:
            return None
        row, person = self.latest
        wanted = self.doubles_wanted(row)
        centre = self.centres.get(row) or (wanted[0] if len(wanted) == 1 else None)
        is_possible = could_score(self.people[person].scores[row], self.rules(row), centre)
        return None if is_possible else self.latest

    @property
    def next_cell(self) -> Cell | None:
        return None if self.is_over else self.doubted or self._empty_cell(START)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The people with the lowest total. Leaving early or sitting out is no way to win."""
        if self.round == 1:
            return ()
        staying = {
            index: person
            for index, person in enumerate(self.people)
            if person.scores and person.may_score(self.rounds)
        }
        whole = {index: person for index, person in staying.items() if not person.has_missed}
        totals = {index: person.total for index, person in (whole or staying).items()}
        return tuple(index for index in totals if totals[index] == min(totals.values()))

    def options_in(self, round_number: int) -> GameOptions:
        present = sum(person.has_cell(round_number) for person in self.people)
        return for_players(self.options, present)

    def rules(self, round_number: int) -> HouseRules:
        return HouseRules.of(self.options_in(round_number))

    def doubles_wanted(self, round_number: int) -> list[Tile]:
        """List the doubles that may open a round.

        Where the players did not say which double opened an earlier round, it is taken to be the
        highest.
        """
        rules = self.rules(1)
        centres: list[Tile] = []
        for earlier in range(1, round_number):
            centres.append(self.centres.get(earlier) or rules.doubles_wanted(centres)[0])
        return rules.doubles_wanted(centres)

    @property
    def staying(self) -> int:
        return sum(not person.has_left for person in self.people)

    @property
    def most_players(self) -> int:
        return int(for_players(self.options, CHICKENS)["players"])
