"""A table on several devices, as one device stores it. Every change to one is made here."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import cast

from ...core.errors import InvalidSave
from ...core.shuffle import derived_seed
from ...storage import links, saves
from ...storage.device import Device
from ...storage.memberships import BLANK, NO_MOVE, Membership, match_id, table_id
from ...storage.saves import GameRecord
from ...storage.stored_games import StoredGame, new_id, summary_of
from ..finishing import finish
from ..match import Match
from ..words import words
from . import marks, messages
from .histories import challenge, shared_moves
from .messages import History, Mark, Message


def membership_of(game: StoredGame) -> Membership:
    assert game["together"]
    return game["together"]


def latest_matches(device: Device) -> dict[str, StoredGame]:
    """The latest match of each table at which this device has a place, by the table's id."""
    return {
        table_id(membership["secret"]): game
        for game in device.games.seen_from(device.facts)
        if (membership := game["together"]) and membership["message"]
    }


def find_table(device: Device, table: str) -> "SharedTable | None":
    latest = latest_matches(device).get(table)
    return SharedTable(device, latest["id"]) if latest else None


def sit_down(
    device: Device, entry: StoredGame, secret: str, seats: Sequence[int], is_inviter: bool
) -> "SharedTable":
    """Take a place at a table that is new to this device. `entry` is of its first match."""
    _set_aside_finished(device, secret)
    holder, record = new_id(), saves.read(entry["save"])
    message = Message(marks=frozenset(marks.by_holder("joined", seats, holder)))
    membership: Membership = {
        **BLANK,
        "secret": secret,
        "first_seed": record.game.seed,
        "holder": holder,
        "seats": list(seats),
        "is_inviter": is_inviter,
        "is_inviting": is_inviter,
        "message": messages.write(message),
    }
    is_onlooker = not (seats or is_inviter)
    entry = entry | {"id": match_id(secret, 1), "untouched": False, "guest": is_onlooker}
    if device.facts["is_embed"]:
        entry["guest"] = True
    device.games.keep(entry | {"together": membership})
    table = SharedTable(device, entry["id"])
    table.store_and_play_on(message, record, plays_on=is_inviter)
    return table


def _set_aside_finished(device: Device, secret: str) -> None:
    """Matches from before this device left become games of its own, so that none is overwritten."""
    for game in list(device.games.entries.values()):
        if game["over"] and game["together"] and game["together"]["secret"] == secret:
            device.games.discard(game)
            device.games.keep(game | {"id": new_id(), "together": None})


class SharedTable:
    def __init__(self, device: Device, latest_id: str) -> None:
        self._device = device
        self._latest_id = latest_id

    @property
    def latest(self) -> StoredGame:
        return self._device.games.entries[self._latest_id]

    @property
    def membership(self) -> Membership:
        return membership_of(self.latest)

    @property
    def message(self) -> Message:
        return messages.read(self.membership["message"])

    def play(self, number: int, history: History = ()) -> GameRecord:
        """Set up one of the table's matches, and play these moves in it."""
        secret, first_seed = self.membership["secret"], self.membership["first_seed"]
        seed = first_seed if number == 1 else derived_seed(int(secret, 16), number)
        fields = saves.parse(self.latest["save"])
        return links.from_fields({**fields, "seed": seed, "moves": list(history)})

    # What people here do

    def move(self, record: GameRecord) -> None:
        """Take the latest match as it stands just after a person here has moved."""
        moves = record.game.move_count
        self._change(moved_at=moves - 1, seen=moves, has_lost_move=False, is_delivered=False)
        self.store_and_play_on(self.message, record)

    def add_marks(self, new: Iterable[Mark]) -> None:
        message = self.message
        self._change(is_delivered=False)
        self.store_and_play_on(
            message._replace(marks=message.marks.union(new)), saves.read(self.latest["save"])
        )

    def take_seats(self, seats: Iterable[int]) -> None:
        """If this device holds a seat already, the others are told that it takes more."""
        held, holder = self.membership["seats"], self.membership["holder"]
        new = sorted(set(seats) - set(held))
        told = marks.by_holder("took", new if held else [], holder)
        self._change(seats=sorted([*held, *new]), offered=[])
        self._device.games.keep(self.latest | {"guest": self._device.facts["is_embed"]})
        self.add_marks(marks.by_holder("joined", new, holder) | told)

    def play_again(self) -> None:
        """Begin the next match. Whoever else does so at the same moment gets the same deal."""
        last = self.message
        message = Message(
            last.number + 1, (), last.moves, marks.without_old_hints(last.marks, last.number + 1)
        )
        self._go_on_to(message.number)
        self._change(is_delivered=False)
        self.store_and_play_on(message, self.play(message.number))

    def leave(self) -> str:
        """Give up this device's place, with the match in play. Give the message that says so."""
        membership, message = self.membership, self.message
        farewell = marks.by_holder("left", membership["seats"], membership["holder"])
        self._retire()
        return messages.write(message._replace(marks=message.marks | farewell))

    # What other devices say

    def hear(self, theirs: Message) -> None:
        """Merge a message. One that cannot be of this table raises, and changes nothing."""
        ours = self.message
        number = max(ours.number, theirs.number)
        histories, winners = ours.histories, {}
        for each, history in theirs.histories.items():
            if each < number - 1:
                continue  # No message carries a match so old any more.
            if record := challenge(histories.get(each), history, partial(self.play, each)):
                winners[each], histories[each] = record, history
        self._check(theirs, winners)
        all_marks = marks.without_old_hints(ours.marks | theirs.marks, number)
        message = Message(number, histories[number], histories.get(number - 1, ()), all_marks)
        if message == ours:
            return
        for each, record in winners.items():
            self._replace(each, record, shared_moves(ours.histories.get(each, ()), histories[each]))
        if number > ours.number:
            self._go_on_to(number)
        self.store_and_play_on(message, winners.get(number) or saves.read(self.latest["save"]))

    def _check(self, theirs: Message, winners: dict[int, GameRecord]) -> None:
        """A match follows only a finished one, and a mark is for a seat that exists."""
        if previous := winners.get(theirs.number - 1):
            follows_an_end = bool(previous.game.result)
        else:
            follows_an_end = theirs.number <= self.membership["number"] or self.latest["over"]
        seats = range(int(self.latest["options"]["players"]))
        if not follows_an_end or any(mark.seat not in seats for mark in theirs.marks):
            raise InvalidSave(words("together.damaged"))

    def _replace(self, number: int, record: GameRecord, moves_in_common: int) -> None:
        """Put the winning history in place of ours, if this device has that match."""
        game = self._device.games.get(match_id(self.membership["secret"], number))
        if not game:
            return
        membership = membership_of(game)
        membership = membership | {"seen": min(membership["seen"], moves_in_common)}
        if membership["moved_at"] >= moves_in_common:
            membership |= {"has_lost_move": True, "moved_at": NO_MOVE}
        if number == self.membership["number"] or game["over"]:
            self._store(game | {"together": membership}, record)

    # Storing

    def store_and_play_on(
        self, message: Message, record: GameRecord, plays_on: bool = True
    ) -> None:
        """Store the latest match, and then with the moves that follow by themselves.

        Bots move on the device that sees their turn come, and their moves are sent like any other.
        So two devices need not have the same bots.
        """
        match = Match(record._replace(game=record.game.copy()), stood_in=marks.stood_in(message))
        self._keep_position(message, match)
        has_a_say = self.membership["seats"] or self.membership["is_inviter"]
        # If two people have each put a bot in the other's place, the match waits for one of them.
        if plays_on and has_a_say and match.people and match.plays_itself:
            while match.plays_itself:
                match.step()
            self._change(is_delivered=False)
            self._keep_position(self.message, match)

    def _keep_position(self, message: Message, match: Match) -> None:
        new_moves = links.move_indices(match.game, start=len(message.moves))
        is_my_turn = any(map(match.may_act, self.membership["seats"]))
        self._change(
            message=messages.write(message._replace(moves=(*message.moves, *new_moves))),
            is_my_turn=is_my_turn,
        )
        self._store(self.latest, match.record)

    def _store(self, before: StoredGame, record: GameRecord) -> None:
        device = self._device
        game: StoredGame = {**before, **summary_of(record)}
        if game["save"] != before["save"]:
            game["time"] = device.facts["now"]
        device.games.keep(game)
        membership = membership_of(game)
        # A match that ended before this device had seen any of it is not one that it has played.
        if game["save"] == before["save"] or not (membership["seats"] and membership["seen"]):
            return
        device.write_result(game, record)
        if game["over"] and not before["over"]:
            finish(game, record, device)

    def _go_on_to(self, number: int) -> None:
        """Give this device's place to a later match."""
        last, record = self.latest, self.play(number)
        membership = self.membership | {"number": number, "seen": 0, "moved_at": NO_MOVE}
        membership |= {"has_lost_move": False, "is_inviting": False}
        self._retire()
        self._latest_id = match_id(membership["secret"], number)
        game: StoredGame = {**last, **summary_of(record), "id": self._latest_id}
        self._device.games.keep(game | {"time": self._device.facts["now"], "together": membership})

    def _retire(self) -> None:
        """A match stays on the device only if it is finished, and some of it was seen here."""
        if self.latest["over"] and self.membership["seen"]:
            self._change(message="", is_my_turn=False)
        else:
            self._device.games.discard(self.latest)

    def _change(self, **fields: object) -> None:
        change_membership(self._device, self._latest_id, **fields)


def change_membership(device: Device, game_id: str, **fields: object) -> None:
    game = device.games.entries[game_id]
    device.games.keep(game | {"together": cast(Membership, membership_of(game) | fields)})
