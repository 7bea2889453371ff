"""All the games that a device keeps: one record for each. See docs/saves.md."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import permutations
from typing import TypedDict, cast

from ..core.errors import InvalidSave
from ..games import game_named
from ..games.cards import card_for
from . import links, saves
from .records import FINISHED_GAMES_KEPT, Stored, Summary, deal_of, is_current, summary_of
from .saves import GameRecord

Moves = tuple[object, ...]


class Changes(TypedDict):
    """For the shim to carry out, on each record that no other tab has played on in since."""

    amend: list[Stored]
    remove: list[Stored]


class Relation(Enum):
    """How a stored game stands to one of the same deal. The closest is first."""

    SAME = auto()
    AHEAD = auto()
    BEHIND = auto()
    DIVERGED = auto()


def relation(stored: Moves, other: Moves) -> Relation:
    if stored == other:
        return Relation.SAME
    if stored[: len(other)] == other:
        return Relation.AHEAD
    return Relation.BEHIND if other[: len(stored)] == stored else Relation.DIVERGED


class Shelf:
    """It is put in order as it is made. The game in hand always keeps its record."""

    def __init__(self, records: Sequence[Stored], in_hand: str = "") -> None:
        self._before = {record["id"]: record for record in records}
        self._in_hand = in_hand
        self._records = {record["id"]: record.copy() for record in records}
        if in_hand in self._records:
            self._records[in_hand]["problem"] = False  # it gets another try
        copies = {record["id"] for record in records if "edition" not in record}
        for record in self.games:
            if not is_current(record):
                _bring_up_to_date(record)
        self.drop(lambda record: record["guest"] and _is_idle_deal(record))
        for kin in self._by_deal():
            self._merge(kin, copies)
        self._drop_oldest_finished()
        self.mark_diverged()

    @property
    def games(self) -> list[Stored]:
        """Those that can be opened, the latest first."""
        sound = (record for record in self._records.values() if not record["problem"])
        return sorted(sound, key=lambda record: -record["time"])

    def seen_from(self, place: str | None) -> list[Stored]:
        """An embed sees only its own games: never the family's, nor those of its neighbour."""
        if place is None:
            return self.games
        embedded = (each for each in self.games if each["embedded"] and each["guest"])
        return [each for each in embedded if each.get("place") in (place, None)]

    @property
    def changes(self) -> Changes:
        before, now = self._before, self._records
        return {
            "amend": [now[name] for name in before if name in now and now[name] != before[name]],
            "remove": [before[name] for name in before if name not in now],
        }

    def get(self, name: str) -> Stored | None:
        return self._records.get(name)

    def add(self, record: Stored) -> None:
        self._records[record["id"]] = record

    def closest(self, saved: GameRecord, place: str | None) -> tuple[Relation, Stored] | None:
        deal = deal_of(saved)
        kin = [
            (relation(moves, saved.game.moves), record)
            for record in self.seen_from(place)
            if record["deal"] == deal and (moves := _moves(record)) is not None
        ]
        return min(kin, key=lambda pair: (pair[0].value, -pair[1]["moves"]), default=None)

    def drop_idle_deals(self, card: str) -> None:
        self.drop(lambda record: record["card"] == card and _is_idle_deal(record))

    def drop(self, is_unwanted: Callable[[Stored], bool]) -> None:
        for record in self.games:
            if record["id"] != self._in_hand and is_unwanted(record):
                del self._records[record["id"]]

    def mark_diverged(self) -> None:
        diverged = {
            one["id"]
            for kin in self._by_deal()
            for (one, moves), (_, others) in permutations(kin, 2)
            if relation(moves, others) is Relation.DIVERGED
        }
        for record in self.games:
            record["diverged"] = record["id"] in diverged

    def _by_deal(self) -> Iterable[list[tuple[Stored, Moves]]]:
        """The records of each deal that has several, with their moves."""
        deals = defaultdict(list)
        for record in self.games:
            deals[record["deal"]].append(record)
        for kin in deals.values():
            if len(kin) > 1:
                yield [(each, moves) for each in kin if (moves := _moves(each)) is not None]

    def _merge(self, kin: list[tuple[Stored, Moves]], copies: set[str]) -> None:
        """Equal games become one. So do the stale copies that links used to leave."""
        kin.sort(key=lambda pair: (-len(pair[1]), pair[0]["id"] != self._in_hand))
        is_from_link = {record["id"]: record["guest"] for record, _ in kin}
        for (kept, moves), (other, others) in permutations(kin, 2):
            pair = {kept["id"], other["id"]}
            if not pair <= self._records.keys() or other["id"] == self._in_hand:
                continue
            is_stale = (
                pair <= copies
                and any(is_from_link[name] for name in pair)
                and relation(moves, others) is Relation.AHEAD
            )
            if (moves == others or is_stale) and _may_be_one(kept, other):
                _absorb(kept, other)
                del self._records[other["id"]]

    def _drop_oldest_finished(self) -> None:
        """Games that were only opened are counted apart, so they push none of the family's out."""
        for is_guest in (False, True):
            finished = [each for each in self.games if each["over"] and each["guest"] == is_guest]
            self.drop(finished[FINISHED_GAMES_KEPT:].__contains__)


def _is_idle_deal(record: Stored) -> bool:
    """Nothing was played in it, and no address leads back to it."""
    return record["untouched"] and not record["over"] and not record["address"]


def _moves(record: Stored) -> Moves | None:
    """Without playing them. None if the save is damaged."""
    with suppress(InvalidSave):
        moves = saves.parse(record["save"]).get("moves")
        return tuple(moves) if isinstance(moves, list) else None
    return None


def _may_be_one(one: Stored, other: Stored) -> bool:
    """Each address must still lead to a game of its own."""
    addresses = {one["address"], other["address"]} - {""}
    is_one_place = one.get("place") == other.get("place")
    return len(addresses) < 2 and one["embedded"] == other["embedded"] and is_one_place


def _absorb(kept: Stored, other: Stored) -> None:
    played_here = [record for record in (kept, other) if not record["guest"]]
    kept["time"] = max(record["time"] for record in played_here or (kept, other))
    kept["card"] = (played_here or [kept])[0]["card"]
    kept["guest"] = not played_here
    kept["untouched"] &= other["untouched"]
    kept["address"] = kept["address"] or other["address"]


def _bring_up_to_date(record: Stored) -> None:
    try:
        saved = saves.read(record["save"]).seated()
    except InvalidSave:
        record["problem"] = True
        return
    if "edition" not in record:
        _migrate(record, saved)
    card = record.get("card") or card_for(game_named(saved.game.name), saved.game.options).id
    cast(Summary, record).update(summary_of(saved, card, record.get("undoable")))


def _migrate(record: Stored, saved: GameRecord) -> None:
    """The first records had no edition. Their `address` could be a link, and `guest` meant that."""
    address, is_guest = str(record.get("address") or ""), bool(record.get("guest"))
    came_with = 0
    if address.startswith("#"):
        came_with = len(saved.game.moves)
        with suppress(InvalidSave):
            came_with = len(links.read(address).game.moves)
    later_movers = map(saved.game.mover, range(came_with, len(saved.game.moves)))
    was_played = any(saved.seats[seat].is_person for seat in later_movers)
    if address.startswith("#"):
        address, is_guest = "", not was_played
    record["address"] = address
    record["embedded"] = "embed=1" in address.split("&")
    record["untouched"] = not was_played and not record.get("guest")
    record["guest"] = is_guest or record["embedded"]
